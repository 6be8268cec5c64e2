/* Opening, reading and closing SDL's pads and joysticks. SDL2 and SDL3 differ here only in their names, so this comes
 * after the header of either. */
#ifndef TICKPOINT_PLATFORM_SDL_CONTROLLERS_H
#define TICKPOINT_PLATFORM_SDL_CONTROLLERS_H

#include "sdl_shared.h"

/* TPI_SDL gives a name as this SDL has it. SDL2 finds a device by an index, and SDL3 by its id. */
#if SDL_MAJOR_VERSION == 2
#define TPI_SDL(in_sdl2, in_sdl3) SDL_##in_sdl2
typedef int tpi_sdl_device;
#else
#define TPI_SDL(in_sdl2, in_sdl3) SDL_##in_sdl3
typedef SDL_JoystickID tpi_sdl_device;
#endif

static inline void tpi_sdl_read_pad(tpi_bridge *bridge, tpi_controller *pad) {
    tpi_pad_state state = {0};
    for (int i = 0; i < TP_PAD_BUTTON_COUNT; i++) {
        TPI_SDL(GameControllerButton, GamepadButton) button = i;
        tpi_sdl_set_button(&state, i, TPI_SDL(GameControllerGetButton, GetGamepadButton)(pad->handle, button));
    }
    for (int i = 0; i < TP_PAD_AXIS_COUNT; i++) {
        TPI_SDL(GameControllerAxis, GamepadAxis) axis = i;
        tpi_sdl_set_axis(&state, i, TPI_SDL(GameControllerGetAxis, GetGamepadAxis)(pad->handle, axis));
    }
    tpi_pad_send(bridge, pad, &state);
}

/* An axis reads 0 until the device first reports, which for a pedal is half pressed. No event tells of that report, so
 * each update looks for axes that aren't sent yet. */
static inline void tpi_sdl_read_new_axes(tpi_bridge *bridge, tpi_controller *joystick) {
    SDL_Joystick *handle = joystick->handle;
    for (int i = 0, count = TPI_SDL(JoystickNumAxes, GetNumJoystickAxes)(handle); i < count; i++) {
        if (i < TP_MAX_JOYSTICK_AXES && joystick->joystick_sent.axis_known[i]) continue;
        if (!TPI_SDL(JoystickGetAxisInitialState, GetJoystickAxisInitialState)(handle, i, NULL)) continue;
        tpi_joystick_axis(bridge, joystick, i, tpi_sdl_position(TPI_SDL(JoystickGetAxis, GetJoystickAxis)(handle, i)));
    }
}

static inline void tpi_sdl_read_joystick(tpi_bridge *bridge, tpi_controller *joystick) {
    SDL_Joystick *handle = joystick->handle;
    for (int i = 0; i < TPI_SDL(JoystickNumButtons, GetNumJoystickButtons)(handle); i++) {
        tpi_joystick_button(bridge, joystick, i, TPI_SDL(JoystickGetButton, GetJoystickButton)(handle, i));
    }
    for (int i = 0; i < TPI_SDL(JoystickNumHats, GetNumJoystickHats)(handle); i++) {
        tpi_joystick_hat(bridge, joystick, i, TPI_SDL(JoystickGetHat, GetJoystickHat)(handle, i));
    }
    tpi_sdl_read_new_axes(bridge, joystick);
}

/* Sends what is held already, which no event will tell. */
static inline void tpi_sdl_read_controller(tpi_bridge *bridge, tpi_controller *controller) {
    if (controller->connected) (controller->is_joystick ? tpi_sdl_read_joystick : tpi_sdl_read_pad)(bridge, controller);
}

/* A sensor that the game had switched on itself stays on. */
static inline void tpi_sdl_switch_sensors(tpi_controller *pad, bool on) {
    static const SDL_SensorType types[] = {SDL_SENSOR_GYRO, SDL_SENSOR_ACCEL};
    if (on == pad->senses) return;
    pad->senses = on;
    pad->gyro_stamp = 0;
    for (int i = 0; i < 2; i++) {
        bool is_off = TPI_SDL(GameControllerHasSensor, GamepadHasSensor)(pad->handle, types[i]) &&
                      !TPI_SDL(GameControllerIsSensorEnabled, GamepadSensorEnabled)(pad->handle, types[i]);
        if (on ? is_off : pad->sensor_switched_on[i]) {
            TPI_SDL(GameControllerSetSensorEnabled, SetGamepadSensorEnabled)(pad->handle, types[i], on);
        }
        pad->sensor_switched_on[i] = on && is_off;
    }
}

/* SDL's axes are ours, but it turns in radians. Both times are in nanoseconds: `stamp` is the sensor's own or 0, and
 * `heard_at` is SDL's, the last resort for a driver that knows neither that nor its rate. */
static inline void tpi_sdl_sensor(tpi_bridge *bridge, uint32_t device, int type, const float data[3], uint64_t stamp,
                                  uint64_t heard_at) {
    const float degrees_a_radian = 57.29578F, longest_gap = 0.25F;
    tpi_controller *pad = tpi_pad_find(bridge, device);
    if (!pad || !pad->senses) return;
    if (type == SDL_SENSOR_ACCEL) {
        tp_push(bridge->input,
                &(tp_event){.type = TP_EVENT_ACCELEROMETER, .sensor = {device, data[0], data[1], data[2]}});
    }
    if (type != SDL_SENSOR_GYRO) return;
    float rate = TPI_SDL(GameControllerGetSensorDataRate, GetGamepadSensorDataRate)(pad->handle, SDL_SENSOR_GYRO);
    if (!stamp && rate <= 0) stamp = heard_at;
    /* A turn didn't hold for the whole of a long gap, nor across a clock that has started again. */
    float seconds = (float)(stamp - pad->gyro_stamp) * 1e-9F;
    if (!pad->gyro_stamp || seconds > longest_gap) seconds = rate > 0 ? 1 / rate : 0;
    pad->gyro_stamp = stamp;
    tp_sensor_event turn = {device, data[0] * degrees_a_radian, data[1] * degrees_a_radian, data[2] * degrees_a_radian,
                            seconds};
    tp_push(bridge->input, &(tp_event){.type = TP_EVENT_GYRO, .sensor = turn});
}

static inline void tpi_sdl_update_controllers(tpi_bridge *bridge) {
    for (tpi_controller *each = bridge->controllers; each < bridge->controllers + TPI_MAX_CONTROLLERS; each++) {
        if (each->is_joystick) {
            tpi_sdl_read_new_axes(bridge, each);
        } else if (each->connected) {
            tpi_sdl_switch_sensors(each, bridge->applied.gyro);
        }
    }
}

static inline void tpi_sdl_close_handle(void *handle, bool is_joystick) {
    if (is_joystick) {
        TPI_SDL(JoystickClose, CloseJoystick)(handle);
    } else {
        TPI_SDL(GameControllerClose, CloseGamepad)(handle);
    }
}

static inline void tpi_sdl_close_controller(tpi_bridge *bridge, tpi_controller *controller) {
    if (!controller || !controller->connected) return;
    tpi_sdl_switch_sensors(controller, false);
    tpi_sdl_close_handle(controller->handle, controller->is_joystick);
    tpi_controller_disconnect(bridge, controller);
}

/* SDL lists every pad as a joystick too, and a joystick becomes a pad when the game adds a mapping for it. */
static inline void tpi_sdl_open_controller(tpi_bridge *bridge, tpi_sdl_device device, uint32_t id,
                                           tp_pad_family (*family_of)(void *pad)) {
    bool is_joystick = !TPI_SDL(IsGameController, IsGamepad)(device);
    tpi_controller *controller = tpi_controller_find(bridge, id);
    if (controller && controller->is_joystick == is_joystick) return;
    tpi_sdl_close_controller(bridge, controller);
    if (is_joystick && tpi_is_false_joystick(TPI_SDL(JoystickNameForIndex, GetJoystickNameForID)(device))) return;
    void *handle = is_joystick ? (void *)TPI_SDL(JoystickOpen, OpenJoystick)(device)
                               : (void *)TPI_SDL(GameControllerOpen, OpenGamepad)(device);
    if (!handle) return;
    char guid[33];
    TPI_SDL(JoystickGUID, GUID) model = TPI_SDL(JoystickGetDeviceGUID, GetJoystickGUIDForID)(device);
    TPI_SDL(JoystickGetGUIDString, GUIDToString)(model, guid, sizeof guid);
    const char *serial = is_joystick ? TPI_SDL(JoystickGetSerial, GetJoystickSerial)(handle)
                                     : TPI_SDL(GameControllerGetSerial, GetGamepadSerial)(handle);
    tp_pad_family family = is_joystick ? TP_FAMILY_XBOX : family_of(handle);
    controller = tpi_controller_connect(
        bridge, (tp_connect_event){id, tpi_controller_identity(guid, serial), family, is_joystick});
    if (!controller) {
        tpi_sdl_close_handle(handle, is_joystick);
        return;
    }
    controller->handle = handle;
    tpi_sdl_read_controller(bridge, controller);
}

#endif
