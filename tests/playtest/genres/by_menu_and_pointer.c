/* The genres with no body: crafting by menus, an escape room by clicks, and a puzzle by drags. */
#include "genres.h"

/* ---- The forge: mine, smelt, forge, wear and enchant a sword, and then sell it while it is worn. ---- */

enum { TOWN, MINE, SMITHY, WARDROBE, WIZARD, SHOP, ROWS = 5 };

typedef struct forge_state {
    int32_t screen, row;
    int32_t ore, bars, gold, gems;
    int32_t has_sword, wears_sword, enchantments;
} forge_state;

static void start_forge(void *rules) {
    *(forge_state *)rules = (forge_state){TOWN};
}

static bool pay(int32_t *purse, int32_t price) {
    if (*purse < price) return false;
    *purse -= price;
    return true;
}

/* The first row of each screen but the town's throws things away. */
static bool choose_row(forge_state *state) {
    switch (state->screen * ROWS + state->row) {
    case MINE *ROWS + 2: state->ore += state->ore < 9; break;
    case SMITHY *ROWS + 1: state->bars += state->bars < 9 && pay(&state->ore, 3); break;
    case SMITHY *ROWS + 3: state->has_sword |= pay(&state->bars, 3); break;
    case WARDROBE *ROWS + 2: state->wears_sword = state->has_sword && !state->wears_sword; break;
    case WIZARD *ROWS + 4: state->enchantments += state->wears_sword && pay(&state->gems, 1); break;
    case SHOP *ROWS + 1: state->gold += state->gold < 20 && pay(&state->bars, 1) ? 5 : 0; break;
    case SHOP *ROWS + 2: state->gems += state->gems < 3 && pay(&state->gold, 10); break;
    case SHOP *ROWS + 4:
        if (state->wears_sword && state->enchantments >= 2) return true;
        state->has_sword = state->wears_sword = state->enchantments = 0;
        break;
    default:
        if (state->screen == TOWN)
            *state = (forge_state){state->row + 1,     0,           state->ore,       state->bars,
                                   state->gold,        state->gems, state->has_sword, state->wears_sword,
                                   state->enchantments};
        else if (!state->row)
            state->ore = state->bars = 0;
    }
    return false;
}

static bool step_forge(void *rules, const tp_frame *frame, const tp_action *actions) {
    forge_state *state = rules;
    state->row =
        (state->row + ROWS + tp_action_pressed(frame, actions[1]) - tp_action_pressed(frame, actions[0])) % ROWS;
    if (tp_action_pressed(frame, actions[3])) state->screen = state->row = 0;
    return tp_action_pressed(frame, actions[2]) && choose_row(state);
}

static uint64_t forge_hint(const void *rules) {
    const forge_state *state = rules;
    int sword = state->has_sword + state->wears_sword + state->enchantments;
    int cell = ((((sword * 4 + state->gems) * 6 + state->gold / 5) * 10 + state->bars) * 4 + state->ore / 3) * 6 +
               state->screen;
    return (uint64_t)cell;
}

const genre forge = {
    "forge", {{"up"}, {"down"}, {"accept"}, {"back"}}, .start = start_forge, step_forge, .hint = forge_hint};

/* ---- The escape room: in 800 by 450 pixels, fetch things from four walls, and then dial a code of five digits. ----
 */

enum { WALLS = 4, CLUES = 6, CODE_LENGTH = 5, KEY_SIDE = 40 };

static const struct {
    int32_t wall, x, y, side;
} clues[CLUES] = {{0, 520, 300, 60}, {2, 150, 90, 40},  {1, 610, 200, 30},
                  {0, 300, 120, 40}, {3, 420, 360, 30}, {1, 200, 250, 50}};

typedef struct room_state {
    int32_t wall, dialled;
    uint8_t found[CLUES];
} room_state;

static void start_room(void *rules) {
    *(room_state *)rules = (room_state){0};
}

static bool is_in_square(tp_point pixel, int32_t x, int32_t y, int32_t side) {
    return pixel.x >= x && pixel.x < x + side && pixel.y >= y && pixel.y < y + side;
}

static bool step_room(void *rules, const tp_frame *frame, const tp_action *actions) {
    static const int32_t code[CODE_LENGTH] = {7, 2, 2, 5, 0};
    (void)actions;
    room_state *state = rules;
    tp_point pixel = {frame->point.x / TP_POINT_ONE, frame->point.y / TP_POINT_ONE};
    if (!frame->click) return false;
    if (is_in_square(pixel, 0, 185, 80)) state->wall = (state->wall + WALLS - 1) % WALLS;
    if (is_in_square(pixel, 720, 185, 80)) state->wall = (state->wall + 1) % WALLS;
    for (int i = 0; i < CLUES; i++) {
        bool is_hit = state->wall == clues[i].wall && is_in_square(pixel, clues[i].x, clues[i].y, clues[i].side);
        if (is_hit && (!i || state->found[i - 1])) state->found[i] = true;
    }
    if (!state->found[CLUES - 1] || state->wall != 2 || !is_in_square(pixel, 400, 160, 3 * KEY_SIDE)) return false;
    int32_t digit = (pixel.y - 160) / KEY_SIDE * 3 + (pixel.x - 400) / KEY_SIDE;
    state->dialled = digit == code[state->dialled % CODE_LENGTH] ? state->dialled + 1 : 0;
    return state->dialled == CODE_LENGTH;
}

static uint64_t room_hint(const void *rules) {
    const room_state *state = rules;
    int progress = state->dialled;
    for (int i = 0; i < CLUES; i++) progress += state->found[i];
    return (uint64_t)progress * WALLS + (uint64_t)state->wall;
}

const genre escape_room = {"escape_room", .pointer = {.click = TP_CLICK_SELECT}, start_room, step_room,
                           .hint = room_hint};

/* ---- The towers of Hanoi: drag six discs to the third peg, which takes at least 63 drags. ---- */

enum { DISCS = 6, PEGS = 3, PEG_WIDTH = 6 * TP_POINT_ONE };

typedef struct hanoi_state {
    int32_t drags;
    uint8_t peg_of[DISCS]; /* the smallest first */
} hanoi_state;

static void start_hanoi(void *rules) {
    *(hanoi_state *)rules = (hanoi_state){0};
}

static int peg_at(tp_point at) {
    return at.x >= 0 && at.x < PEGS * PEG_WIDTH && at.y >= 0 && at.y < 10 * TP_POINT_ONE ? at.x / PEG_WIDTH : -1;
}

static int top_disc(const hanoi_state *state, int peg) {
    int disc = 0;
    while (disc < DISCS && state->peg_of[disc] != peg) disc++;
    return disc;
}

static bool step_hanoi(void *rules, const tp_frame *frame, const tp_action *actions) {
    (void)actions;
    hanoi_state *state = rules;
    int from = peg_at(frame->drag_from), to = peg_at(frame->point);
    if (frame->drag != TP_DRAG_END || from < 0 || to < 0 || top_disc(state, from) >= top_disc(state, to)) return false;
    state->peg_of[top_disc(state, from)] = (uint8_t)to;
    state->drags++;
    return top_disc(state, 0) == DISCS && top_disc(state, 1) == DISCS;
}

static uint64_t hanoi_hint(const void *rules) {
    uint64_t cell = 0;
    for (int i = 0; i < DISCS; i++) cell = cell * PEGS + ((const hanoi_state *)rules)->peg_of[i];
    return cell;
}

const genre hanoi = {"hanoi", .pointer = {.drag = true}, start_hanoi, step_hanoi, .hint = hanoi_hint};
