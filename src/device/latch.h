/* A latch turns presses and releases, which come at any time, into a button that changes at most once a tick.
 *
 * Polled controls, actions and the parts of bindings each have one. Several things can hold it at once, and presses
 * that overlap merge. Releases need no record: between two presses there was one. */
#ifndef TICKPOINT_DEVICE_LATCH_H
#define TICKPOINT_DEVICE_LATCH_H

#include <assert.h>

#include <tickpoint/base.h>

enum { TPI_MAX_WAITING = 4 };

typedef struct tpi_latch {
    uint8_t holders;     /* how many things really hold it down now */
    uint8_t waiting;     /* presses that no tick has shown yet */
    bool down, was_down; /* in the last tick, and in the one before */
} tpi_latch;

/* Adds a holder. Returns whether that was a press for which the oldest that waited had to be dropped. */
static inline bool tpi_latch_hold(tpi_latch *latch) {
    assert(latch->holders < UINT8_MAX);
    if (latch->holders++) return false;
    if (latch->waiting == TPI_MAX_WAITING) return true;
    latch->waiting++;
    return false;
}

static inline void tpi_latch_release(tpi_latch *latch) {
    assert(latch->holders);
    latch->holders--;
}

/* Makes one tick's change, if one is due. With `may_press` false, a press waits a tick longer. */
static inline void tpi_latch_step(tpi_latch *latch, bool may_press) {
    latch->was_down = latch->down;
    if (latch->down) {
        latch->down = latch->holders && !latch->waiting;
    } else if (latch->waiting && may_press) {
        latch->waiting--;
        latch->down = true;
    }
}

static inline bool tpi_latch_pressed(const tpi_latch *latch) {
    return latch->down && !latch->was_down;
}

static inline bool tpi_latch_is_idle(const tpi_latch *latch) {
    return !latch->holders && !latch->waiting && !latch->down;
}

#endif
