/* A tour's text as steps, whatever the locale or the editor that saved it. */
#ifndef TICKPOINT_PLAYTEST_TOUR_PARSE_H
#define TICKPOINT_PLAYTEST_TOUR_PARSE_H

#include "playtest/script.h"

enum {
    TPI_TOUR_LIMIT = 4 << 20,
    TPI_SCRIPT_TICKS = 1000000, /* a tour or bot that plays longer has hung, unless --ticks says otherwise */
};

typedef struct tpi_tour_lines {
    tpi_text rest, line;
    int number;
} tpi_tour_lines;

bool tpi_start_tour_lines(tpi_tour_lines *lines, const char *text, size_t size, tp_error *error);
bool tpi_next_tour_line(tpi_tour_lines *lines);

/* Reads a decimal number of at most `limit` either way, as a whole count of 1/`scale`. */
bool tpi_read_decimal(const char *word, int32_t scale, int32_t limit, int32_t *number, tp_error *error);

/* What a tour calls WHAT: a fixed position, a thing, or the nearest of a kind. */
typedef struct tpi_what {
    bool given, nearest;
    tpi_spot spot;
} tpi_what;

typedef enum tpi_verb {
    TPI_VERB_BLANK,
    TPI_VERB_PRESS,
    TPI_VERB_HOLD,
    TPI_VERB_RELEASE,
    TPI_VERB_WAIT,
    TPI_VERB_POINT,
    TPI_VERB_AIM,
    TPI_VERB_CLICK,
    TPI_VERB_DRAG,
    TPI_VERB_COMMAND,
    TPI_VERB_GOTO,
    TPI_VERB_CLICK_TO,
    TPI_VERB_CLICK_USE,
    TPI_VERB_AWAIT,
    TPI_VERB_EXPECT,
    TPI_VERB_PLAYER,
    TPI_VERB_COUNT
} tpi_verb;

typedef struct tpi_step {
    tpi_verb verb;
    tp_action action;
    int32_t numbers[TP_MAX_NUMBERS];
    int32_t amount; /* ticks, degrees, a goal or a player */
    tpi_what what, to;
    tpi_click_style press;
    char event[TPI_WORD_SIZE];
} tpi_step;

bool tpi_parse_step(const tp_game *game, tpi_text line, tpi_step *step, tp_error *error);

#endif
