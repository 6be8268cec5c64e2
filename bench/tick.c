/* A whole tick: push its events, resolve, and read 48 buttons and 16 axes, beside a bare hand-written resolver. */
#include <stdio.h>
#include <stdlib.h>

#include <tickpoint/tickpoint.h>

#include "bare_resolver.h"
#include "bench.h"

/* Of a tick's events, these many are keys going down or up, and the rest are motion. */
enum { KEY_EVENTS = 4, FIRST_KEY = 4, KEY_AXES = BARE_AXES - 2, KEYS = BARE_BUTTONS + 2 * KEY_AXES };

typedef struct answers {
    uint64_t buttons;
    float axes[BARE_AXES];
} answers;

typedef struct tick_race {
    int ticks, events_a_tick;
    tp_event *events;
    tp_random random;
    bool is_down[KEYS];
    tp_input *input;
    tp_button_action buttons[BARE_BUTTONS];
    tp_axis_action axes[BARE_AXES];
    bare_resolver bare;
    answers *ours, *theirs;
} tick_race;

static const char *key_name(int key, char name[TP_NAME_SIZE]) {
    return tp_control_name(tp_event_control(&(tp_event){.type = TP_EVENT_KEY, .key = {.usage = (uint8_t)key}}), name);
}

static void bind_both_sides(tick_race *race) {
    char name[16], negative[TP_NAME_SIZE], positive[TP_NAME_SIZE];
    int key = FIRST_KEY;
    for (int i = 0; i < BARE_BUTTONS; i++, key++) {
        snprintf(name, sizeof name, "button %d", i);
        tp_action_desc desc = {.name = name, .bindings = {{.control = key_name(key, positive)}}};
        race->buttons[i] = tp_add_button(race->input, &desc);
        race->bare.button_bindings[i] = (uint8_t)key;
    }
    for (int i = 0; i < BARE_AXES; i++, key += 2) {
        snprintf(name, sizeof name, "axis %d", i);
        tp_binding binding = {.negative = key_name(key, negative), .positive = key_name(key + 1, positive)};
        race->bare.axis_bindings[i] = (bare_axis_binding){(uint8_t)key, (uint8_t)(key + 1)};
        if (i >= KEY_AXES) {
            binding = (tp_binding){.control = i == KEY_AXES ? "mouse.motion.x" : "mouse.motion.y"};
            race->bare.axis_bindings[i] = (bare_axis_binding){(uint8_t)(i - KEY_AXES), 0};
        }
        race->axes[i] = tp_add_axis(race->input, &(tp_action_desc){.name = name, .bindings = {binding}});
    }
    bench_require(tp_input_error(race->input)->code == TP_OK, tp_input_error(race->input));
}

/* No key changes twice in a tick, since the bare resolver would lose that press. */
static void deal_events(void *user) {
    tick_race *race = user;
    int spacing = race->events_a_tick / KEY_EVENTS;
    for (int tick = 0; tick < race->ticks; tick++) {
        int key = tp_random_between(&race->random, 0, KEYS - 1);
        for (int i = 0; i < race->events_a_tick; i++) {
            tp_event *event = &race->events[tick * race->events_a_tick + i];
            *event = (tp_event){.type = TP_EVENT_MOTION};
            event->motion.x = (float)tp_random_between(&race->random, -5, 5);
            event->motion.y = (float)tp_random_between(&race->random, -5, 5);
            if (i % spacing != spacing - 1) continue;
            key = (key + tp_random_between(&race->random, 1, KEYS / KEY_EVENTS)) % KEYS;
            race->is_down[key] = !race->is_down[key];
            *event = (tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)(FIRST_KEY + key), race->is_down[key], false}};
        }
    }
}

static void tick_ours(void *user) {
    tick_race *race = user;
    const tp_event *event = race->events;
    for (answers *read = race->ours; read < race->ours + race->ticks; read++) {
        for (const tp_event *end = event + race->events_a_tick; event < end; event++) tp_push(race->input, event);
        tp_frame frame = tp_tick(race->input);
        uint64_t buttons = 0;
        for (int i = 0; i < BARE_BUTTONS; i++) buttons = buttons * 2 + tp_pressed(&frame, race->buttons[i]);
        read->buttons = buttons;
        for (int i = 0; i < BARE_AXES; i++) read->axes[i] = tp_axis_value(&frame, race->axes[i]);
    }
}

static void tick_theirs(void *user) {
    tick_race *race = user;
    const tp_event *event = race->events;
    for (answers *read = race->theirs; read < race->theirs + race->ticks; read++) {
        for (const tp_event *end = event + race->events_a_tick; event < end; event++) {
            if (event->type == TP_EVENT_MOTION) {
                bare_motion(&race->bare, event->motion.x, event->motion.y);
            } else {
                bare_key(&race->bare, event->key.usage, event->key.down);
            }
        }
        bare_tick(&race->bare);
        uint64_t buttons = 0;
        for (int i = 0; i < BARE_BUTTONS; i++) buttons = buttons * 2 + bare_pressed(&race->bare, i);
        read->buttons = buttons;
        for (int i = 0; i < BARE_AXES; i++) read->axes[i] = bare_axis(&race->bare, i);
    }
}

static bool ticks_agree(void *user) {
    const tick_race *race = user;
    bool same = true;
    for (int tick = 0; tick < race->ticks; tick++) {
        same &= race->ours[tick].buttons == race->theirs[tick].buttons;
        for (int i = 0; i < BARE_AXES; i++) same &= race->ours[tick].axes[i] == race->theirs[tick].axes[i];
    }
    return same;
}

static void race_with(bench_run *run, int events_a_tick, const char *size) {
    /* Few enough ticks that the events are still in the cache, as a game's are. */
    tick_race race = {.ticks = 16000 / events_a_tick, .events_a_tick = events_a_tick, .input = tp_input_create(NULL)};
    bench_require(race.input != NULL, &(tp_error){.message = "out of memory"});
    race.events = bench_allocate((size_t)race.ticks * (size_t)events_a_tick, sizeof(tp_event));
    race.ours = bench_allocate((size_t)race.ticks * 2, sizeof(answers));
    race.theirs = race.ours + race.ticks;
    bind_both_sides(&race);
    bench_measure(run, &(bench_race){.size = size,
                                     .peer = "a bare resolver",
                                     .target = 0.5,
                                     .operations = race.ticks,
                                     .rounds = 301,
                                     .user = &race,
                                     .before = deal_events,
                                     .ours = tick_ours,
                                     .theirs = tick_theirs,
                                     .agree = ticks_agree});
    tp_input_destroy(race.input);
    free(race.events);
    free(race.ours);
}

void bench_tick(bench_run *run) {
    race_with(run, 8, "8 events");
    race_with(run, 133, "133 events");
}
