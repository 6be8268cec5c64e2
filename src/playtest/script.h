/* Scripts make frames in place of a person: tours, bots, the monkey and the explorer. This is what they share: the
 * events that they hear, what they can see of a game, and how they press, point and walk.
 *
 * Each call of a script fills in the frames of one tick, which start as the defaults, with every player but the first
 * absent. A script's state starts all zero. */
#ifndef TICKPOINT_PLAYTEST_SCRIPT_H
#define TICKPOINT_PLAYTEST_SCRIPT_H

#include "playtest/game.h"

/* The events since a script last acted are a count for each name and thing, so that a long wait loses none. */
enum { TPI_EVENT_TALLIES = 512 };

typedef struct tpi_tally {
    char name[TP_NAME_SIZE];
    tp_target thing;
    uint32_t count, awaited;
} tpi_tally;

struct tp_events {
    int count;
    tpi_tally tallies[TPI_EVENT_TALLIES];
};

/* Returns the tally of an event that no `await` has taken yet, or NULL. With no thing, any will do, and with `by_kind`
 * any of its kind. */
tpi_tally *tpi_find_event(tp_events *events, const char *name, tp_target thing, bool by_kind);

/* Writes such as "arrived villager.2, step (12 times)", or "nothing". */
void tpi_list_events(const tp_events *events, const tp_schema *schema, char *text, size_t size);

enum { TPI_CAPTION_SIZE = 256 };

typedef struct tpi_stage {
    const tp_game *game;
    tp_frame frames[TP_MAX_PLAYERS];
    tp_frame before[TP_MAX_PLAYERS];
    tp_events events;
    char caption[TPI_CAPTION_SIZE];

    /* Why the script stopped, if it failed. */
    tp_error fault;
    bool bad_input;
    int failed_goal; /* counted from 1 */
} tpi_stage;

/* Gives a made frame its edges and the length of its step, and with `attaches` the game's own bytes. `random` is NULL
 * unless the script plays at random. */
void tpi_complete_frame(tpi_stage *stage, int player, bool attaches, tp_random *random);

/* A thing and where it is, or a bare position. */
typedef struct tpi_spot {
    tp_target thing;
    tp_point at;
} tpi_spot;

/* How a click or drag is made. Zero is a single press of the game's first button. */
typedef struct tpi_click_style {
    uint8_t button, modifiers, count;
} tpi_click_style;

/* What one player can see of the game in one tick, and the frame that is being made for the next. */
typedef struct tpi_pilot {
    const tp_game *game;
    tp_world world;
    tp_body body;
    tp_frame *frame;
} tpi_pilot;

tpi_pilot tpi_pilot_for(const tp_game *game, int player, tp_frame *frame);

/* Returns tenths of a second in ticks, and at least 1. */
int32_t tpi_tenths(const tp_game *game, int32_t tenths);

/* Returns how near a thing counts as there. */
int32_t tpi_thing_distance(const tp_game *game);

/* Returns a point moved, and kept within the world. */
tp_point tpi_shifted(tp_point point, int64_t x, int64_t y);

/* Holds an action with these numbers, or with NULL lets it go back to its default. */
void tpi_set_action(const tp_game *game, tp_frame *frame, tp_action action, const int32_t *numbers);

/* Each fills in only what the game's pointer would. */
void tpi_point(const tpi_pilot *pilot, tpi_spot spot);
void tpi_click(const tpi_pilot *pilot, tpi_spot spot, tpi_click_style press);

/* Makes tick `tick` of a drag, from 0 up to `last`. */
void tpi_drag(const tpi_pilot *pilot, tpi_spot from, tpi_spot to, tpi_click_style press, int32_t tick, int32_t last);

/* How a walk is going. It starts all zero. */
typedef struct tpi_progress {
    int32_t ticks;
    tp_point last, mark;
    int32_t stride; /* how far the body went in the last tick */
    int32_t still;  /* ticks since it left `mark` */
    int32_t stalls, dodging;
} tpi_progress;

/* Call it once a tick. */
void tpi_watch_body(const tpi_pilot *pilot, tpi_progress *progress);

/* Holds the movement keys that follow the route to `goal`. Returns false, holding none, at the route's end. */
bool tpi_walk_by_keys(const tpi_pilot *pilot, tpi_progress *progress, tp_point goal);

/* Holds the movement keys that go most nearly straight toward `goal`. */
void tpi_head_for(const tpi_pilot *pilot, const tpi_progress *progress, tp_point goal);

#endif
