#include "sdl_rig.h"

#include <SDL.h>
#include <tickpoint/sdl2.h>

static SDL_Window *rig_window, *other_window;
static tp_sdl2 *platform;
static int pixels_per_point;
static bool sensor_is_on[RIG_GYRO + 1];

/* No display here has more pixels than points, so this takes the place of SDL's own. */
void SDL_GetWindowSizeInPixels(SDL_Window *window, int *w, int *h) {
    SDL_GetWindowSize(window, w, h);
    *w *= pixels_per_point;
    *h *= pixels_per_point;
}

void rig_open(int density) {
    pixels_per_point = density;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    /* Keeps out the real pads of whoever runs the tests. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT,
                "0x1209/0x0001,0x1209/0x0002,0x1209/0x0003,0x054c/0x09cc,0x057e/0x2009");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    SDL_StopTextInput();
    rig_window = SDL_CreateWindow("rig", RIG_LEFT, RIG_TOP, RIG_WIDTH, RIG_HEIGHT, SDL_WINDOW_HIDDEN);
    other_window = SDL_CreateWindow("other", 0, 0, 10, 10, SDL_WINDOW_HIDDEN);
}

void rig_close(void) {
    SDL_Quit();
    SDL_zeroa(sensor_is_on);
}

bool rig_attach(tp_input *input) {
    platform = tp_sdl2_attach(input, rig_window);
    return platform != NULL;
}

void rig_detach(void) {
    tp_sdl2_detach(platform);
    platform = NULL;
}

void rig_pump(void) {
    for (SDL_Event event; SDL_PollEvent(&event);) tp_sdl2_event(platform, &event);
    tp_sdl2_update(platform);
}

static int on_rumble(void *user, Uint16 low, Uint16 high) {
    *(rig_pad *)user = (rig_pad){((rig_pad *)user)->joystick, low, high};
    return 0;
}

void rig_plug(rig_pad *pad, rig_model model) {
    assert_int_equal(SDL_InitSubSystem(SDL_INIT_JOYSTICK), 0);
    bool is_pad = !model.axes;
    int index = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        SDL_VIRTUAL_JOYSTICK_DESC_VERSION, is_pad ? SDL_JOYSTICK_TYPE_GAMECONTROLLER : SDL_JOYSTICK_TYPE_WHEEL,
        .naxes = is_pad ? 6 : model.axes, .nbuttons = is_pad ? TP_PAD_BUTTON_COUNT : model.buttons, .nhats = model.hats,
        .vendor_id = model.vendor, .product_id = model.product, .name = model.name, .userdata = pad,
        .Rumble = on_rumble});
    *pad = (rig_pad){.joystick = SDL_JoystickOpen(index)};
    assert_non_null(pad->joystick);
}

void rig_unplug(rig_pad *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) != SDL_JoystickInstanceID(pad->joystick)) continue;
        SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(pad->joystick);
}

/* SDL2 maps no touchpad on a virtual pad, so its event is made. */
void rig_pad_button(rig_pad *pad, int sdl_button, bool down) {
    if (sdl_button == SDL_CONTROLLER_BUTTON_TOUCHPAD) {
        SDL_PushEvent(&(SDL_Event){.cbutton = {down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP, 0,
                                               SDL_JoystickInstanceID(pad->joystick), (Uint8)sdl_button, down}});
    }
    SDL_JoystickSetVirtualButton(pad->joystick, sdl_button, down);
}

void rig_pad_axis(rig_pad *pad, int sdl_axis, int16_t value) {
    SDL_JoystickSetVirtualAxis(pad->joystick, sdl_axis, value);
}

void rig_hat(rig_pad *joystick, int hat, uint8_t directions) {
    SDL_JoystickSetVirtualHat(joystick->joystick, hat, directions);
}

/* SDL 2.26 sends no event for a new mapping, as later versions do. */
void rig_add_mapping(rig_pad *joystick) {
    char mapping[64];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick->joystick), mapping, sizeof mapping);
    SDL_strlcat(mapping, ",Mapped,a:b0,", sizeof mapping);
    assert_true(SDL_GameControllerAddMapping(mapping) >= 0);
    SDL_PushEvent(&(SDL_Event){.type = SDL_CONTROLLERDEVICEADDED});
}

/* SDL2's virtual pads have no sensors, so these four take the place of SDL's own, for one pad. */
SDL_bool SDL_GameControllerHasSensor(SDL_GameController *gamecontroller, SDL_SensorType type) {
    return gamecontroller && (type == SDL_SENSOR_ACCEL || type == SDL_SENSOR_GYRO);
}

SDL_bool SDL_GameControllerIsSensorEnabled(SDL_GameController *gamecontroller, SDL_SensorType type) {
    return gamecontroller && sensor_is_on[type];
}

int SDL_GameControllerSetSensorEnabled(SDL_GameController *gamecontroller, SDL_SensorType type, SDL_bool enabled) {
    sensor_is_on[type] = enabled;
    return gamecontroller ? 0 : -1;
}

float SDL_GameControllerGetSensorDataRate(SDL_GameController *gamecontroller, SDL_SensorType type) {
    return SDL_GameControllerHasSensor(gamecontroller, type) ? RIG_SENSOR_RATE : 0;
}

void rig_sense(rig_pad *pad, int sensor, tp_vec3 sample, uint64_t microseconds) {
    if (!sensor_is_on[sensor]) return;
    SDL_PushEvent(&(SDL_Event){.csensor = {SDL_CONTROLLERSENSORUPDATE,
                                           0,
                                           SDL_JoystickInstanceID(pad->joystick),
                                           sensor,
                                           {sample.x, sample.y, sample.z},
                                           microseconds}});
}

bool rig_sensor_is_on(rig_pad *pad, int sensor) {
    return pad->joystick && sensor_is_on[sensor];
}

void rig_switch_sensor_on(rig_pad *pad, int sensor) {
    sensor_is_on[sensor] = pad->joystick != NULL;
}

static Uint32 window_of(rig_source source) {
    return SDL_GetWindowID(source == RIG_OTHER_WINDOW ? other_window : rig_window);
}

static Uint32 mouse_of(rig_source source) {
    return source == RIG_MADE_UP ? SDL_TOUCH_MOUSEID : 0;
}

static void push_window_event(Uint8 what, rig_source source) {
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, 0, window_of(source), what}});
}

void rig_focus(bool focused) {
    push_window_event(focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST, RIG_REAL);
}

void rig_focus_other_window(bool focused) {
    push_window_event(focused ? SDL_WINDOWEVENT_FOCUS_GAINED : SDL_WINDOWEVENT_FOCUS_LOST, RIG_OTHER_WINDOW);
}

void rig_leave(void) {
    push_window_event(SDL_WINDOWEVENT_LEAVE, RIG_REAL);
}

void rig_key(int scancode, bool down, bool repeat, rig_source source) {
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_KEYDOWN : SDL_KEYUP, 0, window_of(source), down, repeat,
                                       .keysym = {(SDL_Scancode)scancode}}});
}

void rig_back_key(void) {
    rig_key(SDL_SCANCODE_AC_BACK, true, false, RIG_REAL);
}

void rig_text(const char *text) {
    SDL_Event event = {.text = {SDL_TEXTINPUT, 0, window_of(RIG_REAL)}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    tp_sdl2_event(platform, &event);
}

void rig_move(int x, int y, int dx, int dy, rig_source source) {
    SDL_PushEvent(&(SDL_Event){.motion = {SDL_MOUSEMOTION, 0, window_of(source), mouse_of(source), 0, x, y, dx, dy}});
}

void rig_button(int sdl_button, bool down, int x, int y, rig_source source) {
    SDL_PushEvent(&(SDL_Event){.button = {down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP, 0, window_of(source),
                                          mouse_of(source), (Uint8)sdl_button, down, .x = x, .y = y}});
}

void rig_wheel(float x, float y) {
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, 0, window_of(RIG_REAL), .preciseX = x, .preciseY = y}});
}

void rig_finger(tp_touch_phase phase, float x, float y, rig_source source) {
    static const Uint32 types[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    SDL_TouchID device = source == RIG_MADE_UP ? SDL_MOUSE_TOUCHID : 1;
    SDL_PushEvent(&(SDL_Event){.tfinger = {types[phase], 0, device, 7, x, y, .windowID = window_of(source)}});
}

int rig_settings(void) {
    return (SDL_ShowCursor(SDL_QUERY) ? RIG_CURSOR_SHOWN : 0) | (SDL_IsTextInputActive() ? RIG_TEXT_INPUT : 0) |
           (SDL_GetWindowFlags(rig_window) & SDL_WINDOW_MOUSE_GRABBED ? RIG_GRAB : 0) |
           (SDL_GetRelativeMouseMode() ? RIG_RELATIVE : 0) | (SDL_WasInit(SDL_INIT_GAMECONTROLLER) ? RIG_PADS : 0) |
           (SDL_GetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS) ? RIG_HINT : 0);
}
