#include "device/latch.h"

#include <stddef.h>

#include "base/memory.h"

enum { USUAL_CHANGES = 128 };

static bool make_room_for(tpi_latch *latch, int needed) {
    tpi_change *changes =
        tpi_reserve(latch->allocator, latch->changes, &latch->capacity, needed, sizeof *changes, NULL);
    if (changes) latch->changes = changes;
    return changes != NULL;
}

bool tpi_latch_init(tpi_latch *latch, const tp_allocator *allocator) {
    latch->allocator = allocator;
    return make_room_for(latch, USUAL_CHANGES);
}

static int next_change_of(const tpi_latch *latch, unsigned which, bool down, int from) {
    for (int i = from; i < latch->count; i++) {
        const tpi_change *change = &latch->changes[i];
        if (change->which == which && change->down == down) return i;
    }
    return -1;
}

static void remove_change(tpi_latch *latch, int index) {
    latch->count--;
    memmove(&latch->changes[index], &latch->changes[index + 1], (size_t)(latch->count - index) * sizeof(tpi_change));
}

bool tpi_latch_forget(tpi_latch *latch, int index) {
    unsigned which = latch->changes[index].which;
    int release = next_change_of(latch, which, false, index);
    if (release < 0) {
        latch->changes[index].stale = true;
        return false;
    }
    remove_change(latch, release);
    remove_change(latch, index);
    latch->switches[which].waiting--;
    return true;
}

/* A press also books the room for its release, so that no release is ever refused. */
static int room_for_a_press(const tpi_latch *latch) {
    return latch->count + latch->live_count + 2;
}

static bool admit_press(tpi_latch *latch, unsigned which) {
    if (latch->switches[which].waiting == TPI_MOST_WAITING) {
        tpi_latch_forget(latch, next_change_of(latch, which, true, 0));
        latch->dropped++;
    }
    bool has_room = make_room_for(latch, room_for_a_press(latch));
    latch->dropped += !has_room;
    return has_room;
}

/* Whether a change is a press is a coin toss to the processor, so here and in a tick little branches on it. */
tpi_change *tpi_latch_set(tpi_latch *latch, unsigned which, unsigned lane, unsigned member, bool down) {
    if (tpi_bit(latch->live.words, which) == down) return NULL;
    tpi_switch *state = &latch->switches[which];
    bool crowded = state->waiting == TPI_MOST_WAITING || room_for_a_press(latch) > latch->capacity;
    if (crowded && down && !admit_press(latch, which)) return NULL;

    tpi_change *change = &latch->changes[latch->count++];
    uint64_t serial = latch->last_change = ++latch->serial;
    latch->live_count += 2 * down - 1;
    memset(change, 0, offsetof(tpi_change, serial));
    change->others = latch->live;
    latch->live.words[which / 64] ^= (uint64_t)1 << (which % 64);
    change->serial = state->since = serial;
    change->which = (uint16_t)which;
    change->lane = state->lane = (uint16_t)lane;
    change->member = state->member = (uint16_t)member;
    change->down = down;
    state->waiting += down;
    return change;
}

tpi_change *tpi_latch_pulse(tpi_latch *latch, unsigned lane, unsigned member, tpi_spot spot) {
    tpi_change *press = tpi_latch_set(latch, tpi_home(lane, member), lane, member, true);
    tpi_change *release = tpi_latch_set(latch, tpi_home(lane, member), lane, member, false);
    if (press && release) press->spot = release->spot = spot;
    return press;
}

void tpi_latch_release_all(tpi_latch *latch, unsigned first, unsigned end) {
    for (unsigned which = first; which < end; which++) {
        tpi_change *release =
            tpi_latch_set(latch, which, latch->switches[which].lane, latch->switches[which].member, false);
        if (release) release->aborted = true;
    }
}

void tpi_latch_let_go(tpi_latch *latch, unsigned first, unsigned end) {
    tpi_latch_release_all(latch, first, end);
    for (unsigned which = first; which < end; which++) {
        while (latch->switches[which].waiting) tpi_latch_forget(latch, next_change_of(latch, which, true, 0));
        if (tpi_bit(latch->down.words, which)) latch->changes[next_change_of(latch, which, false, 0)].aborted = true;
    }
}

const tpi_change *tpi_latch_next_release(const tpi_latch *latch, unsigned which) {
    int index = next_change_of(latch, which, false, 0);
    return index < 0 ? NULL : &latch->changes[index];
}

void tpi_latch_begin_tick(tpi_latch *latch) {
    latch->changed = (tpi_switch_set){{0}};
    latch->any_aborted = false;
    for (tpi_change *change = latch->changes, *end = change + latch->count; change < end; change++) {
        unsigned word = change->which / 64U;
        uint64_t bit = (uint64_t)1 << (change->which % 64U);
        if (latch->changed.words[word] & bit) continue;
        change->due = true;
        latch->due_count++;
        latch->any_aborted |= change->aborted;
        latch->changed.words[word] |= bit;
        latch->down.words[word] ^= bit;
        latch->switches[change->which].waiting -= change->down;
        latch->taken.words[word] &= ~(bit * change->down);
        latch->taken.words[word] |= bit * change->taken;
    }
}

void tpi_latch_end_tick(tpi_latch *latch) {
    int kept = 0;
    for (int i = 0; kept < latch->count - latch->due_count; i++) {
        if (latch->changes[i].due) continue;
        latch->changes[i].waited = true;
        latch->changes[kept++] = latch->changes[i];
    }
    latch->count = kept;
    latch->due_count = 0;
}
