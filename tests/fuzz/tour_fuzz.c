/* A tour is sound, or is refused with a place and a cause. */
#include "fuzz.h"

#include <tickpoint/playtest.h>

static void start(void *user, uint64_t seed) {
    *(uint64_t *)user = seed;
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    *(uint64_t *)user += frames->held[0];
    tp_emit(events, "talked", frames->target);
}

static uint64_t hash(const void *user) {
    return *(const uint64_t *)user;
}

static tp_goal goal(const void *user, int index) {
    return (tp_goal){.name = index ? NULL : "say hello", .done = hash(user) > 9};
}

static tp_world world(const void *user) {
    (void)user;
    return (tp_world){0};
}

static tp_body body(const void *user, int player) {
    return (tp_body){.at = {(int32_t)(hash(user) % 99), player}};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const tp_place places[] = {{"clearing", {64, 64}}, {0}};
    static const char *const events[] = {"talked", NULL};
    uint64_t state = 0;
    tp_game game = {"fuzz",         sample_schema(), &state,           start,           step, hash, .goal = goal,
                    .world = world, .body = body,    .places = places, .events = events};
    tp_error error;
    if (!tp_check_tour(&game, "input", text_of(data, size).start, size, &error)) require_explained(&error);
    return 0;
}
