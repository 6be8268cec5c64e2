/* One window on SDL's dummy driver, with an adapter, virtual pads and made events. SDL2 and SDL3 each have a rig, so
 * that the same tests keep both. */
#ifndef TICKPOINT_TEST_SDL_RIG_H
#define TICKPOINT_TEST_SDL_RIG_H

#include "fixture.h"

enum { RIG_WIDTH = 400, RIG_HEIGHT = 300, RIG_LEFT = 30, RIG_TOP = 40 };

/* Where a made event claims to come from. */
typedef enum rig_source { RIG_REAL, RIG_MADE_UP, RIG_OTHER_WINDOW } rig_source;

typedef struct rig_model {
    const char *name;
    uint16_t vendor, product;
    uint16_t buttons, axes, hats; /* of a joystick; a pad leaves them out */
} rig_model;

typedef struct rig_pad {
    void *joystick;
    uint16_t low, high; /* the motors */
} rig_pad;

/* `density` is the pixels in a point. */
void rig_open(int density);
void rig_close(void);
bool rig_attach(tp_input *input);
void rig_detach(void);

/* Ends a test that opened the rig and attached `input`. Returns 0, as a `tear_down` does. */
static inline int rig_finish(tp_input *input) {
    rig_detach();
    tp_input_destroy(input);
    rig_close();
    return 0;
}

/* Gives the adapter every queued event, and applies the requests. */
void rig_pump(void);

void rig_plug(rig_pad *pad, rig_model model);
void rig_unplug(rig_pad *pad);
void rig_pad_button(rig_pad *pad, int sdl_button, bool down);
void rig_pad_axis(rig_pad *pad, int sdl_axis, int16_t value);

void rig_hat(rig_pad *joystick, int hat, uint8_t directions);
void rig_add_mapping(rig_pad *joystick);

/* A pad has both sensors, at RIG_SENSOR_RATE samples a second. A sample is lost unless its sensor is on. */
enum { RIG_ACCELEROMETER = 1, RIG_GYRO = 2, RIG_SENSOR_RATE = 250 };
void rig_sense(rig_pad *pad, int sensor, tp_vec3 sample, uint64_t microseconds);
bool rig_sensor_is_on(rig_pad *pad, int sensor);
void rig_switch_sensor_on(rig_pad *pad, int sensor);

void rig_focus(bool focused);
void rig_focus_other_window(bool focused);
void rig_leave(void);
void rig_key(int scancode, bool down, bool repeat, rig_source source);
void rig_back_key(void);
void rig_text(const char *text);
void rig_move(int x, int y, int dx, int dy, rig_source source);
void rig_button(int sdl_button, bool down, int x, int y, rig_source source);
void rig_wheel(float x, float y);
void rig_finger(tp_touch_phase phase, float x, float y, rig_source source);

/* A bit for each setting of SDL's that an adapter may change. */
enum { RIG_CURSOR_SHOWN = 1, RIG_TEXT_INPUT = 2, RIG_GRAB = 4, RIG_RELATIVE = 8, RIG_PADS = 16, RIG_HINT = 32 };
int rig_settings(void);

#endif
