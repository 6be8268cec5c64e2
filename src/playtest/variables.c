#include "playtest/variables.h"

#include <string.h>

enum {
    MANY_VALUES = 64, /* a byte with more is a quantity, of which only the top two bits count */
    FEW_VALUES = 8,
    WELL_TESTED = 4,
    VALUES_COMPARED = 5,
    NOISE_ONE_TIME_IN = 16,
    MOVES_BETWEEN_RANKINGS = 512,
    LONG_ARRAY = 24,
    LONGEST_RUN = 12
};

/* The runs have 3, 6 and 12 variables. */
enum { CELL_ALONE, CELL_WITH_TILE, CELL_WITH_RUN, CELL_KINDS = CELL_WITH_RUN + 3 };

typedef struct value_cells {
    uint32_t tries;
    tpi_cell_list lists[CELL_KINDS];
} value_cells;

struct tpi_variable {
    uint32_t offset;
    uint32_t tests, mismatches, restless; /* tests in which it changed; ended differently; changed in the rest */
    uint32_t cost;                        /* the fewest steady variables that differed from the start along with it */
    uint32_t born;                        /* how many tests there had been when it first changed */
    uint64_t changes;
    int rank; /* among the lasting, or -1 */
    bool is_noise, is_steady, in_long_array;
    int value_count, listed_count;
    bool seen[256];
    uint8_t listed[256]; /* the values that have cells */
    value_cells *values[256];
};

static tpi_variable **variables_in(const tpi_buffer *list) {
    return (tpi_variable **)(void *)list->bytes;
}

static int count_of(const tpi_buffer *list) {
    return (int)(list->size / sizeof(tpi_variable *));
}

static void add_to_list(tpi_buffer *list, tpi_variable *variable) {
    tpi_variable **room = tpi_buffer_extend(list, sizeof(tpi_variable *));
    if (room) *room = variable;
}

static uint8_t byte_of(const uint64_t *state, size_t offset) {
    return ((const uint8_t *)state)[offset];
}

static uint8_t value_of(const tpi_variable *variable, const uint64_t *state) {
    return byte_of(state, variable->offset) & (variable->value_count > MANY_VALUES ? 0xc0 : 0xff);
}

uint64_t tpi_mix(uint64_t hash, uint64_t number) {
    hash = (hash ^ number) * UINT64_C(0x9e3779b97f4a7c15);
    return (hash ^ hash >> 29) * UINT64_C(0xbf58476d1ce4e5b9) + 1;
}

static size_t state_size(const tpi_variables *variables) {
    return variables->archive->words * sizeof(uint64_t);
}

bool tpi_variables_init(tpi_variables *variables) {
    const tp_allocator *allocator = &variables->archive->allocator;
    variables->all = variables->steady = variables->lasting = (tpi_buffer){allocator};
    variables->changed = variables->odds = (tpi_buffer){allocator};
    variables->at = tpi_archive_allocate(variables->archive, state_size(variables) + 1, sizeof(tpi_variable *));
    return variables->at != NULL;
}

void tpi_variables_destroy(tpi_variables *variables) {
    const tp_allocator *allocator = &variables->archive->allocator;
    for (size_t i = 0; variables->at && i < state_size(variables); i++) {
        tpi_variable *variable = variables->at[i];
        for (int j = 0; variable && j < variable->listed_count; j++)
            tp_free(allocator, variable->values[variable->listed[j]]);
        tp_free(allocator, variable);
    }
    tp_free(allocator, variables->at);
    tpi_buffer *lists[] = {&variables->all, &variables->steady, &variables->lasting, &variables->changed,
                           &variables->odds};
    for (size_t i = 0; i < sizeof lists / sizeof(tpi_buffer *); i++) tpi_buffer_free(lists[i]);
}

/* Returns NULL if it is out of memory. */
static tpi_variable *variable_at(tpi_variables *variables, size_t offset) {
    if (variables->at[offset]) return variables->at[offset];
    tpi_variable *added = variables->at[offset] = tpi_archive_allocate(variables->archive, 1, sizeof *added);
    if (!added) return NULL;
    added->offset = (uint32_t)offset;
    added->cost = UINT16_MAX;
    added->rank = -1;
    added->born = variables->tests;
    added->value_count = added->seen[byte_of(variables->archive->start, offset)] = true;
    variables->is_stale = true;
    return added;
}

/* ---- Which bytes are noise ---- */

void tpi_variables_learn(tpi_variables *variables, const uint64_t *kept, const uint64_t *rested, const uint64_t *early,
                         const uint64_t *late) {
    for (size_t word = 0; word < variables->archive->words; word++) {
        if (kept[word] == rested[word] && kept[word] == early[word] && kept[word] == late[word]) continue;
        for (size_t at = 8 * word; at < 8 * word + 8; at++) {
            uint8_t was = byte_of(kept, at);
            bool changed = byte_of(rested, at) != was || byte_of(early, at) != was || byte_of(late, at) != was;
            tpi_variable *variable = changed ? variable_at(variables, at) : NULL;
            if (!variable) continue;
            variable->tests++;
            variable->mismatches += byte_of(early, at) != byte_of(late, at);
            variable->restless += byte_of(rested, at) != was;
            variables->is_stale |= variable->tests <= WELL_TESTED;
        }
    }
    variables->tests++;
}

static bool is_quantity(const tpi_variable *variable) {
    return variable && variable->value_count > MANY_VALUES;
}

/* Numbers are taken to lie in aligned words of four bytes, lowest first. */
static void classify(tpi_variables *variables, tpi_variable *variable) {
    const tpi_variable *lower = variable->offset % 4 ? variables->at[variable->offset - 1] : NULL;
    const tpi_variable *higher = variable->offset % 4 < 3 ? variables->at[variable->offset + 1] : NULL;
    bool carries_noise = lower && lower->is_noise && is_quantity(lower);
    /* A flag or a small count may be progress that needs good timing, so it takes more to call it noise. */
    uint32_t one_time_in = variable->value_count <= FEW_VALUES ? 3 : 8;
    variable->is_noise =
        carries_noise || (variable->mismatches >= 2 && one_time_in * variable->mismatches > variable->tests);
    bool is_sign = lower && variable->value_count == 2 && variable->seen[0] && variable->seen[0xff];
    bool is_fraction = is_quantity(variable) && is_quantity(higher);
    variable->is_steady = !variable->is_noise && !is_sign && !is_fraction;
    bool seldom_stirs =
        variable->value_count <= FEW_VALUES && 4 * variable->restless <= variables->tests - variable->born;
    bool lasts = variable->is_steady && (2 * variable->restless <= variable->tests || seldom_stirs);
    variable->rank = lasts ? count_of(&variables->lasting) : -1;
    add_to_list(&variables->all, variable);
    if (variable->is_steady) add_to_list(&variables->steady, variable);
    if (lasts) add_to_list(&variables->lasting, variable);
}

/* Progress is what takes few values and changes without many others. In a story it also changes seldom, but not in a
 * puzzle, so there that counts only half of the time. */
static uint64_t weight_of(const tpi_variable *variable, bool by_rarity) {
    uint64_t cost = variable->cost + 8 + (uint64_t)variable->listed_count, ease = 2;
    for (uint64_t changes = variable->changes; by_rarity && changes; changes /= 2) ease++;
    return ((uint64_t)1 << 40) / (cost * cost * ease * ease * ease);
}

/* Returns how many bytes in a row are variables, from this one on. */
static size_t array_length(const tpi_variables *variables, size_t offset) {
    size_t end = offset;
    while (variables->at[end]) end++;
    return end - offset;
}

static void make_lists(tpi_variables *variables) {
    variables->all.size = variables->steady.size = variables->lasting.size = variables->odds.size = 0;
    bool by_rarity = !variables->is_puzzle || variables->rankings++ % 2;
    uint64_t sum = 0;
    for (size_t i = 0, length = 0; i < state_size(variables); i++) {
        tpi_variable *variable = variables->at[i];
        if (!variable) continue;
        if (!i || !variables->at[i - 1]) length = array_length(variables, i);
        classify(variables, variable);
        variable->in_long_array = length >= LONG_ARRAY;
        if (!variable->is_steady) continue;
        /* A long array, such as an undo log, shares the weight of a short one. */
        sum += 1 + weight_of(variable, by_rarity) / (1 + length / LONG_ARRAY);
        tpi_buffer_write(&variables->odds, &sum, sizeof sum);
    }
    variables->is_stale = false;
    variables->ranked_at = variables->moves;
}

static bool differs_from_start(const tpi_variables *variables, const tpi_variable *variable, const uint64_t *state) {
    return byte_of(state, variable->offset) != byte_of(variables->archive->start, variable->offset);
}

static void count_difference(tpi_variables *variables, const tpi_variable *variable, const uint64_t *state, int sign) {
    if (!differs_from_start(variables, variable, state)) return;
    variables->differing += (uint32_t)sign;
    if (!variable->in_long_array) variables->complexity += (uint32_t)sign;
}

void tpi_variables_begin(tpi_variables *variables, const uint64_t *state) {
    if (variables->is_stale || variables->moves - variables->ranked_at > MOVES_BETWEEN_RANKINGS) make_lists(variables);
    variables->differing = variables->complexity = 0;
    for (int i = 0; i < count_of(&variables->steady); i++) {
        count_difference(variables, variables_in(&variables->steady)[i], state, 1);
    }
}

/* ---- The cells that a state is in ---- */

/* A speed, a position or a log with each tile would only crowd out the rest. */
static bool goes_with_tile(const tpi_variable *variable) {
    return variable->value_count <= FEW_VALUES && !variable->in_long_array;
}

static void tell_of_cell(tpi_variables *variables, tpi_variable *variable, const uint64_t *state, int kind,
                         uint64_t company) {
    uint8_t value = value_of(variable, state);
    if (!variable->values[value]) {
        variable->values[value] = tpi_archive_allocate(variables->archive, 1, sizeof(value_cells));
        if (!variable->values[value]) return;
        variable->listed[variable->listed_count++] = value;
    }
    tpi_cell_list *list = &variable->values[value]->lists[kind];
    uint64_t own = (uint64_t)variable->offset << 16 | (uint64_t)value << 8 | (uint64_t)kind;
    variables->on_cell(variables->user, list, tpi_mix(company, own));
}

static void tell_of_runs(tpi_variables *variables, int first, int changed, const uint64_t *state, uint64_t goals) {
    tpi_variable **lasting = variables_in(&variables->lasting);
    int count = count_of(&variables->lasting);
    uint64_t company = goals;
    for (int kind = CELL_WITH_RUN, next = first + 1, length = 3; kind < CELL_KINDS && next < count;
         kind++, length *= 2) {
        uint64_t values = 0;
        for (; next < first + length && next < count; next++) values = values << 8 | value_of(lasting[next], state);
        company = tpi_mix(company, values);
        if (changed < next) tell_of_cell(variables, lasting[first], state, kind, company);
        if (lasting[first]->in_long_array) return;
    }
}

static void list_changes(tpi_variables *variables, const uint64_t *before, const uint64_t *after) {
    variables->changed.size = 0;
    for (size_t word = 0; word < variables->archive->words; word++) {
        for (size_t at = 8 * word; before[word] != after[word] && at < 8 * word + 8; at++) {
            uint8_t byte = byte_of(after, at);
            tpi_variable *variable = byte != byte_of(before, at) ? variable_at(variables, at) : NULL;
            if (!variable) continue;
            bool is_doubtful = variable->is_noise ? variable->tests < 4 * WELL_TESTED
                                                  : !variable->seen[byte] && variable->tests < WELL_TESTED;
            variables->wants_test |= is_doubtful;
            variable->value_count += !variable->seen[byte];
            variable->seen[byte] = true;
            if (!variable->changes++) variable->cost = variables->differing + 1;
            if (!variable->is_steady) {
                /* Noise changes at every move, and one state for each value of it is enough. */
                if (!variable->values[value_of(variable, after)])
                    tell_of_cell(variables, variable, after, CELL_ALONE, 0);
                continue;
            }
            count_difference(variables, variable, after, 1);
            count_difference(variables, variable, before, -1);
            if (value_of(variable, before) != value_of(variable, after)) add_to_list(&variables->changed, variable);
        }
    }
}

void tpi_variables_observe(tpi_variables *variables, const uint64_t *before, const uint64_t *after, tpi_situation was,
                           tpi_situation now) {
    variables->moves++;
    list_changes(variables, before, after);
    bool has_moved = now.tile != was.tile || now.goals != was.goals;
    uint64_t place = tpi_mix(now.tile, now.goals);
    int next_run = 0;
    variables->lasting_changed = false;
    for (int i = 0; i < count_of(&variables->changed); i++) {
        tpi_variable *variable = variables_in(&variables->changed)[i];
        variables->lasting_changed |= variable->rank >= 0 && variable->tests >= WELL_TESTED;
        bool is_cheaper = variables->differing < variable->cost && differs_from_start(variables, variable, after);
        if (is_cheaper) variable->cost = variables->differing;
        tell_of_cell(variables, variable, after, CELL_ALONE, 0);
        if (now.tile && !has_moved && goes_with_tile(variable))
            tell_of_cell(variables, variable, after, CELL_WITH_TILE, place);
        if (next_run <= variable->rank - LONGEST_RUN) next_run = variable->rank - LONGEST_RUN + 1;
        for (; next_run <= variable->rank; next_run++) {
            tell_of_runs(variables, next_run, variable->rank, after, now.goals);
        }
    }
    for (int i = 0; now.tile && has_moved && i < count_of(&variables->steady); i++) {
        tpi_variable *variable = variables_in(&variables->steady)[i];
        if (!goes_with_tile(variable)) continue;
        if (variable->rank < 0 || differs_from_start(variables, variable, after))
            tell_of_cell(variables, variable, after, CELL_WITH_TILE, place);
    }
}

/* ---- Choosing ---- */

static const tpi_variable *choose_variable(const tpi_variables *variables, tp_random *random) {
    int high = (int)(variables->odds.size / sizeof(uint64_t)) - 1;
    if (high < 0 || tpi_one_time_in(random, NOISE_ONE_TIME_IN)) {
        int count = count_of(&variables->all);
        return count ? variables_in(&variables->all)[tp_random_between(random, 0, count - 1)] : NULL;
    }
    const uint64_t *sums = (const uint64_t *)(const void *)variables->odds.bytes;
    uint64_t drawn = (uint64_t)tp_random_next(random) << 32;
    drawn = (drawn | tp_random_next(random)) % sums[high];
    int low = 0;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sums[middle] <= drawn) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return variables_in(&variables->steady)[low];
}

const tpi_cell_list *tpi_variables_choose(tpi_variables *variables, tp_random *random) {
    const tpi_variable *variable = choose_variable(variables, random);
    if (!variable || !variable->listed_count) return NULL;
    value_cells *value = NULL;
    for (int i = 0; i < VALUES_COMPARED; i++) {
        value_cells *other =
            variable->values[variable->listed[tp_random_between(random, 0, variable->listed_count - 1)]];
        if (!value || other->tries < value->tries) value = other;
    }
    /* A flag as it was at the start is no progress, and its cells are only for the sake of its neighbours. */
    bool is_flag = variable->value_count == 2 && variable->rank >= 0;
    bool as_at_start = value == variable->values[byte_of(variables->archive->start, variable->offset)];
    value->tries += is_flag && as_at_start ? 3 : 1;
    const tpi_cell_list *chosen = NULL;
    for (int kind = 0, seen = 0; kind < (variable->is_steady ? CELL_KINDS : CELL_WITH_TILE); kind++) {
        if (value->lists[kind].count && tpi_one_time_in(random, ++seen)) chosen = &value->lists[kind];
    }
    return chosen;
}
