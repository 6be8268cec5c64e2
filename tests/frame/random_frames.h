/* A schema with every type of action, and seeded frames that use every field. */
#ifndef TICKPOINT_TEST_RANDOM_FRAMES_H
#define TICKPOINT_TEST_RANDOM_FRAMES_H

#include "test.h"

#include <stdio.h>

#include <tickpoint/pack.h>

static inline tp_action add_action(tp_schema *schema, const char *name, tp_type type) {
    tp_action action = tp_schema_add_action(schema, &(tp_action_info){.name = name, .type = type}, NULL);
    assert_true(action.id);
    return action;
}

static inline tp_action action_named(const tp_schema *schema, const char *name) {
    return tp_schema_find_action(schema, name, NULL)->action;
}

/* With `full`, it is filled to the limits of actions and numbers. */
static inline tp_schema *varied_schema(bool full) {
    tp_schema *schema = tp_schema_create(NULL, NULL);
    tp_schema_set_pointer(schema, &(tp_pointer_desc){.aim = true, .click = TP_CLICK_USE, .hover = true, .drag = true});
    add_action(schema, "move", TP_TYPE_VEC2);
    add_action(schema, "fire", TP_TYPE_BUTTON);
    add_action(schema, "look", TP_TYPE_VEC2);
    add_action(schema, "cursor", TP_TYPE_POSITION);
    const tp_action_info more[] = {
        {.name = "throttle", .type = TP_TYPE_AXIS, .default_value = {512}},
        {.name = "läuft", .type = TP_TYPE_BUTTON, .default_value = {TP_VALUE_ONE}},
        {.name = "tilt", .type = TP_TYPE_CUSTOM, .type_name = "vec3", .count = 3, .default_value = {0, -1024, 7}},
    };
    for (int i = 0; i < 3; i++) assert_true(tp_schema_add_action(schema, &more[i], NULL).id);
    for (int i = 7; full && i < TP_MAX_ACTIONS; i++) {
        char name[TP_NAME_SIZE];
        snprintf(name, sizeof name, "action with a long name, number %d", i);
        add_action(schema, name, i < 7 + 49 ? TP_TYPE_AXIS : TP_TYPE_BUTTON);
    }
    const char *kinds[] = {"villager", "prop:berry", "choose"};
    for (int i = 0; i < 3; i++) tp_schema_add_kind(schema, kinds[i], NULL);
    return schema;
}

static inline bool one_in(tp_random *random, int32_t count) {
    return tp_random_between(random, 1, count) == 1;
}

/* Small, large and at the limit are all likely. */
static inline int32_t random_number(tp_random *random, int32_t limit) {
    if (one_in(random, 8)) return one_in(random, 2) ? limit : -limit;
    int32_t range = limit >> tp_random_between(random, 0, 24);
    return tp_random_between(random, -range, range);
}

static inline tp_point random_point(tp_random *random) {
    int32_t x = random_number(random, TP_WORLD_MAX * TP_POINT_ONE);
    return (tp_point){x, random_number(random, TP_WORLD_MAX * TP_POINT_ONE)};
}

static inline tp_target random_target(tp_random *random, const tp_schema *schema) {
    if (one_in(random, 4)) return (tp_target){0};
    tp_kind kind = tp_kind_named(tp_schema_kind_name(schema, tp_random_between(random, 0, 2)));
    uint32_t number = tp_random_next(random);
    return (tp_target){kind, number >> tp_random_between(random, 0, 31)};
}

static inline void change_gesture(tp_random *random, const tp_schema *schema, tp_frame *frame) {
    frame->drag = (uint8_t)tp_random_between(random, TP_DRAG_NONE, TP_DRAG_CANCEL);
    frame->click = !frame->drag && one_in(random, 2);
    bool on = frame->click || frame->drag;
    frame->drag_from = frame->drag ? random_point(random) : (tp_point){0};
    frame->target = on ? random_target(random, schema) : (tp_target){0};
    frame->button = (uint8_t)(on ? tp_random_between(random, 1, 255) : 0);
    frame->count = (uint8_t)(on ? tp_random_between(random, 1, 255) : 0);
    frame->modifiers = (uint8_t)(on ? tp_random_between(random, 0, 15) : 0);
}

/* Changes each part of a frame one time in `rarity`. */
static inline void change_frame(tp_random *random, const tp_schema *schema, tp_frame *frame, int32_t rarity) {
    if (!one_in(random, 10)) tp_frame_follow(frame, frame);
    for (int i = 0; i < tp_schema_action_count(schema); i++) {
        const tp_action_info *info = tp_schema_action(schema, i);
        if (one_in(random, rarity)) tp_frame_hold(frame, info->action, !tp_action_held(frame, info->action));
        if (info->count && one_in(random, rarity)) frame->fleeting ^= (uint64_t)1 << info->action.slot;
        for (int n = 0; n < info->count; n++) {
            if (!one_in(random, rarity)) continue;
            frame->values[info->action.slot + n] = random_number(random, TP_VALUE_MAX * TP_VALUE_ONE);
        }
    }
    if (one_in(random, rarity)) {
        frame->has_point = !one_in(random, 4);
        frame->point = frame->has_point ? random_point(random) : (tp_point){0};
    }
    if (one_in(random, rarity)) change_gesture(random, schema, frame);
    if (one_in(random, rarity)) frame->hover = random_target(random, schema);
    if (one_in(random, rarity)) frame->command = random_target(random, schema);
    if (one_in(random, rarity)) frame->absent = !frame->absent;
    if (one_in(random, rarity)) {
        uint8_t bytes[TP_MAX_ATTACHED];
        for (size_t i = 0; i < sizeof bytes; i++) bytes[i] = (uint8_t)tp_random_next(random);
        tp_frame_attach(frame, bytes, sizeof bytes >> tp_random_between(random, 0, 9));
    }
}

#endif
