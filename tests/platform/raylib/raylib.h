/* A stand-in for raylib, which no package at hand has: the calls that the adapter makes, answered from `made`. Like
 * raylib 5.5, it doesn't declare GetKeyName. */
#ifndef TICKPOINT_TEST_RAYLIB_H
#define TICKPOINT_TEST_RAYLIB_H

#include <stdbool.h>

#define RAYLIB_VERSION_MAJOR 5
#define RAYLIB_VERSION_MINOR 5

typedef struct Vector2 {
    float x, y;
} Vector2;

enum { KEY_SPACE = ' ', KEY_APOSTROPHE = '\'', KEY_GRAVE = '`', MOUSE_BUTTON_BACK = 6 };

typedef enum MouseCursor {
    MOUSE_CURSOR_IBEAM = 2,
    MOUSE_CURSOR_CROSSHAIR,
    MOUSE_CURSOR_POINTING_HAND,
    MOUSE_CURSOR_RESIZE_EW,
    MOUSE_CURSOR_RESIZE_NS,
    MOUSE_CURSOR_RESIZE_ALL = 9,
    MOUSE_CURSOR_NOT_ALLOWED
} MouseCursor;

typedef enum GamepadButton {
    GAMEPAD_BUTTON_LEFT_FACE_UP = 1,
    GAMEPAD_BUTTON_LEFT_FACE_RIGHT,
    GAMEPAD_BUTTON_LEFT_FACE_DOWN,
    GAMEPAD_BUTTON_LEFT_FACE_LEFT,
    GAMEPAD_BUTTON_RIGHT_FACE_UP,
    GAMEPAD_BUTTON_RIGHT_FACE_RIGHT,
    GAMEPAD_BUTTON_RIGHT_FACE_DOWN,
    GAMEPAD_BUTTON_RIGHT_FACE_LEFT,
    GAMEPAD_BUTTON_LEFT_TRIGGER_1,
    GAMEPAD_BUTTON_RIGHT_TRIGGER_1 = 11,
    GAMEPAD_BUTTON_MIDDLE_LEFT = 13,
    GAMEPAD_BUTTON_MIDDLE,
    GAMEPAD_BUTTON_MIDDLE_RIGHT,
    GAMEPAD_BUTTON_LEFT_THUMB,
    GAMEPAD_BUTTON_RIGHT_THUMB
} GamepadButton;

typedef struct made_raylib {
    const char *space_name; /* which tells the backend */
    int names_asked;
    bool unfocused, on_screen, disabled, hidden;
    int density, shape;
    int tapped_key, held_key, character;
    unsigned buttons;
    Vector2 mouse, mouse_scale, delta, wheel;
    bool pad_present;
    unsigned pad_buttons;
    float axes[6], rumble;
    char folder[1];
} made_raylib;

extern made_raylib made;

/* Empties a queue of one. */
static inline int made_take(int *queued) {
    int value = *queued;
    *queued = 0;
    return value;
}

/* clang-format off */
static inline bool IsWindowReady(void) { return true; }
static inline bool IsWindowFocused(void) { return !made.unfocused; }
static inline void *GetWindowHandle(void) { return &made; }
static inline const char *GetApplicationDirectory(void) { return made.folder; }
static inline int GetScreenWidth(void) { return 400; }
static inline int GetScreenHeight(void) { return 300; }
static inline int GetRenderWidth(void) { return 400 * made.density; }
static inline int GetRenderHeight(void) { return 300 * made.density; }
static inline Vector2 GetWindowPosition(void) { return (Vector2){0, 0}; }
static inline double GetTime(void) { return 0; }
static inline int GetKeyPressed(void) { return made_take(&made.tapped_key); }
static inline int GetCharPressed(void) { return made_take(&made.character); }
static inline bool IsKeyDown(int key) { return key == made.held_key; }
static inline bool IsMouseButtonDown(int button) { return made.buttons >> button & 1; }
static inline bool IsCursorOnScreen(void) { return made.on_screen; }
static inline Vector2 GetTouchPosition(int index) { return index == 0 ? made.mouse : (Vector2){-1, -1}; }
static inline Vector2 GetMouseDelta(void) { return made.delta; }
static inline Vector2 GetMouseWheelMoveV(void) { return made.wheel; }
static inline void SetMousePosition(int x, int y) { made.mouse = (Vector2){(float)x, (float)y}; }
static inline void SetMouseCursor(int shape) { made.shape = shape; }
static inline void HideCursor(void) { made.hidden = true; }
static inline void ShowCursor(void) { made.hidden = false; }
static inline void DisableCursor(void) { made.disabled = true; }
static inline void EnableCursor(void) { made.disabled = false; }
static inline bool IsGamepadAvailable(int pad) { return pad == 0 && made.pad_present; }
static inline const char *GetGamepadName(int pad) { return pad == 0 ? "Made pad" : ""; }
static inline bool IsGamepadButtonDown(int pad, int button) { return pad == 0 && made.pad_buttons >> button & 1; }
static inline float GetGamepadAxisMovement(int pad, int axis) { return pad == 0 ? made.axes[axis] : 0; }
/* clang-format on */

static inline Vector2 GetMousePosition(void) {
    return (Vector2){made.mouse.x * made.mouse_scale.x, made.mouse.y * made.mouse_scale.y};
}

static inline void SetGamepadVibration(int pad, float left, float right, float seconds) {
    (void)pad, (void)right, (void)seconds;
    made.rumble = left;
}

#endif
