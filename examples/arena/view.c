/* The arena in a window: the camera, and the order of things. */
#include "view.h"

#include <math.h>

static const float usual_zoom = 30;

static bool open_screen(void *view, shell *sh, const void *game) {
    static const char *const files[PLAYERS] = {"bindings.json", "bindings2.json"};
    arena_screen *screen = view;
    screen->game = game;
    screen->camera_before = screen->camera = (camera){.zoom = usual_zoom};
    screen->effects.random = tp_random_start(1, 0);
    for (int player = 0; player < PLAYERS; player++) {
        char *path = screen->menus.saved_paths[player];
        if (!shell_saved_path(sh, files[player], path, PATH_SIZE)) path[0] = '\0';
    }
    menus_open(&screen->menus, shell_input(sh));
    return tp_input_error(shell_input(sh))->code == TP_OK;
}

static void close_screen(void *view, shell *sh) {
    (void)sh;
    menus_close(&((arena_screen *)view)->menus);
}

static bool control(void *view, shell *sh, tp_frame *frames) {
    (void)frames;
    arena_screen *screen = view;
    tp_input *input = shell_input(sh);
    seat_players(&screen->seats, input, &screen->game->actions);
    bool playing = menus_step(&screen->menus);
    if (screen->menus.quit) shell_quit(sh);
    tp_set_cursor(input, playing && tp_get_pointer(input).over_world ? TP_CURSOR_CROSSHAIR : TP_CURSOR_AUTO);
    return playing;
}

/* On the heroes, and far enough out to have them both. */
static camera wanted_camera(const arena_screen *screen) {
    const hero *heroes = screen->game->state.heroes;
    tp_vec2 first = in_units(heroes[0].at);
    tp_vec2 second = hero_stands(&heroes[1]) ? in_units(heroes[1].at) : first;
    if (!hero_stands(&heroes[0])) first = second;
    float fits = fminf(VIEW_WIDTH / (fabsf(first.x - second.x) + 9), VIEW_HEIGHT / (fabsf(first.y - second.y) + 8));
    return (camera){between(first, second, 0.5f), fminf(usual_zoom * powf(1.12f, screen->wheel_steps), fits)};
}

static void stepped(void *view, shell *sh, const tp_frame *frames) {
    arena_screen *screen = view;
    screen->before = screen->last;
    screen->last = screen->game->state;
    step_effects(&screen->effects, screen->game);
    rumble_players(shell_input(sh), screen->game);

    for (int player = 0; player < PLAYERS; player++)
        screen->wheel_steps += tp_axis_value(&frames[player], screen->game->actions.zoom);
    screen->wheel_steps = fminf(fmaxf(screen->wheel_steps, -4), 6);
    camera wanted = wanted_camera(screen);
    screen->camera_before = screen->camera;
    screen->camera.centre = between(screen->camera.centre, wanted.centre, 0.1f);
    screen->camera.zoom += (wanted.zoom - screen->camera.zoom) * 0.18f;
}

static tp_camera drawn_camera(const arena_screen *screen, float fraction) {
    tp_vec2 centre = between(screen->camera_before.centre, screen->camera.centre, fraction);
    float shake = screen->effects.shake;
    centre = polar(centre, shake * 400, shake);
    float zoom = screen->camera_before.zoom + (screen->camera.zoom - screen->camera_before.zoom) * fraction;
    return (tp_camera){.type = TP_CAMERA_2D, .centre = {centre.x, centre.y}, .zoom = zoom};
}

static void draw(void *view, shell *sh) {
    const arena_screen *screen = view;
    tp_vec2 size = shell_design_size(sh);
    tp_view picture = {.size = size, .camera = drawn_camera(screen, shell_get_time(sh).fraction)};
    /* A phone shows as much of the arena as a desktop does, in its own shape. */
    picture.camera.zoom *= sqrtf(size.x * size.y / (VIEW_WIDTH * VIEW_HEIGHT));
    draw_view(sh, 0, &picture, NULL, 0x111729ff);
    draw_in_world(sh);
    draw_world(sh, screen);
    draw_effects(sh, &screen->effects);
    draw_in_view(sh);
    if (screen->menus.screen != REBINDING) draw_hud(sh, screen, size);
    draw_menus(sh, &screen->menus, size);
}

const shell_view arena_view = {
    .title = "a twin-stick shooter",
    .size = sizeof(arena_screen),
    .open = open_screen,
    .control = control,
    .stepped = stepped,
    .draw = draw,
    .close = close_screen,
};
