/* What SDL2 and SDL3 have in common: both number their buttons and axes alike, under different names. */
#ifndef TICKPOINT_PLATFORM_SDL_SHARED_H
#define TICKPOINT_PLATFORM_SDL_SHARED_H

#include "bridge.h"

/* In a browser SDL reports a lock as soon as it is asked for, and still does once Escape has ended it. */
#ifdef __EMSCRIPTEN__
#include <emscripten/html5.h>

enum { TPI_SDL_LOCK_ANSWERS_LATER = 1 };

static inline void tpi_sdl_update(tpi_bridge *bridge) {
    EmscriptenPointerlockChangeEvent status;
    tpi_bridge_update(bridge);
    bool known = emscripten_get_pointerlock_status(&status) == EMSCRIPTEN_RESULT_SUCCESS;
    tpi_bridge_poll_lock(bridge, known && status.isActive);
}
#else
enum { TPI_SDL_LOCK_ANSWERS_LATER = 0 };

static inline void tpi_sdl_update(tpi_bridge *bridge) {
    tpi_bridge_update(bridge);
}
#endif

/* Android's Back key has no place on a keyboard, and players expect it to do what Escape does. */
static inline void tpi_sdl_key(tpi_bridge *bridge, int scancode, int back_scancode, bool down, bool repeat) {
    enum { ESCAPE = 41 };
    tpi_bridge_key(bridge, scancode == back_scancode ? ESCAPE : scancode, down, repeat);
}

/* SDL counts the middle button before the right one. */
static inline int tpi_sdl_mouse_button(int button) {
    return button == 2 ? TP_MOUSE_MIDDLE : button == 3 ? TP_MOUSE_RIGHT : button;
}

static inline void tpi_sdl_set_button(tpi_pad_state *state, int button, bool down) {
    static const tp_pad_button in_sdl_order[TP_PAD_BUTTON_COUNT] = {
        TP_PAD_A,
        TP_PAD_B,
        TP_PAD_X,
        TP_PAD_Y,
        TP_PAD_BACK,
        TP_PAD_GUIDE,
        TP_PAD_START,
        TP_PAD_STICK_LEFT_PRESS,
        TP_PAD_STICK_RIGHT_PRESS,
        TP_PAD_SHOULDER_LEFT,
        TP_PAD_SHOULDER_RIGHT,
        TP_PAD_DPAD_UP,
        TP_PAD_DPAD_DOWN,
        TP_PAD_DPAD_LEFT,
        TP_PAD_DPAD_RIGHT,
        TP_PAD_MISC,
        TP_PAD_PADDLE1,
        TP_PAD_PADDLE2,
        TP_PAD_PADDLE3,
        TP_PAD_PADDLE4,
        TP_PAD_TOUCHPAD,
    };
    if (button >= TP_PAD_BUTTON_COUNT) return;
    uint32_t bit = 1U << in_sdl_order[button];
    state->buttons = down ? state->buttons | bit : state->buttons & ~bit;
}

static inline float tpi_sdl_position(int value) {
    return value < -INT16_MAX ? -1 : value > INT16_MAX ? 1 : (float)value / INT16_MAX;
}

/* The axes are in the same order as ours, but down is positive. */
static inline void tpi_sdl_set_axis(tpi_pad_state *state, int axis, int value) {
    if (axis >= TP_PAD_AXIS_COUNT) return;
    state->axes[axis] = tpi_sdl_position(axis == TP_PAD_LEFT_Y || axis == TP_PAD_RIGHT_Y ? -value : value);
}

static inline void tpi_sdl_pad_button(tpi_bridge *bridge, uint32_t device, int button, bool down) {
    tpi_controller *pad = tpi_pad_find(bridge, device);
    if (!pad) return;
    tpi_pad_state state = pad->sent;
    tpi_sdl_set_button(&state, button, down);
    tpi_pad_send(bridge, pad, &state);
}

static inline void tpi_sdl_pad_axis(tpi_bridge *bridge, uint32_t device, int axis, int value) {
    tpi_controller *pad = tpi_pad_find(bridge, device);
    if (!pad) return;
    tpi_pad_state state = pad->sent;
    tpi_sdl_set_axis(&state, axis, value);
    tpi_pad_send(bridge, pad, &state);
}

/* SDL moves its hidden cursor during a lock, and on leaving it for `next` would show it wherever it has got to. */
static inline bool tpi_sdl_cursor_has_strayed(const tpi_bridge *bridge, tp_lock next) {
    return bridge->lock == TP_LOCK_LOCKED && next != TP_LOCK_LOCKED && bridge->focused && bridge->inside;
}

static inline uint16_t tpi_sdl_motor(float strength) {
    return (uint16_t)(strength * UINT16_MAX);
}

/* SDL takes a length of 0 to mean for ever, and runs for 65,535 ms at most. */
static inline uint32_t tpi_sdl_milliseconds(float seconds) {
    return seconds >= 65 ? UINT16_MAX : seconds > 0.001F ? (uint32_t)(seconds * 1000) : 1;
}

#endif
