/* What the runner needs for replays, tours, bots and the monkey. */
#include "shell.h"
#include "talk.h"

static void start(void *user, uint64_t seed) {
    village_start(user, seed);
}

static void step(void *user, const tp_frame *frames, tp_events *events) {
    village_step(user, frames, events);
}

static uint64_t hash(const void *user) {
    const village *game = user;
    return tp_hash_bytes(&game->state, sizeof game->state, 0);
}

static void save(const void *user, void *bytes) {
    *(village_state *)bytes = ((const village *)user)->state;
}

static void load(void *user, const void *bytes) {
    village_restore(user, bytes);
}

static const char *check(const void *user) {
    return village_fault(user);
}

static tp_world world(const void *user) {
    return village_world(user);
}

static tp_body hero(const void *user, int player) {
    (void)player;
    return (tp_body){.at = ((const village *)user)->state.now.bodies[HERO].at};
}

static tp_target command(const void *user, int index) {
    bool disabled[PAUSE_ROWS];
    tp_menu_desc menu = village_menu(user, disabled);
    if (index >= 2 * menu.rows) return (tp_target){0};
    return (tp_target){index < menu.rows ? menu.choose : menu.highlight, (uint32_t)(index % menu.rows)};
}

/* A key that has a hint on the screen, so that a click can press it too. */
static tp_goal press(tp_button_action button) {
    return (tp_goal){.key = button.action, .hint = button.action};
}

static tp_goal choose(const village *game, int row) {
    tp_button_action key = game->state.menu.row == row ? game->actions.accept : game->actions.down;
    return (tp_goal){.key = key.action, .command = {game->actions.choose, (uint32_t)row}};
}

/* In play, the next move toward a deed, which may first need another. */
static tp_goal move_in_play(const village *game, uint32_t deed) {
    const story *now = &game->state.now;
    if (deed == BEAT_BOAR) return (tp_goal){.thing = body_target(game, BOAR), .key = game->actions.swing.action};
    if (deed == MET_WARDEN) return (tp_goal){.thing = body_target(game, WARDEN)};
    if (deed != PICKED_ENOUGH && !story_has(now, MET_BAKER)) return (tp_goal){.thing = body_target(game, BAKER)};
    if (!story_has(now, MADE_TART)) {
        tp_world things = village_world(game);
        if (now->berries >= TART_BERRIES) return press(game->actions.basket);
        return (tp_goal){.thing = tp_nearest_of_kind(&things, game->actions.berry, now->bodies[HERO].at)};
    }
    if (!story_has(now, MET_WARDEN)) return (tp_goal){.thing = body_target(game, WARDEN)};
    return (tp_goal){.has_point = true, .point = clearing};
}

static tp_goal next_move(const village *game, uint32_t deed) {
    bool disabled[PAUSE_ROWS];
    tp_menu_desc menu = village_menu(game, disabled);
    switch (game->state.screen) {
    case SCREEN_TITLE: return press(game->actions.use);
    case SCREEN_PLAY: return move_in_play(game, deed);
    case SCREEN_TALK: return menu.rows ? choose(game, 0) : press(game->actions.accept);
    case SCREEN_BASKET: return disabled[BASKET_BAKE] ? press(game->actions.back) : choose(game, BASKET_BAKE);
    default: return press(game->actions.back);
    }
}

static tp_goal goal(const void *user, int index) {
    static const struct {
        const char *name;
        uint32_t deed;
    } goals[] = {{"baker", MET_BAKER},   {"berries", PICKED_ENOUGH},     {"tart", MADE_TART},
                 {"warden", MET_WARDEN}, {"clearing", REACHED_CLEARING}, {"fight", BEAT_BOAR}};
    const village *game = user;
    if (index >= (int)(sizeof goals / sizeof *goals)) return (tp_goal){0};
    tp_goal found = next_move(game, goals[index].deed);
    found.name = goals[index].name;
    found.done = story_has(&game->state.now, goals[index].deed);
    found.optional = goals[index].deed == BEAT_BOAR;
    return found;
}

tp_game village_rules(village *game) {
    static const tp_place places[] = {
        {"square", MAP_SPOT(18, 24)},
        {"bridge", MAP_SPOT(27, 22)},
        {"mill", MAP_SPOT(12, 13)},
        {"cabbages", MAP_SPOT(38, 25)},
        {"gate", MAP_SPOT(36, 14)},
        {"clearing", MAP_SPOT(36, 6)},
        {0},
    };
    return (tp_game){
        .name = "village",
        .version = "1",
        .about = "Lantern Night: bake a tart and carry it to the clearing, with the mouse, the keys or a pad.",
        .user = game,
        .start = start,
        .step = step,
        .hash = hash,
        .save_size = sizeof game->state,
        .save = save,
        .load = load,
        .check = check,
        .goal = goal,
        .world = world,
        .body = hero,
        .places = places,
        .events = news_names,
        .command = command,
    };
}
