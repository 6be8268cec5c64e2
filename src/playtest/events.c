#include "playtest/events.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/names.h"

enum { KEPT_FOR_NEW_NAMES = 128, MOST_LISTED = 5 };

void tp_emit(tp_events *events, const char *name, tp_target thing) {
    if (!events) return;
    bool crowded = events->count >= TPI_EVENT_TALLIES - KEPT_FOR_NEW_NAMES;
    for (tpi_tally *tally = events->tallies; tally < events->tallies + events->count; tally++) {
        bool fits = tp_same_target(tally->thing, thing) || (crowded && !tally->thing.kind.hash);
        if (fits && strncmp(tally->name, name, TP_NAME_SIZE - 1) == 0) {
            tally->count++;
            return;
        }
    }
    if (events->count == TPI_EVENT_TALLIES) return;
    tpi_tally *tally = &events->tallies[events->count++];
    *tally = (tpi_tally){.count = 1};
    if (!crowded) tally->thing = thing;
    snprintf(tally->name, sizeof tally->name, "%s", name);
}

void tp_emit_walk(tp_events *events, const tp_walk *walk) {
    if (walk->clicked) tp_emit(events, "clicked", walk->target);
    if (walk->arrived) tp_emit(events, "arrived", walk->target);
    if (walk->arrived && !walk->reached) tp_emit(events, "halted", walk->target);
    if (walk->use) tp_emit(events, "used", walk->target);
}

void tp_emit_grid_move(tp_events *events, const tp_grid_move *move) {
    tp_emit_walk(events, &(tp_walk){.clicked = move->clicked, .arrived = move->arrived, .reached = move->reached});
}

tpi_tally *tpi_find_event(tp_events *events, const char *name, tp_target thing, bool by_kind) {
    for (tpi_tally *tally = events->tallies; tally < events->tallies + events->count; tally++) {
        if (by_kind) thing.number = tally->thing.number;
        bool about_it = !thing.kind.hash || tp_same_target(tally->thing, thing);
        if (tally->count > tally->awaited && about_it && tpi_same_name(name, tally->name)) return tally;
    }
    return NULL;
}

void tpi_list_events(const tp_events *events, const tp_schema *schema, char *text, size_t size) {
    snprintf(text, size, "%s", events->count ? "" : "nothing");
    for (int i = 0; i < events->count && i < MOST_LISTED; i++) {
        const tpi_tally *tally = &events->tallies[i];
        char thing[TP_TARGET_NAME_SIZE], times[24] = "";
        bool named = tp_format_target(schema, tally->thing, thing);
        if (tally->count > 1) snprintf(times, sizeof times, " (%" PRIu32 " times)", tally->count);
        size_t used = strlen(text);
        snprintf(text + used, size - used, "%s%s%s%s%s", i ? ", " : "", tally->name, named ? " " : "", thing, times);
    }
    size_t used = strlen(text);
    if (events->count > MOST_LISTED) snprintf(text + used, size - used, " and %d more", events->count - MOST_LISTED);
}
