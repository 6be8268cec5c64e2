/* A fighter's input history is two lists of changes, the newest first, which end at an entry of zero. A move is matched
 * backwards from the press that sets it off. Times are compared as ages, so the count of ticks may wrap. */
#include <tickpoint/fighter.h>

#include <string.h>

#include "base/bits.h"
#include "base/exact.h"

_Static_assert(sizeof(tp_fighter) == 4 + 8 * (TP_FIGHTER_DIRECTIONS + TP_FIGHTER_EDGES), "no hidden padding");

enum { NUMPAD_NEUTRAL = 5, DEFAULT_TICKS_PER_DIGIT = 7, DEFAULT_CHARGE = 40, DEFAULT_TOGETHER = 3 };

/* ---- Recording ---- */

static int numpad_digit(tp_ivec2 stick) {
    tp_ivec2 way = tpi_snap_steps(stick, 8);
    return NUMPAD_NEUTRAL + (way.x > 0) - (way.x < 0) + 3 * ((way.y > 0) - (way.y < 0));
}

static void push_entry(tp_fighter_entry *entries, int dropped, tp_fighter_entry entry) {
    memmove(entries + 1, entries, (size_t)dropped * sizeof *entries);
    entries[0] = entry;
}

/* The oldest edge that isn't the press of something still held. */
static int edge_to_forget(const tp_fighter *fighter) {
    uint64_t seen[TP_MAX_ACTIONS / 64] = {0};
    int oldest = TP_FIGHTER_EDGES - 1;
    for (int i = 0; i < TP_FIGHTER_EDGES; i++) {
        const tp_fighter_entry *edge = &fighter->edges[i];
        if (!edge->what) return i;
        if (!edge->down || tpi_bit(seen, edge->what - 1U)) oldest = i;
        tpi_set_bit(seen, edge->what - 1U, true);
    }
    return oldest;
}

void tp_fighter_add(tp_fighter *fighter, const tp_frame *frame, tp_vec2_action stick) {
    fighter->tick++;
    uint16_t digit = (uint16_t)numpad_digit(tp_vec2_steps(frame, stick));
    if (digit != fighter->directions[0].what) {
        push_entry(fighter->directions, TP_FIGHTER_DIRECTIONS - 1,
                   (tp_fighter_entry){fighter->tick, digit, true, false});
    }
    for (unsigned word = 0; word < TP_MAX_ACTIONS / 64; word++) {
        for (uint64_t changed = frame->held[word] ^ frame->was_held[word]; changed; changed &= changed - 1) {
            unsigned bit = word * 64 + tpi_lowest_bit(changed);
            tp_fighter_entry edge = {fighter->tick, (uint16_t)(bit + 1), tpi_bit(frame->held, bit), false};
            if (edge.what != stick.action.id) push_entry(fighter->edges, edge_to_forget(fighter), edge);
        }
    }
}

/* ---- Looking back ---- */

static int64_t age_of_entry(const tp_fighter *fighter, const tp_fighter_entry *entry) {
    return (uint32_t)(fighter->tick - entry->tick);
}

/* The index of a button's newest edge from `first` on, or -1. */
static int find_edge(const tp_fighter *fighter, tp_button_action button, int first) {
    for (int i = first; i < TP_FIGHTER_EDGES && fighter->edges[i].what; i++) {
        if (fighter->edges[i].what == button.action.id) return i;
    }
    return -1;
}

/* The index of a button's newest press, or else release, from `first` on, or -1. */
static int find_edge_going(const tp_fighter *fighter, tp_button_action button, int first, bool down) {
    int edge = find_edge(fighter, button, first);
    return edge >= 0 && fighter->edges[edge].down != down ? find_edge(fighter, button, edge + 1) : edge;
}

/* The digit of a past direction as the fighter now faces, or 0 past the oldest. */
static int digit_at(const tp_fighter *fighter, int index, bool faces_left) {
    int digit = index < TP_FIGHTER_DIRECTIONS ? fighter->directions[index].what : 0;
    return digit && faces_left ? digit + 2 - 2 * ((digit - 1) % 3) : digit;
}

int tp_fighter_direction(const tp_fighter *fighter, bool faces_left) {
    return fighter->directions[0].what ? digit_at(fighter, 0, faces_left) : NUMPAD_NEUTRAL;
}

int tp_fighter_held_ticks(const tp_fighter *fighter, tp_button_action button) {
    int last = find_edge(fighter, button, 0);
    if (last < 0) return 0;
    bool down = fighter->edges[last].down;
    int press = find_edge_going(fighter, button, last, true);
    if (press < 0 || (!down && age_of_entry(fighter, &fighter->edges[last]))) return 0;
    int64_t ticks = age_of_entry(fighter, &fighter->edges[press]) + down;
    return ticks < INT32_MAX ? (int)ticks : INT32_MAX;
}

/* ---- Motions ---- */

typedef struct motion_step {
    int digit;
    bool charged;
    bool takes_diagonals;
} motion_step;

/* A move with its notation read and its defaults filled in. */
typedef struct move_pattern {
    tp_move move;
    motion_step steps[TP_FIGHTER_DIRECTIONS];
    int step_count, button_count;
    bool faces_left;
} move_pattern;

/* Returns false for notation that means nothing. */
static bool read_move(const tp_move *move, bool faces_left, move_pattern *pattern) {
    pattern->move = *move;
    pattern->faces_left = faces_left;
    pattern->step_count = pattern->button_count = 0;
    bool after_charge = false;
    for (const char *at = move->motion ? move->motion : ""; *at; at++) {
        bool charged = *at == '[';
        at += charged;
        int digit = *at - '0';
        if (digit < 1 || digit > 9 || pattern->step_count == TP_FIGHTER_DIRECTIONS) return false;
        if (charged && *++at != ']') return false;
        pattern->steps[pattern->step_count++] = (motion_step){digit, charged, charged || after_charge};
        after_charge = charged;
    }
    while (pattern->button_count < TP_MOVE_BUTTONS && move->buttons[pattern->button_count].action.id) {
        pattern->button_count++;
    }
    if (!move->within) pattern->move.within = DEFAULT_TICKS_PER_DIGIT * pattern->step_count;
    if (!move->charge) pattern->move.charge = DEFAULT_CHARGE;
    if (!move->together) pattern->move.together = DEFAULT_TOGETHER;
    if (!move->buffer) pattern->move.buffer = 1;
    return pattern->step_count || pattern->button_count;
}

static bool step_takes(const motion_step *step, int digit) {
    if (!digit || !step->takes_diagonals) return digit == step->digit;
    if (step->digit == 4 || step->digit == 6) return (digit - 1) % 3 == (step->digit - 1) % 3;
    if (step->digit == 2 || step->digit == 8) return (digit - 1) / 3 == (step->digit - 1) / 3;
    return digit == step->digit;
}

/* Whether the direction at `index`, last held `age` ticks ago, makes a step. A charge runs on through its diagonals. */
static bool makes_step(const tp_fighter *fighter, const move_pattern *pattern, const motion_step *step, int index,
                       int64_t age) {
    if (!step_takes(step, digit_at(fighter, index, pattern->faces_left))) return false;
    if (!step->charged) return true;
    while (step_takes(step, digit_at(fighter, index + 1, pattern->faces_left))) index++;
    return age_of_entry(fighter, &fighter->directions[index]) - age + 1 >= pattern->move.charge;
}

/* Whether the motion was complete `end` ticks ago. Taking the latest direction for each step never spoils a match. */
static bool motion_matches(const tp_fighter *fighter, const move_pattern *pattern, int64_t end) {
    int index = 0;
    while (digit_at(fighter, index, false) && age_of_entry(fighter, &fighter->directions[index]) < end) index++;
    /* A lone direction must be held at that moment, and so must the last of a move with no buttons. */
    bool ends_held = pattern->step_count == 1 || !pattern->button_count;
    int64_t age = end;
    for (int step = pattern->step_count - 1; step >= 0; index++) {
        if (!digit_at(fighter, index, false) || age - end > pattern->move.within) return false;
        if (makes_step(fighter, pattern, &pattern->steps[step], index, age)) {
            step--;
        } else if (ends_held && step == pattern->step_count - 1) {
            return false;
        }
        age = age_of_entry(fighter, &fighter->directions[index]) + 1;
    }
    return true;
}

/* ---- Moves ---- */

/* Whether every button of a move has an edge like the one at `last`, no later than it and close enough before. An
 * earlier button may have made a move of its own, as a jab does that turns into a throw. */
static bool buttons_match(const tp_fighter *fighter, const move_pattern *pattern, int last) {
    const tp_fighter_entry *trigger = &fighter->edges[last];
    bool is_its_own = false;
    for (int i = 0; i < pattern->button_count; i++) {
        int edge = find_edge_going(fighter, pattern->move.buttons[i], last, trigger->down);
        if (edge < 0 || (uint32_t)(trigger->tick - fighter->edges[edge].tick) > (uint32_t)pattern->move.together)
            return false;
        is_its_own |= edge == last;
    }
    return is_its_own;
}

static bool edge_makes_move(const tp_fighter *fighter, const move_pattern *pattern, int edge) {
    return buttons_match(fighter, pattern, edge) &&
           motion_matches(fighter, pattern, age_of_entry(fighter, &fighter->edges[edge]));
}

static bool release_makes_move(const tp_fighter *fighter, const move_pattern *pattern, int release) {
    if (!pattern->move.negative_edge || !edge_makes_move(fighter, pattern, release)) return false;
    for (int i = 0; i < pattern->button_count; i++) {
        int press = find_edge_going(fighter, pattern->move.buttons[i], release, true);
        if (press >= 0 && fighter->edges[press].used && edge_makes_move(fighter, pattern, press)) return false;
    }
    return true;
}

/* Returns the unused entry that sets a move off, or NULL. */
static tp_fighter_entry *find_trigger(tp_fighter *fighter, const move_pattern *pattern) {
    tp_fighter_entry *entries = pattern->button_count ? fighter->edges : fighter->directions;
    int count = pattern->button_count ? TP_FIGHTER_EDGES : TP_FIGHTER_DIRECTIONS;
    for (int i = 0; i < count && entries[i].what && age_of_entry(fighter, &entries[i]) < pattern->move.buffer; i++) {
        if (entries[i].used) continue;
        bool made = !pattern->button_count ? motion_matches(fighter, pattern, age_of_entry(fighter, &entries[i]))
                    : entries[i].down      ? edge_makes_move(fighter, pattern, i)
                                           : release_makes_move(fighter, pattern, i);
        if (made) return &entries[i];
    }
    return NULL;
}

/* Uses up the trigger and the edges that were made together with it. */
static void use_up(tp_fighter *fighter, const tp_move *move, tp_fighter_entry *trigger) {
    trigger->used = true;
    for (int i = 0; i < TP_MOVE_BUTTONS && move->buttons[i].action.id; i++) {
        int edge = find_edge_going(fighter, move->buttons[i], (int)(trigger - fighter->edges), trigger->down);
        fighter->edges[edge].used = true;
    }
}

int tp_fighter_take_move(tp_fighter *fighter, const tp_move *moves, int count, bool faces_left) {
    int best = -1, best_score = 0;
    tp_fighter_entry *best_trigger = NULL;
    for (int i = 0; i < count; i++) {
        move_pattern pattern;
        bool valid = read_move(&moves[i], faces_left, &pattern);
        assert(valid && "a move needs buttons or a motion such as \"236\" or \"[4]6\"");
        int score = (pattern.step_count + pattern.button_count) * (TP_MOVE_BUTTONS + 1) + pattern.button_count;
        tp_fighter_entry *trigger = valid && score > best_score ? find_trigger(fighter, &pattern) : NULL;
        if (!trigger) continue;
        best = i;
        best_score = score;
        best_trigger = trigger;
    }
    if (best_trigger) use_up(fighter, &moves[best], best_trigger);
    return best;
}
