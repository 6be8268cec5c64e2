/* What cubes draws, and the lock. */
#include <math.h>

#include "mesh.h"
#include "orbit.h"
#include "widgets.h"

enum { SIDE = 7 };

static const rgba night = 0x141a2eff;
static const float spacing = 1.5f;

typedef struct cubes_screen {
    const cubes *game;
    tp_context locked;
    model scenery;
} cubes_screen;

static point3 foot(int index) {
    int column = index % SIDE - SIDE / 2;
    int row = index / SIDE - SIDE / 2;
    return (point3){(float)column * spacing, 0, (float)row * spacing};
}

static void add_stack(mesh *into, point3 at) {
    float out = hypotf(at.x, at.z) / spacing;
    int floors = out < 0.5f ? 4 : out < 1.2f ? 3 : out < 2.3f ? 2 : 1;
    const rgba colours[] = {rgba_mix(0x3fc1f0ff, 0x7d6bffff, (at.x + at.z) / 12 + 0.5f), 0xe263c8ff, 0xff8c66ff,
                            0xffd75eff};
    for (int level = 0; level < floors; level++)
        mesh_box(into, (pose){.at = {at.x, (float)level * 1.06f, at.z}, .yaw = (float)level * 0.14f}, colours[level]);
}

static bool open_screen(void *view, shell *sh, const void *game) {
    cubes_screen *screen = view;
    screen->game = game;
    screen->locked = tp_find_context(shell_input(sh), "locked", NULL);
    mesh scenery = {0};
    for (int i = 0; i < SIDE * SIDE; i++) add_stack(&scenery, foot(i));
    mesh_cylinder(&scenery, (pose){.at = {0, -0.5f, 0}, .size = {16.5f, 0.5f, 16.5f}}, 96, 0x38436bff);
    screen->scenery = model_create(sh, &scenery);
    return screen->scenery.count > 0;
}

/* Both follow what the platform gave and not what was asked, since it may refuse a lock or take one away. */
static bool control(void *view, shell *sh, tp_frame *frames) {
    (void)frames;
    const cubes_screen *screen = view;
    tp_input *input = shell_input(sh);
    bool caught = tp_get_mouse(input).lock != TP_LOCK_FREE;
    if (tp_pressed(tp_local_frame(input, 0), screen->game->lock))
        tp_request_lock(input, caught ? TP_LOCK_FREE : TP_LOCK_LOCKED);
    tp_set_context(input, screen->locked, caught);
    return true;
}

/* The camera of the last tick, moved on by what the next one will bring. */
static tp_camera peeked_camera(const cubes *game, shell *sh) {
    tp_input *input = shell_input(sh);
    tp_vec2 drag = tp_peek_ahead(input, 0, game->drag.action, shell_get_time(sh).fraction);
    tp_vec2 turn = tp_peek(input, 0, game->turn.action);
    orbit now = orbit_moved(game->camera, (tp_ivec2){tp_to_value(drag.x + turn.x), tp_to_value(drag.y + turn.y)},
                            tp_to_value(tp_peek(input, 0, game->approach.action).x));

    const double radians = DRAW_TURN / 360.0 / TP_VALUE_ONE;
    double distance = (double)now.distance / TP_VALUE_ONE;
    double out = distance * cos(now.pitch * radians);
    return (tp_camera){
        .type = TP_CAMERA_PERSPECTIVE,
        .eye = {out * sin(now.yaw * radians), distance * sin(now.pitch * radians), out * cos(now.yaw * radians)},
        .fov = 45,
        .near_plane = 0.5,
        .far_plane = 100,
    };
}

static void draw_help(shell *sh, const cubes *game) {
    static const char *const locks[] = {"", "  ·  confined", "  ·  locked"};
    if (shell_by_touch(sh)) {
        const ui_hint gestures[] = {{.key = "Drag", .text = "Orbit"}, {.key = "Pinch", .text = "Closer and further"}};
        ui_hints(sh, (tp_vec2){12, 28}, TEXT_LEFT, gestures, 2);
        return;
    }
    tp_mouse mouse = tp_peek_mouse(shell_input(sh));
    const ui_hint hints[] = {
        {.key = mouse.lock ? "Move" : "Drag", .text = "Orbit"},
        {.key = "Wheel", .text = "Closer and further"},
        {game->lock.action, mouse.lock ? "Free the cursor" : "Lock the cursor"},
    };
    ui_hints(sh, (tp_vec2){12, 28}, TEXT_LEFT, hints, 3);
    text_style style = {.size = 15, .colour = ui_get_theme(sh)->faint};
    if (tp_get_pad(shell_input(sh), 1).connected)
        draw_text(sh, (tp_vec2){19, 82}, style, "Push the right stick, or turn a pad that has a gyro");
    if (mouse.known)
        draw_text(sh, (tp_vec2){19, 58}, style, "Cursor at %.0f, %.0f%s%s", mouse.position.x, mouse.position.y,
                  mouse.inside ? "" : "  ·  outside", locks[mouse.lock]);
    else
        draw_text(sh, (tp_vec2){19, 58}, style, "Cursor not seen yet");
}

static void draw(void *view, shell *sh) {
    const cubes_screen *screen = view;
    tp_view picture = {.size = shell_design_size(sh), .fit = TP_FIT_EXPAND, .camera = peeked_camera(screen->game, sh)};
    if (picture.size.x < picture.size.y) picture.camera.fov *= 1.5; /* so that all the cubes fit on an upright phone */
    draw_view(sh, 0, &picture, NULL, night);
    draw_lighting(sh, &(lighting){.towards_sun = {-0.35f, 0.8f, 0.5f},
                                  .sun = 0x8c8270ff,
                                  .sky = 0x9ca2b8ff,
                                  .bounce = 0x686884ff,
                                  .fog = night,
                                  .fog_start = 14,
                                  .fog_end = 60});
    draw_model(sh, screen->scenery, (pose){0}, 0);
    for (int i = 0; i < SIDE * SIDE; i++) draw_blob(sh, foot(i), 1.05f, 0x0a0d1c90);
    draw_ground_ring(sh, (point3){0}, 7.9f, 0.06f, 0x8b9bffa0);
    draw_help(sh, screen->game);
}

const shell_view cubes_view = {
    .title = "mouse look with no lag",
    .size = sizeof(cubes_screen),
    .open = open_screen,
    .control = control,
    .draw = draw,
};
