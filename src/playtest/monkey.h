/* The monkey, which plays at random from a seed. */
#ifndef TICKPOINT_PLAYTEST_MONKEY_H
#define TICKPOINT_PLAYTEST_MONKEY_H

#include "playtest/script.h"

/* What the monkey is doing with the pointer. */
typedef struct tpi_monkey_pointer {
    tp_random clicks, aims;
    int32_t aim_wait;
    bool aiming;
    tpi_spot aim;
    bool dragging, cancels;
    int32_t tick, last; /* of a drag, or of the wait for a second click */
    tpi_spot from, to;
    tpi_press press;
} tpi_monkey_pointer;

typedef struct tpi_monkey {
    tp_random keys, commands, attachments;
    tp_frame held;
    int32_t waits[TP_MAX_ACTIONS];
    int32_t walk_wait, command_wait, presence_wait;
    tpi_monkey_pointer mouse;
} tpi_monkey;

void tpi_monkey_start(tpi_monkey *monkey, const tp_game *game, uint64_t seed, int player);
void tpi_monkey_play(tpi_monkey *monkey, tpi_stage *stage, int player);

#endif
