/* A map that uses every kind of binding, and a seeded player who does anything to it. */
#ifndef TICKPOINT_TEST_CHAOS_H
#define TICKPOINT_TEST_CHAOS_H

#include "rig.h"

typedef struct chaos {
    tp_input *input;
    tp_random random;
} chaos;

/* Returns false if anything failed, which only a lack of memory should cause. */
bool chaos_start(chaos *game, uint64_t seed, tp_allocator allocator);

/* Pushes one event. */
void chaos_push(chaos *game);

/* Switches a context, rebinds, captures or the like. */
void chaos_meddle(chaos *game);

/* Lets go of every control as a player would, with no loss of focus. */
void chaos_let_go(chaos *game);

#endif
