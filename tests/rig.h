/* Short ways to send an input events and to check what its ticks give. */
#ifndef TICKPOINT_TEST_RIG_H
#define TICKPOINT_TEST_RIG_H

#include "test.h"

#include <stdio.h>

#include <tickpoint/tickpoint.h>

#define BUTTON(input, ...) declared(tp_add_button(input, &(tp_action_desc){.name = __VA_ARGS__}).action)
#define AXIS(input, ...) declared(tp_add_axis(input, &(tp_action_desc){.name = __VA_ARGS__}).action)
#define VEC2(input, ...) declared(tp_add_vec2(input, &(tp_action_desc){.name = __VA_ARGS__}).action)
#define CONTEXT(input, ...) tp_add_context(input, &(tp_context_desc){.name = __VA_ARGS__})
#define INPUT(...) tp_input_create(&(tp_input_desc){__VA_ARGS__})
#define WASD .up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"

enum { PAD = 7, OTHER_PAD = 3 };

/* Lets a test declare an action and ignore its handle. */
static inline tp_action declared(tp_action action) {
    return action;
}

static inline void set_on(tp_input *input, uint32_t device, const char *control, float value) {
    tp_event event = tp_control_event(tp_find_control(control, NULL), value, device);
    assert_int_not_equal(event.type, TP_EVENT_NONE);
    tp_push(input, &event);
}

static inline void set(tp_input *input, const char *control, float value) {
    set_on(input, PAD, control, value);
}

static inline void down(tp_input *input, const char *control) {
    set(input, control, 1);
}

static inline void up(tp_input *input, const char *control) {
    set(input, control, 0);
}

static inline void tap(tp_input *input, const char *control) {
    down(input, control);
    up(input, control);
}

static inline void plug(tp_input *input, uint32_t device) {
    tp_push(input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {.device = device}});
}

static inline void unplug(tp_input *input, uint32_t device) {
    tp_push(input, &(tp_event){.type = TP_EVENT_DISCONNECT, .connect = {.device = device}});
}

static inline void cursor(tp_input *input, float x, float y) {
    tp_push(input, &(tp_event){.type = TP_EVENT_CURSOR, .cursor = {.window = {x, y}}});
}

static inline void motion(tp_input *input, float x, float y) {
    tp_push(input, &(tp_event){.type = TP_EVENT_MOTION, .motion = {x, y}});
}

static inline void wheel(tp_input *input, float lines) {
    tp_push(input, &(tp_event){.type = TP_EVENT_WHEEL, .wheel = {.y = lines}});
}

static inline void focus(tp_input *input, bool focused) {
    tp_push(input, &(tp_event){.type = TP_EVENT_FOCUS, .focused = focused});
}

static inline void touch(tp_input *input, tp_touch_phase phase, uint32_t id, float x, float y) {
    tp_push(input, &(tp_event){.type = TP_EVENT_TOUCH, .touch = {phase, id, {x, y}}});
}

static inline void tap_at(tp_input *input, uint32_t id, float x, float y) {
    touch(input, TP_TOUCH_BEGIN, id, x, y);
    touch(input, TP_TOUCH_END, id, x + 2, y);
}

/* For a `tp_log` whose user is 200 bytes, which get the latest message. */
static inline void keep_message(void *user, const char *message) {
    snprintf(user, 200, "%s", message);
}

static inline const tp_frame *frame_with(const tp_input *input, int player, tp_action action) {
    return action.local ? tp_local_frame(input, player) : tp_player_frame(input, player);
}

/* P for pressed, H for held, R for released, and a dot for none of them. */
static inline char edge_for(const tp_input *input, int player, tp_action action) {
    const tp_frame *frame = frame_with(input, player, action);
    if (tp_action_held(frame, action)) return tp_action_pressed(frame, action) ? 'P' : 'H';
    return tp_action_released(frame, action) ? 'R' : '.';
}

static inline char edge(const tp_input *input, tp_action action) {
    return edge_for(input, 0, action);
}

static inline const char *run_ticks(tp_input *input, tp_action action, size_t ticks, char *edges) {
    for (size_t i = 0; i < ticks; i++) {
        tp_tick(input);
        edges[i] = edge(input, action);
    }
    return edges;
}

static inline float number(const tp_input *input, tp_action action, int index) {
    return (float)frame_with(input, 0, action)->values[action.slot + index] / TP_VALUE_ONE;
}

/* Runs a tick for each letter of `edges`. */
#define assert_ticks(input, action, edges)                                                                             \
    assert_string_equal(run_ticks(input, action, strlen(edges), (char[128]){0}), edges)

#define assert_axis(input, action, x) assert_float_equal(number(input, action, 0), x, 0.6F / TP_VALUE_ONE)

#define assert_vec2(input, action, x, y)                                                                               \
    assert_axis(input, action, x);                                                                                     \
    assert_float_equal(number(input, action, 1), y, 0.6F / TP_VALUE_ONE)

#define assert_point(at, wanted_x, wanted_y)                                                                           \
    assert_float_equal((float)(at).x / TP_POINT_ONE, wanted_x, 0.5F / TP_POINT_ONE);                                   \
    assert_float_equal((float)(at).y / TP_POINT_ONE, wanted_y, 0.5F / TP_POINT_ONE)

/* Every test ends with this, so a declaration that failed unseen is caught too. */
#define finish(input)                                                                                                  \
    assert_string_equal(tp_input_error(input)->message, "");                                                           \
    tp_input_destroy(input)

#endif
