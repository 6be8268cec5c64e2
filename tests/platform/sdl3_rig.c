#include "sdl_rig.h"

#include <SDL3/SDL.h>
#include <tickpoint/sdl3.h>

static SDL_Window *windows[2];
static tp_sdl3 *platform;
static int pixels_per_point;

/* No display here has more pixels than points, so these take the place of SDL's own. */
bool SDL_GetWindowSizeInPixels(SDL_Window *window, int *w, int *h) {
    (void)window;
    *w = RIG_WIDTH * pixels_per_point;
    *h = RIG_HEIGHT * pixels_per_point;
    return true;
}

float SDL_GetWindowDisplayScale(SDL_Window *window) {
    (void)window;
    return (float)pixels_per_point;
}

void rig_open(int density) {
    pixels_per_point = density;
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                "0x1209/0x0001,0x1209/0x0002,0x1209/0x0003,0x054c/0x09cc,0x057e/0x2009");
    assert_true(SDL_Init(SDL_INIT_VIDEO));
    for (int i = 0; i < 2; i++) windows[i] = SDL_CreateWindow("rig", RIG_WIDTH, RIG_HEIGHT, 0);
    SDL_SetWindowPosition(windows[0], RIG_LEFT, RIG_TOP);
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_EVENT_FIRST, SDL_EVENT_LAST);
}

void rig_close(void) {
    SDL_Quit();
}

bool rig_attach(tp_input *input) {
    return (platform = tp_sdl3_attach(input, windows[0])) != NULL;
}

void rig_detach(void) {
    tp_sdl3_detach(platform);
    platform = NULL;
}

void rig_pump(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) tp_sdl3_event(platform, &event);
    tp_sdl3_update(platform);
}

static bool on_rumble(void *user, Uint16 low, Uint16 high) {
    rig_pad *pad = user;
    pad->low = low;
    pad->high = high;
    return true;
}

void rig_plug(rig_pad *pad, rig_model model) {
    assert_true(SDL_InitSubSystem(SDL_INIT_JOYSTICK));
    static const SDL_VirtualJoystickSensorDesc sensors[] = {{SDL_SENSOR_ACCEL, RIG_SENSOR_RATE},
                                                            {SDL_SENSOR_GYRO, RIG_SENSOR_RATE}};
    bool is_pad = !model.axes;
    SDL_JoystickID id = SDL_AttachVirtualJoystick(&(SDL_VirtualJoystickDesc){
        sizeof(SDL_VirtualJoystickDesc), is_pad ? SDL_JOYSTICK_TYPE_GAMEPAD : SDL_JOYSTICK_TYPE_WHEEL,
        .naxes = is_pad ? 6 : model.axes, .nbuttons = is_pad ? TP_PAD_BUTTON_COUNT : model.buttons, .nhats = model.hats,
        .nsensors = is_pad ? 2 : 0, .sensors = sensors, .vendor_id = model.vendor, .product_id = model.product,
        .name = model.name, .userdata = pad, .Rumble = on_rumble});
    *pad = (rig_pad){.joystick = SDL_OpenJoystick(id)};
    assert_non_null(pad->joystick);
}

void rig_unplug(rig_pad *pad) {
    SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad->joystick));
    SDL_CloseJoystick(pad->joystick);
}

void rig_pad_button(rig_pad *pad, int sdl_button, bool down) {
    SDL_SetJoystickVirtualButton(pad->joystick, sdl_button, down);
}

void rig_pad_axis(rig_pad *pad, int sdl_axis, int16_t value) {
    SDL_SetJoystickVirtualAxis(pad->joystick, sdl_axis, value);
}

void rig_hat(rig_pad *joystick, int hat, uint8_t directions) {
    SDL_SetJoystickVirtualHat(joystick->joystick, hat, directions);
}

void rig_add_mapping(rig_pad *joystick) {
    assert_true(SDL_SetGamepadMapping(SDL_GetJoystickID(joystick->joystick), "*,Mapped,a:b0,"));
}

void rig_sense(rig_pad *pad, int sensor, tp_vec3 sample, uint64_t microseconds) {
    const float data[] = {sample.x, sample.y, sample.z};
    assert_true(SDL_SendJoystickVirtualSensorData(pad->joystick, (SDL_SensorType)sensor, microseconds * 1000, data, 3));
}

static SDL_Gamepad *gamepad_of(const rig_pad *pad) {
    return SDL_GetGamepadFromID(SDL_GetJoystickID(pad->joystick));
}

bool rig_sensor_is_on(rig_pad *pad, int sensor) {
    return SDL_GamepadSensorEnabled(gamepad_of(pad), (SDL_SensorType)sensor);
}

void rig_switch_sensor_on(rig_pad *pad, int sensor) {
    assert_true(SDL_SetGamepadSensorEnabled(gamepad_of(pad), (SDL_SensorType)sensor, true));
}

/* Every event but a finger's has its window in the same place. */
static void push(SDL_EventType type, rig_source source, SDL_Event event) {
    event.type = type;
    event.window.windowID = SDL_GetWindowID(windows[source == RIG_OTHER_WINDOW]);
    SDL_PushEvent(&event);
}

void rig_focus(bool focused) {
    push(focused ? SDL_EVENT_WINDOW_FOCUS_GAINED : SDL_EVENT_WINDOW_FOCUS_LOST, RIG_REAL, (SDL_Event){0});
}

void rig_focus_other_window(bool focused) {
    push(focused ? SDL_EVENT_WINDOW_FOCUS_GAINED : SDL_EVENT_WINDOW_FOCUS_LOST, RIG_OTHER_WINDOW, (SDL_Event){0});
}

void rig_leave(void) {
    push(SDL_EVENT_WINDOW_MOUSE_LEAVE, RIG_REAL, (SDL_Event){0});
}

void rig_key(int scancode, bool down, bool repeat, rig_source source) {
    push(down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP, source,
         (SDL_Event){.key = {.scancode = (SDL_Scancode)scancode, .down = down, .repeat = repeat}});
}

void rig_back_key(void) {
    rig_key(SDL_SCANCODE_AC_BACK, true, false, RIG_REAL);
}

void rig_text(const char *text) {
    push(SDL_EVENT_TEXT_INPUT, RIG_REAL, (SDL_Event){.text = {.text = text}});
}

void rig_move(int x, int y, int dx, int dy, rig_source source) {
    SDL_MouseID mouse = source == RIG_MADE_UP ? SDL_TOUCH_MOUSEID : 0;
    push(SDL_EVENT_MOUSE_MOTION, source,
         (SDL_Event){.motion = {.which = mouse, .x = (float)x, .y = (float)y, .xrel = (float)dx, .yrel = (float)dy}});
}

/* A pen's, which must act as a mouse's. */
void rig_button(int sdl_button, bool down, int x, int y, rig_source source) {
    SDL_MouseID mouse = source == RIG_MADE_UP ? SDL_TOUCH_MOUSEID : SDL_PEN_MOUSEID;
    push(down ? SDL_EVENT_MOUSE_BUTTON_DOWN : SDL_EVENT_MOUSE_BUTTON_UP, source,
         (SDL_Event){
             .button = {.which = mouse, .button = (Uint8)sdl_button, .down = down, .x = (float)x, .y = (float)y}});
}

void rig_wheel(float x, float y) {
    push(SDL_EVENT_MOUSE_WHEEL, RIG_REAL, (SDL_Event){.wheel = {.x = x, .y = y}});
}

void rig_finger(tp_touch_phase phase, float x, float y, rig_source source) {
    static const SDL_EventType types[] = {SDL_EVENT_FINGER_DOWN, SDL_EVENT_FINGER_MOTION, SDL_EVENT_FINGER_UP};
    SDL_TouchID device = source == RIG_MADE_UP ? SDL_PEN_TOUCHID : 1;
    SDL_PushEvent(&(SDL_Event){.tfinger = {types[phase], .touchID = device, .fingerID = 7, .x = x, .y = y,
                                           .windowID = SDL_GetWindowID(windows[0])}});
}

int rig_settings(void) {
    SDL_WindowFlags flags = SDL_GetWindowFlags(windows[0]);
    return (SDL_CursorVisible() ? RIG_CURSOR_SHOWN : 0) | (SDL_TextInputActive(windows[0]) ? RIG_TEXT_INPUT : 0) |
           (flags & SDL_WINDOW_MOUSE_GRABBED ? RIG_GRAB : 0) |
           (flags & SDL_WINDOW_MOUSE_RELATIVE_MODE ? RIG_RELATIVE : 0) | (SDL_WasInit(SDL_INIT_GAMEPAD) ? RIG_PADS : 0);
}
