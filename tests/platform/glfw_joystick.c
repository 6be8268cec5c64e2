#include "glfw_joystick.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static int made_slot = -1;
static const char *made_name;
static float axes[2];
static unsigned char buttons[8], hat;

const char *glfwGetJoystickName(int jid) {
    return jid == made_slot ? made_name : NULL;
}

const char *glfwGetJoystickGUID(int jid) {
    (void)jid;
    return "03000000091200000200000011010000";
}

const float *glfwGetJoystickAxes(int jid, int *count) {
    *count = jid == made_slot ? 2 : 0;
    return axes;
}

const unsigned char *glfwGetJoystickButtons(int jid, int *count) {
    *count = jid == made_slot ? (int)sizeof buttons : 0;
    return buttons;
}

const unsigned char *glfwGetJoystickHats(int jid, int *count) {
    *count = jid == made_slot;
    return &hat;
}

void check_made_joystick(const tp_input *input, void (*step)(void), int slot) {
    made_slot = slot;
    made_name = "Wireless Controller Motion Sensors";
    step();
    assert_false(tp_get_joystick(input, 1).connected);

    /* As GLFW has it by default, the last four buttons repeat the hat. */
    made_name = "Wheel";
    axes[1] = 1;
    hat = GLFW_HAT_RIGHT;
    buttons[3] = buttons[5] = GLFW_PRESS;
    step();
    assert_true(tp_get_joystick(input, 1).connected && !tp_get_pad(input, 1).connected);
    assert_pair(value_of(input, "joy.axis2"), 1, 0);
    assert_true(is_down(input, "joy.button4") && is_down(input, "joy.hat1.right") && !is_down(input, "joy.button6"));

    /* With GLFW_JOYSTICK_HAT_BUTTONS off, they are real. */
    hat = GLFW_HAT_CENTERED;
    step();
    assert_true(is_down(input, "joy.button6") && !is_down(input, "joy.hat1.right"));

    made_slot = -1;
    step();
    assert_false(tp_get_joystick(input, 1).connected || is_down(input, "joy.button4"));
}
