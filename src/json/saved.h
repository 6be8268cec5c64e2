/* Saved bindings: the one reading of a file that loading and saving share, so that they agree on what is skipped. */
#ifndef TICKPOINT_JSON_SAVED_H
#define TICKPOINT_JSON_SAVED_H

#include "json/binding.h"

enum { TPI_SAVED_VERSION = 1 };

/* What the game can make of one action's entry. */
typedef struct tpi_saved_entry {
    tp_binding_list list; /* its action is null if the game has none of that name */
    int count;
    bool partial; /* something in it was skipped */
    bool usable;  /* otherwise the action keeps its declared bindings */
} tpi_saved_entry;

/* Checks the form of a whole file, and returns the object of its entries, or NULL. */
json_t *tpi_saved_entries(const tp_input *input, json_t *json, tp_error *error);

/* Reads an entry of a file that has passed that check. What is skipped goes to `log`, which may be NULL. */
tpi_saved_entry tpi_read_saved_entry(const tp_input *input, void *at, const tp_log *log, const char *file_name);

/* The game's actions and then its local ones, as one list. */
enum { TPI_ALL_ACTIONS = 2 * TP_MAX_ACTIONS };

static inline int tpi_action_index(tp_action action) {
    return (action.local ? TP_MAX_ACTIONS : 0) + action.id - 1;
}

/* Returns NULL where that list has a gap. */
const tp_action_info *tpi_action_at(const tp_input *input, int index);

#endif
