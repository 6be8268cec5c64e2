/* No joystick can be made for GLFW, so glfw_joystick.c replaces the functions that read one. */
#ifndef TICKPOINT_TEST_GLFW_JOYSTICK_H
#define TICKPOINT_TEST_GLFW_JOYSTICK_H

#include "fixture.h"

/* Plugs a wheel into a slot, works it and unplugs it. `step` updates the adapter and ticks. */
void check_made_joystick(const tp_input *input, void (*step)(void), int slot);

#endif
