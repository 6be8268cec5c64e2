/* Tours. The text is checked whole before the first tick, and then read again a line at a time as it plays. */
#ifndef TICKPOINT_PLAYTEST_TOUR_H
#define TICKPOINT_PLAYTEST_TOUR_H

#include "base/names.h"
#include "playtest/script.h"

enum {
    TPI_TOUR_LIMIT = 4 << 20,
    TPI_SCRIPT_TICKS = 1000000, /* a tour or bot that plays longer has hung, unless --ticks says otherwise */
    TPI_LINE_WORDS = 16,
    TPI_WORD_SIZE = 2 * TP_NAME_SIZE
};

typedef struct tpi_tour_lines {
    tpi_text rest, line;
    int number;
} tpi_tour_lines;

typedef struct tpi_words {
    int count, next;
    char words[TPI_LINE_WORDS][TPI_WORD_SIZE];
} tpi_words;

bool tpi_start_tour_lines(tpi_tour_lines *lines, const char *text, size_t size, tp_error *error);
bool tpi_next_tour_line(tpi_tour_lines *lines);
bool tpi_split_words(tpi_text line, tpi_words *words, tp_error *error);

/* Reads a decimal number of at most `limit` either way, as a whole count of 1/`scale`. */
bool tpi_read_decimal(const char *word, int32_t scale, int32_t limit, int32_t *number, tp_error *error);

/* What a tour calls WHAT: a fixed position, a thing, or the nearest of a kind. */
typedef struct tpi_what {
    bool given, nearest;
    tpi_spot spot;
} tpi_what;

bool tpi_read_what(const tp_game *game, const char *word, tpi_what *what, tp_error *error);
bool tpi_check_event_name(const tp_game *game, const char *name, tp_error *error);

typedef enum tpi_verb {
    TPI_BLANK,
    TPI_PRESS,
    TPI_HOLD,
    TPI_RELEASE,
    TPI_WAIT,
    TPI_POINT,
    TPI_AIM,
    TPI_CLICK,
    TPI_DRAG,
    TPI_COMMAND,
    TPI_GOTO,
    TPI_CLICK_TO,
    TPI_CLICK_USE,
    TPI_AWAIT,
    TPI_EXPECT,
    TPI_PLAYER,
    TPI_VERBS
} tpi_verb;

typedef struct tpi_step {
    tpi_verb verb;
    tp_action action;
    int32_t numbers[TP_MAX_NUMBERS];
    int32_t amount; /* ticks, degrees, a goal or a player */
    tpi_what what, to;
    tpi_press press;
    char event[TPI_WORD_SIZE];
} tpi_step;

bool tpi_parse_step(const tp_game *game, tpi_text line, tpi_step *step, tp_error *error);

/* What stays as it is from step to step, for one player. */
typedef struct tpi_hand {
    tp_frame held;
    enum { TPI_POINTS_NOWHERE, TPI_POINTS_AT, TPI_POINTS_BY_ANGLE } points;
    tpi_spot spot;
    int32_t degrees;
} tpi_hand;

typedef struct tpi_tour {
    const char *name;
    tpi_tour_lines lines;
    bool playing;
    tpi_step step;
    int32_t ticks; /* that the step has taken */
    int32_t phase;
    tpi_progress progress;
    int player;
    tpi_hand hands[TP_MAX_PLAYERS];
    int chosen_count;
    tp_target chosen[TP_MAX_KINDS]; /* which one a kind alone has come to mean */
} tpi_tour;

typedef enum tpi_turn { TPI_DONE, TPI_TAKES_TICK, TPI_FAILED } tpi_turn;

/* Settles which thing is meant and where it is. With `to_use`, a kind alone means one that has a use. */
bool tpi_resolve_what(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot, tpi_what *what, bool to_use);

/* The steps that last until the body has got somewhere. */
tpi_turn tpi_play_goto(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot);
tpi_turn tpi_play_click_to(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot);
tpi_turn tpi_play_click_use(tpi_tour *tour, tpi_stage *stage, const tpi_pilot *pilot);

/* The text must outlast the tour. */
bool tpi_tour_start(tpi_tour *tour, const tp_game *game, const char *name, tpi_text text, tp_error *error);

/* Returns false when it has finished or failed. */
bool tpi_tour_play(tpi_tour *tour, tpi_stage *stage);

#endif
