/* What raylib and sokol_app took over from GLFW: its numbers for keys, and for raylib its wheel, controllers and
 * layouts. */
#ifndef TICKPOINT_PLATFORM_GLFW_SHARED_H
#define TICKPOINT_PLATFORM_GLFW_SHARED_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

enum { TPI_GLFW_KEYS = 349, TPI_GLFW_LABELLED_KEYS = 163 };

/* Returns a key's USB usage, or 0. */
static inline int tpi_glfw_usage(int key) {
    static const struct {
        short first, last, usage;
    } runs[] = {
        {'A', 'Z', 4},   {'1', '9', 30},   {'0', '0', 39}, {' ', ' ', 44},   {'-', '-', 45},
        {'=', '=', 46},  {'[', '[', 47},   {']', ']', 48}, {'\\', '\\', 49}, {';', ';', 51},
        {'`', '`', 53},  {'\'', '\'', 52}, {',', ',', 54}, {'.', '/', 55},

        {161, 161, 100}, /* the ISO key beside Z */
        {162, 162, 100}, /* the same key, on Windows */
        {256, 256, 41},  /* Escape */
        {257, 257, 40},  /* Enter */
        {258, 258, 43},  /* Tab */
        {259, 259, 42},  /* Backspace */
        {260, 260, 73},  /* Insert */
        {261, 261, 76},  /* Delete */
        {262, 265, 79},  /* the arrows */
        {266, 266, 75},  /* Page Up */
        {267, 267, 78},  /* Page Down */
        {268, 268, 74},  /* Home */
        {269, 269, 77},  /* End */
        {280, 280, 57},  /* Caps Lock */
        {281, 281, 71},  /* Scroll Lock */
        {282, 282, 83},  /* Num Lock */
        {283, 283, 70},  /* Print Screen */
        {284, 284, 72},  /* Pause */
        {290, 301, 58},  /* F1 to F12 */
        {302, 313, 104}, /* F13 to F24 */
        {320, 320, 98},  /* the numeric pad's 0 */
        {321, 329, 89},  /* its 1 to 9 */
        {330, 330, 99},  /* its decimal point */
        {331, 335, 84},  /* its operators and Enter */
        {336, 336, 103}, /* its equals sign */
        {340, 340, 225}, /* left Shift */
        {341, 341, 224}, /* left Ctrl */
        {342, 343, 226}, /* left Alt and Meta */
        {344, 344, 229}, /* right Shift */
        {345, 345, 228}, /* right Ctrl */
        {346, 347, 230}, /* right Alt and Meta */
        {348, 348, 101}, /* Menu */
    };
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        if (key >= runs[i].first && key <= runs[i].last) return runs[i].usage + key - runs[i].first;
    }
    return 0;
}

/* The axes are in our order, but down is positive and a trigger rests at -1. A trigger that the pad lacks, or hasn't
 * reported yet, reads 0, which would be half pulled. */
static inline void tpi_glfw_send_pad(tpi_bridge *bridge, tpi_controller *pad, uint32_t buttons, const float axes[6]) {
    tpi_pad_state state = {buttons, {axes[0], -axes[1], axes[2], -axes[3]}};
    for (int i = 0; i < 2; i++) {
        float trigger = axes[TP_PAD_TRIGGER_LEFT + i];
        pad->axes_moved |= (uint32_t)(trigger != 0) << i;
        state.axes[TP_PAD_TRIGGER_LEFT + i] = pad->axes_moved >> i & 1 ? (trigger + 1) / 2 : 0;
    }
    tpi_pad_send(bridge, pad, &state);
}

/* GLFW's own functions, which raylib's adapter has to find while it runs. */
typedef struct tpi_glfw_joysticks {
    int (*is_gamepad)(int slot);
    const char *(*name)(int slot), *(*guid)(int slot);
    const float *(*axes)(int slot, int *count);
    const unsigned char *(*buttons)(int slot, int *count), *(*hats)(int slot, int *count);
} tpi_glfw_joysticks;

enum { TPI_GLFW_SLOTS = 16 };

/* Returns false if a slot is empty or holds a pad. */
static inline bool tpi_glfw_read_joystick(tpi_bridge *bridge, const tpi_glfw_joysticks *glfw, int slot) {
    const char *name = glfw->is_gamepad(slot) ? NULL : glfw->name(slot);
    if (!name) return false;
    /* Each call may find the joystick gone and free what the last one returned, so the name is copied. */
    char kept_name[128];
    snprintf(kept_name, sizeof kept_name, "%s", name);
    tpi_controller *joystick = tpi_controller_poll(bridge, (uint32_t)slot, kept_name, glfw->guid(slot), true);
    if (!joystick) return true;
    int count = 0, hat_count = 0;
    const float *axes = glfw->axes(slot, &count);
    for (int i = 0; i < count; i++) tpi_joystick_axis(bridge, joystick, i, axes[i]);

    const unsigned char *hats = glfw->hats(slot, &hat_count);
    const unsigned char *buttons = glfw->buttons(slot, &count);
    if (!buttons) return true; /* it has gone, and its hats with it */
    for (int i = 0; i < hat_count; i++) tpi_joystick_hat(bridge, joystick, i, hats[i]);

    /* Unless the game has told it not to, which can't be asked, GLFW repeats each hat as four buttons after the real
     * ones. So one of the last buttons is real only if it is down while its direction isn't. */
    int first_repeat = count - 4 * hat_count;
    for (int i = 0; i < count && (i < first_repeat || i < TP_MAX_JOYSTICK_BUTTONS); i++) {
        int repeat = i - first_repeat;
        bool is_hat = repeat >= 0 && hats[repeat / 4] >> repeat % 4 & 1;
        tpi_joystick_button(bridge, joystick, i, buttons[i] && !is_hat);
    }
    return true;
}

/* Before 3.5, GLFW on Wayland gives only a tenth of the scrolled distance. A click of the wheel is a distance of 10
 * under GNOME and Weston, but 15 under sway and KDE. */
typedef enum tpi_glfw_wheel { TPI_WHEEL_CLICKS, TPI_WHEEL_DISTANCE, TPI_WHEEL_LONG_DISTANCE } tpi_glfw_wheel;

static inline tpi_glfw_wheel tpi_glfw_find_wheel(bool wayland, int major, int minor) {
    if (!wayland || major * 100 + minor >= 305) return TPI_WHEEL_CLICKS;
#ifdef __unix__
    const char *desktop = getenv("XDG_CURRENT_DESKTOP");
    if (getenv("SWAYSOCK") || (desktop && strstr(desktop, "KDE"))) return TPI_WHEEL_LONG_DISTANCE;
#endif
    return TPI_WHEEL_DISTANCE;
}

/* A whole click shows its own length on any desktop. Only a part of one, from a high-resolution wheel, doesn't. */
static inline float tpi_glfw_wheel_steps(double offset, tpi_glfw_wheel wheel) {
    double long_clicks = offset / 1.5;
    if (wheel == TPI_WHEEL_CLICKS) return (float)offset;
    if (long_clicks == (double)(int)long_clicks) return (float)long_clicks;
    return (float)(wheel == TPI_WHEEL_LONG_DISTANCE && offset != (double)(int)offset ? long_clicks : offset);
}

static inline void tpi_glfw_send_wheel(tpi_bridge *bridge, double left, double away, tpi_glfw_wheel wheel) {
    tpi_bridge_wheel(bridge, -tpi_glfw_wheel_steps(left, wheel), tpi_glfw_wheel_steps(away, wheel));
}

/* Nothing says when the layout changes, so it is read again every so many frames. */
enum { TPI_GLFW_LAYOUT_FRAMES = 30 };

#endif
