/* The latch: a switch changes at most once a tick, and further changes wait their turn. */
#ifndef TICKPOINT_DEVICE_LATCH_H
#define TICKPOINT_DEVICE_LATCH_H

#include "base/bits.h"
#include "device/control.h"

enum { TPI_MOST_WAITING = 4 };

/* Where the cursor or a finger was at some moment. */
typedef struct tpi_spot {
    tp_vec2 at;
    bool known, inside, locked;
} tpi_spot;

typedef struct tpi_change {
    uint16_t which; /* the switch */
    uint16_t lane;
    uint16_t member;
    bool down;
    bool due;       /* it happens in this tick */
    bool waited;    /* it came before an earlier tick */
    bool aborted;   /* a release that the player didn't make */
    bool taken;     /* a press that UI or a capture has */
    bool stale;     /* a press left from another owner: it is down, but no new press */
    uint32_t owner; /* who would have had it at the last tick, while it waits */
    float travel;   /* of a stick or trigger at its press */
    tpi_spot spot;
    uint64_t serial;       /* its place in the order of all that happened */
    tpi_switch_set others; /* what was down just before */
} tpi_change;

typedef struct tpi_switch {
    uint64_t since;        /* the serial of its latest change */
    uint16_t lane, member; /* as given at that change */
    int waiting;           /* presses */
} tpi_switch;

typedef struct tpi_latch {
    const tp_allocator *allocator;
    tpi_change *changes; /* in order of arrival */
    int count, capacity;
    int due_count, live_count;
    bool any_aborted; /* in the last tick */
    uint32_t dropped;
    uint64_t serial, last_change;
    tpi_switch_set live;    /* down as of the last event */
    tpi_switch_set down;    /* down as of the last tick */
    tpi_switch_set changed; /* in the last tick */
    tpi_switch_set taken;   /* its latest press was */
    tpi_switch switches[TPI_SWITCH_COUNT];
} tpi_latch;

bool tpi_latch_init(tpi_latch *latch, const tp_allocator *allocator);

/* Sets a switch, and returns the change for the caller to add to, or NULL if it was so already. */
tpi_change *tpi_latch_set(tpi_latch *latch, unsigned which, unsigned lane, unsigned member, bool down);

/* A press and its release at one spot. Returns the press, or NULL. */
tpi_change *tpi_latch_pulse(tpi_latch *latch, unsigned lane, unsigned member, tpi_spot spot);

/* Aborts the switches from `first` up to `end` that are down. Presses that wait still get their turn. */
void tpi_latch_release_all(tpi_latch *latch, unsigned first, unsigned end);

/* Likewise, but what waits is dropped. */
void tpi_latch_let_go(tpi_latch *latch, unsigned first, unsigned end);

/* Drops a waiting press with its release. One that is still down stays, as stale. Returns whether it went. */
bool tpi_latch_forget(tpi_latch *latch, int index);

/* The first release of a switch, whether it is due or waits, or NULL. */
const tpi_change *tpi_latch_next_release(const tpi_latch *latch, unsigned which);

/* Marks the changes that are due in this tick, and applies them. */
void tpi_latch_begin_tick(tpi_latch *latch);
void tpi_latch_end_tick(tpi_latch *latch);

static inline void tpi_latch_take(tpi_latch *latch, tpi_change *press) {
    press->taken = true;
    tpi_set_bit(latch->taken.words, press->which, true);
}

static inline bool tpi_is_new_press(const tpi_change *change) {
    return change->due && change->down && !change->taken && !change->stale;
}

#endif
