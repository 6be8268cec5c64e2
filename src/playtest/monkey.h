/* The monkey, which plays at random from a seed. */
#ifndef TICKPOINT_PLAYTEST_MONKEY_H
#define TICKPOINT_PLAYTEST_MONKEY_H

#include "playtest/moves.h"

/* How the monkey gets out of a pause, which it knows only as a game that has gone still. */
typedef struct tpi_unpausing {
    int32_t usual_activity; /* in sixteenths */
    int32_t still_ticks;
    int last_pressed, tapped; /* ids of buttons */
    int rounds;               /* of taps, that have begun */
} tpi_unpausing;

typedef struct tpi_monkey {
    tp_random keys, clicks, aims, commands, attachments;
    tpi_scale scale;
    tp_point body;
    bool has_played, absent;

    tpi_hold holds[TP_MAX_ACTIONS];
    int32_t waits[TP_MAX_ACTIONS];
    uint8_t presses[TP_MAX_ACTIONS]; /* counted round */
    int32_t walk_wait, aim_wait, command_wait, presence_wait;
    bool aiming;
    tpi_spot aim;
    tpi_gesture gesture;
    int32_t gesture_tick;
    tpi_unpausing unpausing;
} tpi_monkey;

void tpi_monkey_start(tpi_monkey *monkey, const tp_game *game, const tpi_picture *picture, uint64_t seed, int player);

/* `activity` is how much of the game's state changed in the last tick. */
void tpi_monkey_play(tpi_monkey *monkey, tpi_stage *stage, int player, int32_t activity);

#endif
