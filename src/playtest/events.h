/* The events since a script last acted, as a count for each name and thing, so that a long wait loses none. */
#ifndef TICKPOINT_PLAYTEST_EVENTS_H
#define TICKPOINT_PLAYTEST_EVENTS_H

#include <tickpoint/playtest.h>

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

#endif
