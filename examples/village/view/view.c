/* The camera, what the pointer can hit, and the order of drawing. */
#include "view.h"

#include <math.h>

#include <tickpoint/json.h>

#include "../actions.h"

static const ui_theme parchment = {
    .panel = 0xfff6e2f8,
    .edge = 0xd8bd90ff,
    .text = 0x4a3428ff,
    .faint = 0x93795fff,
    .accent = 0xc8553aff,
    .on_accent = 0xfffaf0ff,
    .backdrop = 0x2c1c4048,
    .radius = 10,
};

point3 view_ground(const view *seen, tp_point at) {
    return land_point(&seen->ground, (float)at.x / TP_POINT_ONE, (float)at.y / TP_POINT_ONE);
}

tp_vec2 view_above(const view *seen, point3 foot, float height) {
    return tp_project(seen->viewport, (tp_dvec3){foot.x, foot.y + height, foot.z}).at;
}

rgba view_tint(const view *seen, tp_target thing) {
    if (!tp_same_target(thing, seen->usable) && !tp_same_target(thing, seen->hover)) return 0;
    return rgba_fade(0xfff2b0ff, 0.24F + 0.07F * (float)sin(shell_get_time(seen->sh).now * 5));
}

void view_notify(view *seen, const char *notice) {
    seen->notice = notice;
    seen->notice_time = shell_get_time(seen->sh).now;
}

static bool build_land(view *seen) {
    if (!land_shape(&seen->ground)) return false;
    mesh whole = {0};
    for (int y = -LAND_MARGIN; y < MAP_HEIGHT + LAND_MARGIN; y++) {
        for (int x = -LAND_MARGIN; x < MAP_WIDTH + LAND_MARGIN; x++) {
            add_nature(&whole, &seen->ground, x, y);
            add_building(&whole, &seen->ground, x, y);
        }
    }
    bool painted = land_paint(&seen->ground, &whole);
    return patches_create(&seen->ground, seen->sh, &whole) && painted;
}

/* Ahead of the hero unless a panel covers the foot of the view, and never so near the map's edge that the land's end
 * would show. */
static point3 wanted_focus(const view *seen) {
    point3 hero = seen->figures[HERO].at;
    uint32_t shown = seen->game->state.screen;
    float lead = shown == SCREEN_PLAY || shown == SCREEN_BASKET || shown == SCREEN_PAUSE ? 4 : 0;
    float inset = 12 * (1 - seen->closeness);
    return (point3){fminf(fmaxf(hero.x, inset), MAP_WIDTH - inset), hero.y,
                    fminf(fmaxf(hero.z - lead, 7), MAP_HEIGHT - 5)};
}

static void keep_controls(view *seen, bool loading) {
    tp_input *input = shell_input(seen->sh);
    char path[1024];
    tp_error error;
    if (!shell_saved_path(seen->sh, "bindings.json", path, sizeof path)) return;
    if (loading ? tp_load_bindings(input, 0, path, &error) : tp_save_bindings(input, 0, path, &error)) return;
    tp_log_write(&tp_input_settings(input)->log, "%s: %s", error.place, error.message);
    view_notify(seen, loading ? "Your controls didn't load" : "Your controls weren't saved");
}

static bool open_view(void *user, shell *sh, const void *game) {
    view *seen = user;
    seen->game = game;
    seen->sh = sh;
    seen->things = tp_things_create(NULL, NULL);
    seen->controls = tp_screen_create(shell_input(sh), &(tp_screen_desc){.open = {"key.f1", "pad.stick_right.press"}});
    if (!seen->things || !seen->controls || !build_land(seen)) return false;
    figures_create(seen);
    props_create(seen);
    figures_step(seen);
    figures_place(seen);
    seen->focus = wanted_focus(seen);
    *ui_get_theme(sh) = parchment;
    shell_watch_ground(sh, 0, land_height, &seen->ground);
    keeping_read(seen);
    keep_controls(seen, true);
    return true;
}

static void close_view(void *user, shell *sh) {
    (void)sh;
    view *seen = user;
    tp_screen_destroy(seen->controls);
    tp_things_destroy(seen->things);
    tp_heightfield_destroy(seen->ground.field);
}

/* A region answers only the left and right buttons, and any click passes the title card. */
static void pass_title_by_other_buttons(const view *seen, tp_frame *frame) {
    if (seen->game->state.screen != SCREEN_TITLE) return;
    for (int number = TP_MOUSE_MIDDLE; number <= TP_MOUSE_FORWARD; number++) {
        tp_control button = tp_event_control(&(tp_event){.type = TP_EVENT_BUTTON, .button = {(uint8_t)number}});
        if (tp_control_pressed(shell_input(seen->sh), button))
            tp_frame_hold(frame, seen->game->actions.use.action, true);
    }
}

static bool control(void *user, shell *sh, tp_frame *frames) {
    (void)sh;
    tp_screen_status controls = tp_screen_step(((view *)user)->controls);
    if (controls.save) keep_controls(user, false);
    if (controls.paused) return false;
    pass_title_by_other_buttons(user, frames);
    keeping_attach(user, frames);
    return true;
}

static void stepped(void *user, shell *sh, const tp_frame *frames) {
    view *seen = user;
    tp_input *input = shell_input(sh);
    follow_screen(input, seen->game);
    seen->hover = frames->hover;
    figures_step(seen);
    hud_hear_news(seen);
    if (village_heard(seen->game, NEWS_SAVED)) keeping_write(seen);
    if (!shell_run(sh)->live) return;
    if (village_heard(seen->game, NEWS_BITTEN)) tp_rumble(input, 0, 0.7F, 0.3F, 0.2F);
    if (village_heard(seen->game, NEWS_QUIT)) shell_quit(sh);
}

static tp_camera follow_hero(view *seen) {
    float ease = 1 - expf(-4 * shell_get_time(seen->sh).delta);
    seen->closeness += ((seen->game->state.screen == SCREEN_TALK ? 1.0F : 0) - seen->closeness) * ease;
    point3 wanted = wanted_focus(seen);
    point3 *focus = &seen->focus;
    focus->x += (wanted.x - focus->x) * ease;
    focus->y += (wanted.y - focus->y) * ease;
    focus->z += (wanted.z - focus->z) * ease;
    return (tp_camera){
        .type = TP_CAMERA_PERSPECTIVE,
        .eye = {focus->x, focus->y + 18 - 9 * seen->closeness, focus->z + 23.5F - 9 * seen->closeness},
        .look_at = {focus->x, focus->y, focus->z},
        .fov = 30,
        .near_plane = 3,
        .far_plane = 90,
    };
}

/* Things are put where they are drawn, a little larger than they look. */
static void put_things(view *seen, const tp_world *world) {
    tp_things_clear(seen->things);
    for (int i = 0; i < BUSH_COUNT + BODY_COUNT - BAKER; i++) {
        tp_target target = world->thing(world->user, i);
        tp_point at;
        if (!tp_locate(world, target, &at)) continue;
        point3 foot = view_ground(seen, at);
        bool person = target.kind.hash == seen->game->actions.villager.hash;
        tp_thing thing = {
            .target = target,
            .position = {foot.x, foot.y - 0.2F, foot.z},
            .solid = {.type = TP_SOLID_CAPSULE, .radius = person ? 0.55F : 0.75F, .height = person ? 2.1F : 1.5F},
        };
        thing.inert = tp_may_use(world, (tp_target){0}, target) == TP_USE_NEVER;
        tp_things_put(seen->things, &thing, NULL);
    }
}

static void draw_rings(const view *seen, const tp_world *world) {
    const story *now = &seen->game->state.now;
    float pulse = (float)sin(shell_get_time(seen->sh).now * 6);
    tp_point at;
    if (tp_locate(world, seen->usable, &at)) draw_ground_ring(seen->sh, view_ground(seen, at), 0.8F, 0.08F, 0xffe27aee);
    if (tp_order_ring(&now->bodies[HERO].order, world, &at)) {
        float radius = now->bodies[HERO].order.target.kind.hash ? 0.85F : 0.45F;
        draw_ground_ring(seen->sh, view_ground(seen, at), radius + 0.05F * pulse, 0.1F, 0xffffffee);
    }
    if (story_has(now, MADE_TART) && !story_has(now, REACHED_CLEARING)) {
        draw_ground_ring(seen->sh, view_ground(seen, clearing), 1.5F + 0.08F * pulse, 0.1F, 0xffe27acc);
    }
}

static void draw(void *user, shell *sh) {
    view *seen = user;
    const village_state *state = &seen->game->state;
    tp_world world = village_world(seen->game);
    seen->usable = (tp_target){0};
    if (state->screen == SCREEN_PLAY) seen->usable = tp_nearest_usable(&world, (tp_target){0}, state->now.bodies->at);
    figures_place(seen);
    put_things(seen, &world);

    tp_view picture = {.size = shell_design_size(sh), .fit = TP_FIT_EXPAND, .camera = follow_hero(seen)};
    tp_scene scene = {.heightfield = seen->ground.field, .things = seen->things};
    seen->viewport = draw_view(sh, 0, &picture, &scene, 0x3f7550ff);
    draw_lighting(sh, &evening);
    draw_ground(sh, land_height, &seen->ground);
    patches_draw(&seen->ground, sh, seen->viewport);
    figures_draw(seen);
    props_draw(seen);
    draw_rings(seen, &world);

    draw_in_view(sh);
    props_draw_lights(seen);
    if (!tp_screen_row_count(seen->controls)) {
        hud_draw(seen);
        panels_draw(seen);
    }
    ui_screen(sh, seen->controls);
}

const shell_view village_view = {
    .title = "Lantern Night",
    .width = 1280,
    .height = 720,
    .size = sizeof(view),
    .open = open_view,
    .control = control,
    .stepped = stepped,
    .draw = draw,
    .close = close_view,
};
