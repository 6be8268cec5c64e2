/* A whole tick of a shooter's map: push its events, resolve, and read 40 actions, beside a hand-written resolver. */
#include <stdio.h>
#include <stdlib.h>

#include <tickpoint/tickpoint.h>

#include "bare_resolver.h"
#include "bench.h"

/* Of the buttons, this many each are chords, holds, and in the higher context. The first 12 are on the pad too. */
enum { EACH_KIND = 4, ON_THE_PAD = 12, FIRST_KEY = 30, MOST_PLAYERS = 4, TICKS = 1000 };

/* In a tick each player moves both sticks and works one button, and the mouse moves twice. */
enum { EVENTS_A_PLAYER = 5, MOUSE_EVENTS = 2 };

typedef struct answers {
    uint64_t pressed;
    float numbers[BARE_NUMBERS];
} answers;

typedef struct tick_race {
    int players, events_a_tick;
    tp_event *events;
    tp_random random;
    tp_event down[MOST_PLAYERS]; /* the latest press of each player, to let go of */
    bool is_down[MOST_PLAYERS], ctrl;
    tp_input *input;
    tp_button_action buttons[BARE_BUTTONS];
    tp_vec2_action move, look;
    tp_axis_action triggers[2];
    bare_binding bindings[BARE_BUTTONS];
    bare_player bare[MOST_PLAYERS];
    answers *ours, *theirs;
} tick_race;

static tp_event key_event(int usage, bool down) {
    return (tp_event){.type = TP_EVENT_KEY, .key = {(uint8_t)usage, down, false}};
}

static tp_event pad_event(int player, int button) {
    return (tp_event){.type = TP_EVENT_PAD_BUTTON, .pad_button = {(uint32_t)player, (tp_pad_button)button, true}};
}

static void bind_button(tick_race *race, int index) {
    int kind = (BARE_BUTTONS - 1 - index) / EACH_KIND;
    bare_binding *bare = &race->bindings[index];
    *bare = (bare_binding){.key = (uint8_t)(FIRST_KEY + (kind == 2 ? index % EACH_KIND : index)),
                           .pad_button = (uint8_t)(index < ON_THE_PAD ? index : BARE_NO_BUTTON),
                           .with_ctrl = kind == 0,
                           .hold = kind == 1 ? 2 : 0,
                           .in_car = kind == 2,
                           .key_is_taken = index < EACH_KIND};
    char name[16], key[TP_NAME_SIZE], chord[2 * TP_NAME_SIZE], pad[TP_NAME_SIZE];
    tp_event on_key = key_event(bare->key, true), on_pad = pad_event(0, bare->pad_button);
    snprintf(name, sizeof name, "button %d", index);
    snprintf(chord, sizeof chord, "%s%s", bare->with_ctrl ? "key.ctrl+" : "",
             tp_control_name(tp_event_control(&on_key), key));
    tp_action_desc desc = {
        .name = name, .context = bare->in_car ? "car" : NULL, .bindings = {{.control = chord, .hold = bare->hold}}};
    if (index < ON_THE_PAD) desc.bindings[1].control = tp_control_name(tp_event_control(&on_pad), pad);
    race->buttons[index] = tp_add_button(race->input, &desc);
}

static void bind_both_sides(tick_race *race) {
    tp_input *input = race->input;
    tp_set_context(input, tp_add_context(input, &(tp_context_desc){.name = "car"}), true);
    for (int i = 0; i < BARE_BUTTONS; i++) bind_button(race, i);
    tp_binding wasd = {.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"};
    race->move =
        tp_add_vec2(input, &(tp_action_desc){.name = "move", .bindings = {wasd, {.control = "pad.stick_left"}}});
    race->look = tp_add_vec2(
        input,
        &(tp_action_desc){.name = "look", .bindings = {{.control = "mouse.motion"}, {.control = "pad.stick_right"}}});
    race->triggers[0] =
        tp_add_axis(input, &(tp_action_desc){.name = "brake", .bindings = {{.control = "pad.trigger_left"}}});
    race->triggers[1] =
        tp_add_axis(input, &(tp_action_desc){.name = "gas", .bindings = {{.control = "pad.trigger_right"}}});
    bench_require(tp_input_error(input)->code == TP_OK, tp_input_error(input));
    for (int player = 0; player < race->players; player++) {
        tp_push(input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {.device = (uint32_t)player}});
        tp_devices desk = player ? 0 : TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE;
        tp_set_devices(input, player, desk | (tp_devices)TP_DEVICE_PAD1 << player);
    }
}

/* Presses a button, or lets go of the last. Only one changes in a tick, since the bare resolver would lose a second. */
static tp_event deal_button(tick_race *race, int player) {
    static const int moving[] = {BARE_W, BARE_A, BARE_S, BARE_D};
    int draw = tp_random_between(&race->random, 0, player ? ON_THE_PAD - 1 : 2 * BARE_BUTTONS);
    tp_event *last = &race->down[player];
    if (!player && draw % 9 == 0) return key_event(BARE_CTRL, race->ctrl = !race->ctrl);
    race->is_down[player] = !race->is_down[player];
    if (!race->is_down[player]) return tp_control_event(tp_event_control(last), 0, (uint32_t)player);
    if (draw < ON_THE_PAD) return *last = pad_event(player, draw);
    return *last = key_event(draw < BARE_BUTTONS ? moving[draw % 4] : race->bindings[draw % BARE_BUTTONS].key, true);
}

static void deal_events(void *user) {
    tick_race *race = user;
    tp_event *event = race->events;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < MOUSE_EVENTS; i++) {
            *event = (tp_event){.type = TP_EVENT_MOTION};
            event->motion.x = (float)tp_random_between(&race->random, -5, 5);
            event++->motion.y = (float)tp_random_between(&race->random, -5, 5);
        }
        for (int player = 0; player < race->players; player++) {
            for (int axis = 0; axis < EVENTS_A_PLAYER - 1; axis++) {
                /* A thumb sweeps, and doesn't jump from side to side. */
                float value = 0.7F * sinf((float)(tick + 40 * player) / 30 + (float)axis);
                *event++ =
                    (tp_event){.type = TP_EVENT_PAD_AXIS, .pad_axis = {(uint32_t)player, (tp_pad_axis)axis, value}};
            }
            *event++ = deal_button(race, player);
        }
    }
}

static void tick_ours(void *user) {
    tick_race *race = user;
    const tp_event *event = race->events;
    answers *read = race->ours;
    for (int tick = 0; tick < TICKS; tick++) {
        for (const tp_event *end = event + race->events_a_tick; event < end; event++) tp_push(race->input, event);
        tp_tick(race->input);
        for (int player = 0; player < race->players; player++) {
            const tp_frame *frame = tp_player_frame(race->input, player);
            uint64_t pressed = 0;
            for (int i = 0; i < BARE_BUTTONS; i++) pressed = pressed * 2 + tp_pressed(frame, race->buttons[i]);
            tp_vec2 move = tp_vec2_value(frame, race->move), look = tp_vec2_value(frame, race->look);
            *read++ = (answers){pressed,
                                {move.x, move.y, look.x, look.y, tp_axis_value(frame, race->triggers[0]),
                                 tp_axis_value(frame, race->triggers[1])}};
        }
    }
}

static void tick_theirs(void *user) {
    tick_race *race = user;
    const tp_event *event = race->events;
    answers *read = race->theirs;
    for (int tick = 0; tick < TICKS; tick++) {
        for (const tp_event *end = event + race->events_a_tick; event < end; event++) bare_event(race->bare, event);
        for (bare_player *player = race->bare; player < race->bare + race->players; player++, read++) {
            bare_tick(player, race->bindings);
            uint64_t pressed = 0;
            for (int i = 0; i < BARE_BUTTONS; i++) pressed = pressed * 2 + bare_pressed(player, i);
            read->pressed = pressed;
            for (int i = 0; i < BARE_NUMBERS; i++) read->numbers[i] = player->numbers[i];
        }
    }
}

static bool ticks_agree(void *user) {
    const tick_race *race = user;
    bool same = true;
    for (int n = 0; n < TICKS * race->players; n++) {
        same &= race->ours[n].pressed == race->theirs[n].pressed;
        for (int i = 0; i < BARE_NUMBERS; i++) {
            same &= fabsf(race->ours[n].numbers[i] - race->theirs[n].numbers[i]) <= 1.0F / TP_VALUE_ONE;
        }
    }
    return same;
}

static void race_with(bench_run *run, int players, const char *size) {
    tick_race race = {.players = players,
                      .events_a_tick = MOUSE_EVENTS + players * EVENTS_A_PLAYER,
                      .input = tp_input_create(&(tp_input_desc){.players = players})};
    bench_require(race.input != NULL, &(tp_error){.message = "out of memory"});
    race.events = bench_allocate((size_t)race.events_a_tick * TICKS, sizeof(tp_event));
    race.ours = bench_allocate((size_t)players * TICKS, sizeof(answers));
    race.theirs = bench_allocate((size_t)players * TICKS, sizeof(answers));
    bind_both_sides(&race);
    bench_measure(run, &(bench_race){.size = size,
                                     .peer = "a hand-written resolver",
                                     .operations = TICKS,
                                     .rounds = 301,
                                     .user = &race,
                                     .before = deal_events,
                                     .ours = tick_ours,
                                     .theirs = tick_theirs,
                                     .agree = ticks_agree});
    tp_input_destroy(race.input);
    free(race.events);
    free(race.ours);
    free(race.theirs);
}

void bench_tick(bench_run *run) {
    race_with(run, 1, "1 player");
    race_with(run, MOST_PLAYERS, "4 players");
}
