#include "sample.h"

tp_input *sample_input(const tp_input_desc *desc) {
    tp_input *input = tp_input_create(desc);
    tp_add_vec2(input,
                &(tp_action_desc){.name = "move",
                                  .group = "Movement",
                                  .bindings = {{.up = "key.w", .down = "key.s", .left = "key.a", .right = "key.d"},
                                               {"pad.stick_left"}}});
    tp_add_button(input,
                  &(tp_action_desc){.name = "fire", .group = "Combat", .bindings = {{"mouse.right"}, {"pad.x"}}});
    tp_add_button(input,
                  &(tp_action_desc){.name = "jump", .group = "Movement", .bindings = {{"key.space"}, {"pad.a"}}});
    tp_add_vec2(input, &(tp_action_desc){
                           .name = "look",
                           .group = "Combat",
                           .bindings = {{"mouse.motion"}, {"pad.stick_right", .scale = {180}, .per_second = true}}});
    tp_add_button(input, &(tp_action_desc){.name = "use", .bindings = {{"key.e", .hold = 30}, {"pad.y", .taps = 2}}});
    tp_add_button(input, &(tp_action_desc){.name = "chat", .title = "Chat", .fixed = true, .bindings = {{"key.t"}}});
    tp_add_button(input, &(tp_action_desc){.name = "debug", .fixed = true, .bindings = {{"key.f1"}}});
    return input;
}

void sample_start(sample *game, tp_input *input, const tp_screen_desc *desc) {
    game->input = input;
    game->screen = tp_screen_create(input, desc);
    assert_non_null(game->screen);
    tp_change changes[MOST_CHANGES];
    for (int i = 0; i < game->saved_count; i++) changes[i] = (tp_change){game->saved[i][0], game->saved[i][1]};
    assert_true(tp_apply_changes(input, 0, changes, game->saved_count, NULL, NULL));
    sample_tick(game);
}

void sample_stop(sample *game) {
    assert_string_equal(tp_input_error(game->input)->message, "");
    tp_screen_destroy(game->screen);
    tp_input_destroy(game->input);
}

static void save_change(void *user, tp_change change) {
    sample *game = user;
    if (game->saved_count == MOST_CHANGES) return;
    snprintf(game->saved[game->saved_count][0], sizeof game->saved[0][0], "%s", change.name);
    snprintf(game->saved[game->saved_count++][1], sizeof game->saved[0][0], "%s", change.value);
}

void sample_tick(sample *game) {
    tp_tick(game->input);
    game->status = tp_screen_step(game->screen);
    if (game->status.save) {
        game->saves++;
        game->saved_count = 0;
        tp_list_changes(game->input, game->status.player, save_change, game, NULL);
    }
    game->picture = tp_screen_lay_out(game->screen, &(tp_screen_area){.rect = {0, 0, SAMPLE_WIDTH, SAMPLE_HEIGHT}});
    tp_set_regions(game->input, game->picture.regions, game->picture.region_count, NULL);
    if (!game->status.open)
        tp_set_regions(game->input, &(tp_region){.rect = {0, 0, 20, 20}, .press = tp_screen_opener(game->screen)}, 1,
                       NULL);
}

const char *sample_saved(const sample *game) {
    static char text[sizeof game->saved + 4 * (size_t)MOST_CHANGES];
    text[0] = '\0';
    for (int i = 0; i < game->saved_count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s = %s\n", game->saved[i][0], game->saved[i][1]);
    }
    return text;
}

int row_titled(const sample *game, const char *title) {
    for (int row = 0; row < tp_screen_row_count(game->screen); row++) {
        tp_screen_row found = tp_screen_get_row(game->screen, row);
        if (!strcmp(found.title.text, title)) return row;
    }
    fail_msg("no row has the title \"%s\"", title);
    return -1;
}

place cell_with(const sample *game, const char *text) {
    for (int row = tp_screen_row_count(game->screen); row-- > 0;) {
        for (int cell = 0; cell < tp_screen_get_row(game->screen, row).cell_count; cell++) {
            tp_screen_item found = tp_screen_get_cell(game->screen, row, cell);
            if (!strcmp(found.text, text)) return (place){row, cell};
        }
    }
    fail_msg("no cell has the text \"%s\"", text);
    return (place){-1, -1};
}

place focused_cell(const sample *game) {
    for (int row = 0; row < tp_screen_row_count(game->screen); row++) {
        for (int cell = 0; cell < tp_screen_get_row(game->screen, row).cell_count; cell++) {
            if (tp_screen_get_cell(game->screen, row, cell).focused) return (place){row, cell};
        }
    }
    return (place){-1, -1};
}

const tp_screen_item *item_with(const sample *game, const char *text) {
    for (int i = game->picture.item_count; i-- > 0;) {
        const tp_screen_item *item = &game->picture.items[i];
        bool is_hint = item->type == TP_ITEM_KEY || (i && item[-1].type == TP_ITEM_KEY);
        if (!is_hint && !strcmp(item->text, text)) return item;
    }
    return NULL;
}
