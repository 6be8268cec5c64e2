#include "rig.h"
#include "sample.h"

static sample game;

static void open_with(tp_input *input, const tp_screen_desc *desc) {
    game = (sample){0};
    sample_start(&game, input, desc);
    tp_screen_open(game.screen, 0);
    sample_tick(&game);
}

static void press(const char *control) {
    tap(game.input, control);
    sample_tick(&game);
    sample_tick(&game);
}

static void choose(place at) {
    tp_screen_choose(game.screen, at.row, at.cell);
    sample_tick(&game);
}

static void choose_cell(const char *title, int cell) {
    choose((place){row_titled(&game, title), cell});
}

static const char *titles(void) {
    static char text[1024];
    text[0] = '\0';
    for (int i = 0; i < tp_screen_row_count(game.screen); i++) {
        tp_screen_row row = tp_screen_get_row(game.screen, i);
        if (row.title.text[0]) snprintf(text + strlen(text), sizeof text - strlen(text), "%.60s,", row.title.text);
    }
    return text;
}

TEST(rows_come_from_the_map_in_their_groups) {
    open_with(sample_input(NULL), NULL);
    assert_string_equal(titles(), "Controls,Use,Chat,Movement,Move,Up,Down,Left,Right,Jump,Combat,Fire,Look,");
    assert_cell(&game, "Move", 0, "WASD");
    assert_cell(&game, "Move", 2, "Left Stick");
    assert_cell(&game, "Up", 2, "Left Stick Up");
    assert_cell(&game, "Use", 0, "Hold E");
    assert_cell(&game, "Use", 2, "Double-tap Y");
    assert_true(tp_screen_get_cell(game.screen, row_titled(&game, "Chat"), 0).disabled);
    assert_string_equal(item_with(&game, "Space")->glyph, "key.space");
    press("key.tab");
    assert_string_equal(
        titles(), "Controls,Move,Invert horizontally (gamepad),Invert vertically (gamepad),Dead zone (gamepad),Look,"
                  "Sensitivity (mouse),Invert horizontally (mouse),Invert vertically (mouse),Sensitivity (gamepad),"
                  "Invert horizontally (gamepad),Invert vertically (gamepad),Dead zone (gamepad),Accessibility,"
                  "Time for holds and double taps,Hold or toggle,Fire,Jump,");
    choose_cell("Jump", 1);
    assert_string_equal(sample_saved(&game), "settings.jump.pad.toggle = true\n");
    press("key.delete");
    assert_string_equal(sample_saved(&game), "");
    sample_stop(&game);
}

TEST(cleared_binding_keeps_its_cell_and_a_third_gets_a_row) {
    tp_input *input = tp_input_create(NULL);
    BUTTON(input, "jump", .bindings = {{"key.a"}, {"pad.a"}, {"key.b"}, {"key.c"}});
    open_with(input, NULL);
    press("key.delete");
    assert_cell(&game, "Jump", 0, "-");
    assert_cell(&game, "Jump", 1, "B");
    assert_int_equal(cell_with(&game, "C").row, row_titled(&game, "Jump") + 1);
    choose_cell("Jump", 0);
    press("key.j");
    assert_string_equal(sample_saved(&game), "bindings.jump = key.j | pad.a | key.b | key.c\n");
    sample_stop(&game);
}

TEST(each_answer_to_a_clash_does_what_it_says) {
    static const char *const answers[][3] = {
        {"Replace", "Right Click", "-"}, {"Keep both", "Right Click", "Right Click"}, {"Cancel", "-", "Right Click"}};
    for (int i = 0; i < 3; i++) {
        open_with(sample_input(NULL), NULL);
        choose_cell("Jump", 1);
        press("mouse.right");
        assert_non_null(item_with(&game, "Right Click is already used for Fire"));
        assert_null(item_with(&game, "Swap"));
        choose(cell_with(&game, answers[i][0]));
        assert_cell(&game, "Jump", 1, answers[i][1]);
        assert_cell(&game, "Fire", 0, answers[i][2]);
        sample_stop(&game);
    }
}

TEST(fixed_control_is_refused_with_its_reason) {
    open_with(sample_input(NULL), NULL);
    choose_cell("Jump", 0);
    press("key.t");
    assert_non_null(item_with(&game, "T is reserved for Chat"));
    press("key.enter");
    assert_cell(&game, "Jump", 0, "Space");
    assert_true(game.status.open && !game.saves);
    sample_stop(&game);
}

TEST(listening_times_out) {
    open_with(sample_input(NULL), NULL);
    choose_cell("Jump", 0);
    for (int i = 0; i < 8 * 60 - 2; i++) sample_tick(&game);
    assert_non_null(item_with(&game, "Press a key or a mouse button"));
    for (int i = 0; i < 2; i++) sample_tick(&game);
    assert_null(item_with(&game, "Press a key or a mouse button"));
    press("key.j");
    assert_cell(&game, "Jump", 0, "Space");
    sample_stop(&game);
}

TEST(mouse_drags_a_slider_which_is_saved_once) {
    open_with(sample_input(NULL), NULL);
    press("key.tab");
    tp_rect track = item_with(&game, "100%")->rect;
    cursor(game.input, track.x + 5, track.y + 5);
    down(game.input, "mouse.left");
    for (int step = 0; step <= 10; step++) {
        sample_tick(&game);
        cursor(game.input, track.x + (float)step * track.width / 5, 0);
    }
    up(game.input, "mouse.left");
    for (int i = 0; i < 40; i++) sample_tick(&game);
    assert_string_equal(sample_saved(&game), "settings.look.pad.sensitivity = 4\n");
    assert_int_equal(game.saves, 1);
    sample_stop(&game);
}

static const char *in_french(void *user, const char *english) {
    static const char *const words[][2] = {
        {"Jump", "Sauter"}, {"Space", "Espace"}, {"Hold {1}", "{1} (tenir) %s {3}"}, {"Back", "Retour"}};
    (void)user;
    for (int i = 0; i < 4; i++) {
        if (!strcmp(english, words[i][0])) return words[i][1];
    }
    return NULL;
}

TEST(words_titles_and_labels_are_translated) {
    open_with(sample_input(NULL), &(tp_screen_desc){.translate = in_french});
    assert_cell(&game, "Sauter", 0, "Espace");
    assert_cell(&game, "Use", 0, "E (tenir) %s {3}");
    assert_non_null(item_with(&game, "Retour"));
    sample_stop(&game);
}

TEST(map_of_250_actions_scrolls_and_a_long_title_is_cut_on_a_character) {
    test_heap heap = {0};
    tp_input *input = INPUT(.allocator = test_allocator(&heap));
    char title[600] = "";
    for (size_t i = 0; i < 190; i++) memcpy(title + 3 * i, "跳", 4);
    for (int i = 0; i < 250; i++) {
        char name[16];
        snprintf(name, sizeof name, "act_%d", i);
        BUTTON(input, name, .title = i ? NULL : title, .bindings = {{"key.a"}});
    }
    open_with(input, NULL);
    const tp_screen_item *cut = game.picture.items;
    while (cut->type != TP_ITEM_ROW) cut++;
    size_t kept = strlen(cut->text) - strlen("...");
    assert_true(kept > 0 && kept % 3 == 0 && !strncmp(cut->text, title, kept) && !strcmp(cut->text + kept, "..."));
    for (int i = 1; i < 250; i++) {
        press("key.arrow_down");
        tp_screen_row row = tp_screen_get_row(game.screen, focused_cell(&game).row);
        tp_rect rect = item_with(&game, row.title.text)->rect;
        assert_true(rect.y > 0 && rect.y + rect.height < SAMPLE_HEIGHT);
    }
    assert_non_null(item_with(&game, "Act 249"));
    long calls = heap.calls;
    wheel(input, 1);
    press("key.f2");
    assert_null(item_with(&game, "Act 249"));
    assert_int_equal(heap.calls, calls);
    sample_stop(&game);
}

TEST(directions_of_a_stick_read_differently_however_narrow_their_cells) {
    open_with(sample_input(NULL), NULL);
    for (int width = 200; width <= 900; width += 10) {
        tp_screen_area area = {{0, 0, (float)width, 800}, .row_height = 30};
        tp_screen_picture picture = tp_screen_lay_out(game.screen, &area);
        const char *texts[4] = {0};
        int count = 0;
        for (int i = 0; i < picture.item_count && count < 4; i++) {
            const tp_screen_item *item = &picture.items[i];
            /* The third cell of an indented row is the pad's. */
            if (item->type == TP_ITEM_ROW && item->text_at.x > item->rect.x + 20) texts[count++] = item[3].text;
        }
        assert_int_equal(count, 4);
        for (int i = 0; i < count; i++) {
            for (int other = 0; other < i; other++) assert_string_not_equal(texts[i], texts[other]);
        }
        if (width == 280) assert_string_equal(texts[1], "LS Down");
        if (width == 900) assert_string_equal(texts[1], "Left Stick Down");
    }
    sample_stop(&game);
}

TEST(narrow_screen_puts_titles_above_cells_that_a_finger_can_hit) {
    open_with(sample_input(NULL), NULL);
    for (int width = 390; width <= 900; width += 510) {
        tp_screen_area area = {{0, 0, (float)width, 2000}, .row_height = 40};
        game.picture = tp_screen_lay_out(game.screen, &area);
        const tp_screen_item *title = item_with(&game, "Jump"), *cell = title + 1;
        assert_string_equal(cell->text, "Space");
        assert_int_equal(title->text_at.y < cell->rect.y, width == 390);
        for (int i = 1; width == 390 && i < game.picture.region_count; i++) {
            assert_true(game.picture.regions[i].rect.width >= 44 && game.picture.regions[i].rect.height >= 44);
        }
    }
    sample_stop(&game);
}

TEST(bad_opener_is_an_error_in_setting_up) {
    tp_input *input = tp_input_create(NULL);
    assert_null(tp_screen_create(input, &(tp_screen_desc){.open = {"key.esc"}}));
    assert_string_equal(tp_input_error(input)->place, "open[0]");
    tp_input_destroy(input);
}

static void do_anything(tp_random *random) {
    static const char *const controls[] = {"key.enter",
                                           "key.enter",
                                           "key.arrow_down",
                                           "key.arrow_down",
                                           "key.arrow_up",
                                           "key.arrow_right",
                                           "key.arrow_left",
                                           "key.delete",
                                           "key.l",
                                           "key.tab",
                                           "key.escape",
                                           "key.w",
                                           "key.t",
                                           "key.control_left",
                                           "pad.a",
                                           "pad.a",
                                           "pad.b",
                                           "pad.x",
                                           "pad.y",
                                           "pad.start",
                                           "pad.dpad_down",
                                           "pad.dpad_right",
                                           "pad.stick_left.y",
                                           "pad.trigger_left",
                                           "mouse.left",
                                           "mouse.left",
                                           "mouse.right"};
    const char *control = controls[tp_random_next(random) % (sizeof controls / sizeof controls[0])];
    float x = (float)tp_random_between(random, 0, SAMPLE_WIDTH), y = (float)tp_random_between(random, 0, SAMPLE_HEIGHT);
    switch (tp_random_between(random, 0, 15)) {
    case 0: set(game.input, control, (float)tp_random_between(random, 0, 1)); break;
    case 1: cursor(game.input, x, y); break;
    case 2: tap_at(game.input, 1, x, y); break;
    case 3: wheel(game.input, (float)tp_random_between(random, -2, 2)); break;
    case 4: (x < 100 ? unplug : plug)(game.input, PAD); break;
    case 5: focus(game.input, x > 50); break;
    case 6: tp_screen_choose(game.screen, tp_random_between(random, -1, 40), tp_random_between(random, -1, 8)); break;
    case 7:
        if (!game.status.open) tp_screen_open(game.screen, 0);
        break;
    default: tap(game.input, control);
    }
    if (tp_random_between(random, 0, 2)) sample_tick(&game);
}

static void click_on_the_way_out(const char *control) {
    const tp_screen_item *out = item_with(&game, "OK");
    if (!out) out = item_with(&game, "Cancel");
    if (!out) out = item_with(&game, "Back");
    tp_vec2 at = out ? out->text_at : (tp_vec2){10, 10};
    cursor(game.input, at.x, at.y);
    if (control) tap(game.input, control);
    if (!control) tap_at(game.input, 2, at.x, at.y);
    sample_tick(&game);
    sample_tick(&game);
}

/* With whichever device, two steps back reach the page, a third leaves it, and one more press opens it again. */
TEST(no_input_keeps_a_player_from_leaving_or_opening_it_again) {
    static const char *const ways[] = {"key.escape", "pad.start", "mouse.left", NULL};
    for (uint32_t seed = 0; seed < 200; seed++) {
        tp_random random = tp_random_start(seed, 0);
        test_heap heap = {0};
        open_with(sample_input(&(tp_input_desc){.allocator = test_allocator(&heap)}), NULL);
        if (seed % 3 == 0) heap.fail_at = heap.calls + tp_random_between(&random, 1, 30);
        for (int i = 0; i < 200; i++) do_anything(&random);
        heap.fail_at = 0;
        focus(game.input, false);
        focus(game.input, true);
        plug(game.input, PAD);
        sample_tick(&game);
        sample_tick(&game);
        const char *way = ways[seed % 4];
        void (*step_back)(const char *) = seed % 4 < 2 ? press : click_on_the_way_out;
        for (int i = 0; i < 3 && game.status.open; i++) step_back(way);
        assert_false(game.status.open);
        step_back(way);
        assert_true(game.status.open);
        sample_stop(&game);
        assert_int_equal(heap.live, 0);
    }
}

TEST(joystick_has_a_column_only_once_it_is_there_and_works_the_screen) {
    open_with(sample_input(NULL), NULL);
    assert_null(item_with(&game, "Joystick"));
    tp_push(game.input, &(tp_event){.type = TP_EVENT_CONNECT, .connect = {PAD, 0xbeef, .joystick = true}});
    set(game.input, "joy.axis3", 1);
    sample_tick(&game);
    assert_non_null(item_with(&game, "Joystick"));
    choose_cell("Fire", 4);
    set(game.input, "joy.axis3", -1);
    sample_tick(&game);
    press("joy.hat1.right");
    press("joy.button1");
    press("joy.button12");
    assert_string_equal(sample_saved(&game),
                        "bindings.fire = mouse.right | pad.x | joy@beef.axis3 range=1,-1 | joy@beef.button12\n");
    press("joy.button2");
    assert_false(game.status.open);
    sample_stop(&game);

    sample_start(&game, sample_input(NULL), NULL);
    tp_screen_open(game.screen, 0);
    assert_cell(&game, "Fire", 5, "Button 12");
    sample_stop(&game);
}

TEST(gesture_is_chosen_from_a_list_once_the_screen_has_been_touched) {
    tp_input *input = tp_input_create(NULL);
    BUTTON(input, "dodge", .bindings = {{"char.z"}, {"touch.swipe.left"}});
    open_with(input, NULL);
    assert_null(item_with(&game, "Touch"));
    assert_string_equal(item_with(&game, "Z")->glyph, "key.z");
    tap_at(input, 1, 1, 1);
    sample_tick(&game);
    choose(cell_with(&game, "Swipe Left"));
    choose(cell_with(&game, "Long Press"));
    assert_string_equal(sample_saved(&game), "bindings.dodge = char.z | touch.hold\n");
    sample_stop(&game);
}

TEST(no_button_of_a_question_opens_under_the_cursor) {
    static const char *const rows[] = {"Up", "Down", "Left", "Right", "Jump"};
    for (int i = 0; i < 5; i++) {
        open_with(sample_input(NULL), NULL);
        cursor(game.input, 200, item_with(&game, rows[i])->text_at.y);
        sample_tick(&game);
        press("mouse.left");
        press("mouse.back");
        assert_contains(sample_saved(&game), "mouse.back");
        sample_stop(&game);
    }
}

TEST(change_is_saved_for_its_own_player_when_the_screen_passes_to_another) {
    tp_input *input = sample_input(&(tp_input_desc){.players = 2});
    tp_set_devices(input, 0, TP_DEVICE_KEYBOARD | TP_DEVICE_MOUSE);
    tp_set_devices(input, 1, TP_DEVICE_PADS);
    open_with(input, NULL);
    press("key.tab");
    choose_cell("Sensitivity (mouse)", 0);
    tp_screen_open(game.screen, 1);
    sample_tick(&game);
    assert_string_equal(sample_saved(&game), "settings.look.mouse.sensitivity = 0.95\n");
    assert_non_null(item_with(&game, "Controls of player 2"));
    assert_null(item_with(&game, "Keyboard and mouse"));
    sample_stop(&game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rows_come_from_the_map_in_their_groups),
        cmocka_unit_test(cleared_binding_keeps_its_cell_and_a_third_gets_a_row),
        cmocka_unit_test(each_answer_to_a_clash_does_what_it_says),
        cmocka_unit_test(fixed_control_is_refused_with_its_reason),
        cmocka_unit_test(listening_times_out),
        cmocka_unit_test(mouse_drags_a_slider_which_is_saved_once),
        cmocka_unit_test(words_titles_and_labels_are_translated),
        cmocka_unit_test(map_of_250_actions_scrolls_and_a_long_title_is_cut_on_a_character),
        cmocka_unit_test(directions_of_a_stick_read_differently_however_narrow_their_cells),
        cmocka_unit_test(narrow_screen_puts_titles_above_cells_that_a_finger_can_hit),
        cmocka_unit_test(bad_opener_is_an_error_in_setting_up),
        cmocka_unit_test(no_input_keeps_a_player_from_leaving_or_opening_it_again),
        cmocka_unit_test(joystick_has_a_column_only_once_it_is_there_and_works_the_screen),
        cmocka_unit_test(gesture_is_chosen_from_a_list_once_the_screen_has_been_touched),
        cmocka_unit_test(no_button_of_a_question_opens_under_the_cursor),
        cmocka_unit_test(change_is_saved_for_its_own_player_when_the_screen_passes_to_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
