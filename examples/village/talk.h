/* Who the villagers are, and what they say. */
#ifndef VILLAGE_TALK_H
#define VILLAGE_TALK_H

#include "village.h"

enum { MOST_CHOICES = 3 };

typedef struct choice {
    const char *text;
    int next; /* the line that it leads to, or 0 for goodbye */
} choice;

/* The first choice always moves the story on. A line with no choices ends the talk. */
typedef struct line {
    const char *text;
    choice choices[MOST_CHOICES];
    uint32_t deed; /* done on hearing it */
    news news;     /* and then reported */
} line;

typedef struct person {
    const char *name, *trade;
} person;

extern const person people[BODY_COUNT];

/* Returns what is being said, or NULL if the state names no line. */
const line *talk_line(const village *game);

int talk_choice_count(const line *said);
void talk_begin(village *game, int speaker);

/* Takes a choice, or goes on from a line that has none. */
void talk_answer(village *game, int row);

#endif
