/* What the adapters' tests ask of an input. */
#ifndef TICKPOINT_TEST_PLATFORM_FIXTURE_H
#define TICKPOINT_TEST_PLATFORM_FIXTURE_H

#include "test.h"

#include <stdio.h>

#include <tickpoint/tickpoint.h>

/* A test between the file's own `set_up` and `tear_down`. */
#define RIGGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

#define assert_pair(pair, want_x, want_y)                                                                              \
    do {                                                                                                               \
        tp_vec2 got = (pair);                                                                                          \
        assert_float_equal(got.x, want_x, 1e-3);                                                                       \
        assert_float_equal(got.y, want_y, 1e-3);                                                                       \
    } while (0)

static inline tp_control control_named(const char *name) {
    tp_control control = tp_find_control(name, NULL);
    assert_int_not_equal(control.code, 0);
    return control;
}

static inline bool is_down(const tp_input *input, const char *name) {
    return tp_control_down(input, control_named(name));
}

static inline tp_vec2 value_of(const tp_input *input, const char *name) {
    return tp_control_value(input, control_named(name));
}

enum { LOG_SIZE = 256 };

/* A log whose user pointer is a buffer of LOG_SIZE, which keeps the last message. */
static inline void keep_message(void *user, const char *message) {
    snprintf(user, LOG_SIZE, "%s", message);
}

#endif
