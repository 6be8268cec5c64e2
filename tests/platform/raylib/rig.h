/* The adapter on the stand-in for raylib. Each test of it is a program of its own, with one backend or none linked. */
#ifndef TICKPOINT_TEST_RAYLIB_RIG_H
#define TICKPOINT_TEST_RAYLIB_RIG_H

#include "platform/fixture.h"

#include <raylib.h>
#include <tickpoint/raylib.h>

/* What GetKeyName calls the space bar on each backend. */
#define ON_GLFW NULL
#define ON_SDL "Space"
#define ON_ANOTHER ""

extern tp_input *input;
extern char logged[LOG_SIZE];

void rig_attach(const char *backend);
void rig_detach(void);
tp_frame rig_step(void);
int rig_tear_down(void **state);

#define RAYLIB_TEST(test) cmocka_unit_test_teardown(test, rig_tear_down)

#endif
