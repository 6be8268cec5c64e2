/* The game's own named values in a replay: its settings and the parts of its hashes. Both forms of replay check them
 * here, so that either converts to the other. The functions are inline because a shared core hides its private ones. */
#ifndef TICKPOINT_REPLAY_NAMED_VALUES_H
#define TICKPOINT_REPLAY_NAMED_VALUES_H

#include <string.h>

#include <tickpoint/replay.h>

#include "base/names.h"

typedef struct tpi_game_setting_text {
    char name[TP_NAME_SIZE], value[TP_GAME_SETTING_SIZE];
} tpi_game_setting_text;

typedef struct tpi_hash_part_names {
    int count;
    char names[TP_MAX_HASH_PARTS][TP_NAME_SIZE];
} tpi_hash_part_names;

/* Checks setting number `index`, and that none before it has its name, and copies it. */
static inline bool tpi_copy_game_setting(tpi_game_setting_text *copy, const tp_game_setting *settings, int index,
                                         tp_error *error) {
    const char *value = settings[index].value ? settings[index].value : "";
    size_t length = strlen(value);
    if (!tpi_copy_name(copy->name, settings[index].name, "a setting", error)) return false;
    for (int i = 0; i < index; i++) {
        if (!tpi_same_name(settings[i].name, copy->name)) continue;
        return tp_fail(error, TP_ERROR_INVALID, NULL, "there is already a setting named \"%s\"", copy->name);
    }
    if (length >= TP_GAME_SETTING_SIZE) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "the setting \"%s\" is past the limit of %d bytes", copy->name,
                       TP_GAME_SETTING_SIZE - 1);
    }
    if (!tpi_is_printable((tpi_text){value, length})) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the setting \"%s\" must be printable UTF-8", copy->name);
    }
    memcpy(copy->value, value, length + 1);
    return true;
}

/* Checks the name of one more part of a hash, and adds a copy. */
static inline bool tpi_add_hash_part_name(tpi_hash_part_names *list, const char *name, tp_error *error) {
    if (list->count == TP_MAX_HASH_PARTS) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d parts of a hash", TP_MAX_HASH_PARTS);
    }
    char *copy = list->names[list->count];
    if (!tpi_copy_name(copy, name, "a part of a hash", error)) return false;
    for (int i = 0; i < list->count; i++) {
        if (!tpi_same_name(copy, list->names[i])) continue;
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the hash already has a part named \"%s\"", copy);
    }
    list->count++;
    return true;
}

#endif
