#include "rig.h"

made_raylib made;
tp_input *input;
char logged[LOG_SIZE];
static tp_raylib *platform;

/* A shared raylib 5.5 doesn't export it. */
#ifndef SHARED_RAYLIB
const char *GetKeyName(int key);

/* The layout is French. */
const char *GetKeyName(int key) {
    made.names_asked++;
    return key == KEY_SPACE ? made.space_name : key == 'W' ? "z" : NULL;
}
#endif

void rig_attach(const char *backend) {
    made = (made_raylib){.space_name = backend, .density = 1, .mouse_scale = {1, 1}, .axes = {0, 0, 0, 0, -1, -1}};
    logged[0] = 0;
    input = tp_input_create(&(tp_input_desc){.pointer = {.click = TP_CLICK_SELECT}, .log = {keep_message, logged}});
    platform = tp_raylib_attach(input);
    assert_non_null(platform);
}

void rig_detach(void) {
    tp_raylib_detach(platform);
    platform = NULL;
}

tp_frame rig_step(void) {
    if (platform) tp_raylib_update(platform);
    return tp_tick(input);
}

int rig_tear_down(void **state) {
    (void)state;
    rig_detach();
    tp_input_destroy(input);
    return made.disabled || made.hidden;
}
