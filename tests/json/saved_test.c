#include "json_test.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define PATH "mes réglages.json"
#define SAVED(entries) "{'version': 1, 'bindings': {" entries "}}"

static tp_input *start_game(void) {
    tp_input *input = empty_input(2, NULL);
    assert_true(tp_load_map(input, SAMPLES "map-1.json", NULL));
    return input;
}

static tp_input *start_with_file(const char *text) {
    remove(PATH);
    remove(PATH ".1.bak");
    remove(PATH ".2.bak");
    if (text) write_file(PATH, json(text));
    return start_game();
}

static void set_bindings(tp_input *input, const char *action, tp_binding first, tp_binding second) {
    tp_binding_list list = {action_of(input, action), {first, second}};
    assert_true(tp_set_bindings(input, 0, &list, 1, NULL));
}

static void bind_to(tp_input *input, const char *action, const char *control) {
    set_bindings(input, action, (tp_binding){control}, (tp_binding){0});
}

static const char *first_control(const tp_input *input, const char *action) {
    tp_binding_list list;
    return tp_get_bindings(input, 0, action_of(input, action), &list) ? list.bindings[0].control : "";
}

static const char *without_spaces(const char *text) {
    static char packed[1024];
    size_t size = 0;
    for (; *text && size < sizeof packed - 1; text++) {
        if (*text != ' ' && *text != '\n') packed[size++] = (char)(*text == '"' ? '\'' : *text);
    }
    packed[size] = '\0';
    return packed;
}

static void save_and_expect(tp_input *input, const char *wanted) {
    assert_true(tp_save_bindings(input, 0, PATH, NULL));
    assert_string_equal(without_spaces(read_file(PATH)), wanted);
    tp_input_destroy(input);
}

TEST(file_holds_only_what_the_player_changed) {
    tp_input *input = start_with_file(NULL);
    bind_to(input, "jump", "KEY.J");
    bind_to(input, "dash", NULL);
    bind_to(input, "pause", "key.p");
    set_bindings(input, "look", (tp_binding){"mouse.motion", .scale = {0.1F, -0.1F}}, (tp_binding){0});
    save_and_expect(input, "{'version':1,'bindings':{'look':[{'control':'mouse.motion','scale':[0.1,-0.1]}],"
                           "'jump':['key.j'],'dash':[],'pause':['key.p']}}");
    assert_null(read_file(PATH ".1.tmp"));
}

TEST(every_setting_comes_back) {
    const struct {
        const char *action;
        tp_binding bindings[2];
    } changes[] = {
        {"move",
         {{.up = "key.i", "key.k", "none", "key.l", .long_diagonal = true, TP_OPPOSED_FIRST},
          {"pad2.stick_right", .dead_zone = TP_ZERO}}},
        {"look", {{"mouse.motion", .scale = {1, TP_ZERO}}, {"pad.stick_left", .scale = {1.0F / 3}, 0.15F, 3, true}}},
        {"steer",
         {{.negative = "pad.trigger_right", "pad.trigger_left", .analog = true}, {"mouse.wheel.y", .scale = {-1e-9F}}}},
        {"jump", {{"pad.trigger_left", .threshold_up = 0.1F}, {"pad.stick_left.up", .threshold_down = 0.9F}}},
        {"use", {{"key.alt+key.u", .hold = 9}, {"key.u", .tap = 8}}},
        {"dash", {{"key.x", .taps = 3, .within = 7}, {"key.y", .repeat_delay = 6, .repeat_interval = 5}}},
        {"fire", {{"mouse.button9", .toggle = true}, {"pad.b"}}},
    };
    tp_input *before = start_game(), *after = start_game();
    for (size_t i = 0; i < COUNT(changes); i++) {
        set_bindings(before, changes[i].action, changes[i].bindings[0], changes[i].bindings[1]);
    }
    char *text = tp_format_bindings(before, 0, NULL);
    assert_true(tp_parse_bindings(after, 1, (tp_json_text){text}, NULL));
    for (size_t i = 0; i < COUNT(changes); i++) {
        tp_binding_list list;
        assert_int_equal(tp_get_bindings(after, 1, action_of(after, changes[i].action), &list), 2);
        for (int slot = 0; slot < 2; slot++)
            assert_true(tp_same_binding(&list.bindings[slot], &changes[i].bindings[slot]));
        assert_false(tp_bindings_changed(after, 0, list.action));
    }
    tp_free(&tp_input_settings(before)->allocator, text);
    tp_input_destroy(before);
    tp_input_destroy(after);
}

TEST(loading_gives_the_defaults_with_the_files_changes) {
    tp_input *input = start_game();
    bind_to(input, "save", "key.f5");
    assert_true(tp_load_bindings(input, 0, SAMPLES "bindings-1.json", NULL));
    assert_string_equal(first_control(input, "jump"), "key.j");
    assert_string_equal(first_control(input, "dash"), "");
    assert_string_equal(first_control(input, "save"), "key.ctrl+key.s");
    assert_string_equal(logged, "");
    tp_input_destroy(input);
}

TEST(first_run_has_no_file_and_no_error) {
    tp_input *input = start_with_file(NULL);
    assert_true(tp_load_bindings(input, 0, PATH, NULL));
    assert_false(tp_load_bindings(input, 0, ".", NULL));
    save_and_expect(input, "{'version':1,'bindings':{}}");
}

TEST(what_the_game_lacks_is_reported_skipped_and_carried_through_a_save) {
    tp_input *input =
        start_with_file(SAVED("'gone': ['key.k'], 'JUMP': ['key.new', 'key.j'], 'use': ['mouse.motion']"));
    assert_true(tp_load_bindings(input, 0, PATH, NULL));
    tp_binding_list jump;
    assert_int_equal(tp_get_bindings(input, 0, action_of(input, "jump"), &jump), 2);
    assert_string_equal(jump.bindings[0].control, "none");
    assert_string_equal(jump.bindings[1].control, "key.j");
    assert_string_equal(first_control(input, "use"), "key.e");
    assert_contains(logged, PATH ":bindings.gone: skipped: unknown action");
    assert_contains(logged, PATH ":bindings.JUMP[0]: skipped: unknown control \"key.new\"");
    assert_contains(logged, PATH ":bindings.use[0]: skipped");
    bind_to(input, "dash", "key.x");
    save_and_expect(input, "{'version':1,'bindings':{'jump':['key.new','key.j'],'dash':['key.x'],'gone':['key.k'],"
                           "'use':['mouse.motion']}}");
    assert_null(read_file(PATH ".1.bak"));
}

TEST(skipped_control_that_the_player_replaces_is_kept_aside) {
    tp_input *input = start_with_file(SAVED("'jump': ['key.new', 'key.j']"));
    assert_true(tp_load_bindings(input, 0, PATH, NULL));
    bind_to(input, "jump", NULL);
    save_and_expect(input, "{'version':1,'bindings':{'jump':[]}}");
    assert_contains(read_file(PATH ".1.bak"), "key.new");
    assert_contains(logged, "kept as " PATH ".1.bak");
}

TEST(bad_file_changes_nothing_and_is_never_overwritten_in_silence) {
    static const refusal refusals[] = {
        {"{'version': 1, 'bindings': {'use': ['key.u'], 'jump': ['ke", PATH ":1", "cut short"},
        {"", PATH ":1", "empty"},
        {"{'version': 3, 'profiles': []}", PATH ":version", "version 3 of the format for saved bindings"},
        {"{'version': 1}", PATH ":bindings", "missing"},
        {"7", PATH ":1", "an object"},
        {SAVED("'use': ['key.u'], 'jump': 'key.j'"), PATH ":bindings.jump", "a list"},
        {SAVED("'use': ['key.u'], 'Use': []"), PATH ":bindings.Use", "duplicate"},
    };
    for (const refusal *bad = refusals; bad < refusals + COUNT(refusals); bad++) {
        tp_input *input = start_with_file(bad->text);
        write_file(PATH ".1.bak", "an earlier one");
        bind_to(input, "dash", "key.x");
        tp_error error;
        assert_false(tp_load_bindings(input, 0, PATH, &error));
        assert_refused(&error, bad);
        save_and_expect(input, "{'version':1,'bindings':{'dash':['key.x']}}");
        assert_string_equal(read_file(PATH ".2.bak"), json(bad->text));
        assert_string_equal(read_file(PATH ".1.bak"), "an earlier one");
        assert_contains(logged, "kept as " PATH ".2.bak");
    }
}

TEST(save_never_writes_a_file_too_large_to_load) {
    tp_input *input = start_with_file(repeated("{'bindings': {", "'#':['key.a'],", 200000, "'jump': ['key.j']}}"));
    assert_true(tp_load_bindings(input, 0, PATH, NULL));
    save_and_expect(input, "{'version':1,'bindings':{'jump':['key.j']}}");
    assert_non_null(read_file(PATH ".1.bak"));
}

TEST(full_disk_leaves_the_old_file_whole) {
    const char *const old_files[] = {SAVED("'jump': ['key.j']"), "{"};
    for (size_t i = 0; i < COUNT(old_files); i++) {
        tp_input *input = start_with_file(old_files[i]);
        struct rlimit usual;
        getrlimit(RLIMIT_FSIZE, &usual);
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){10, usual.rlim_max});
        tp_error error;
        bool saved = tp_save_bindings(input, 0, PATH, &error);
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_false(saved);
        assert_refused(&error, &(refusal){"a full disk", PATH, "can't write"});
        assert_string_equal(read_file(PATH), json(old_files[i]));
        assert_null(read_file(PATH ".1.tmp"));
        assert_null(read_file(PATH ".1.bak"));
        tp_input_destroy(input);
    }
}

TEST(save_keeps_a_link_and_the_permissions) {
    tp_input *input = start_with_file(NULL);
    write_file("linked.json", json(SAVED("'jump': []")));
    assert_int_equal(chmod("linked.json", 0600), 0);
    assert_int_equal(symlink("linked.json", PATH), 0);
    save_and_expect(input, "{'version':1,'bindings':{}}");
    struct stat about;
    assert_true(lstat(PATH, &about) == 0 && S_ISLNK(about.st_mode));
    assert_true(stat(PATH, &about) == 0 && (about.st_mode & 0777) == 0600);
}

TEST(save_refuses_what_is_no_place_for_a_file) {
    tp_input *input = start_game();
    tp_error error;
    assert_false(tp_save_bindings(input, 0, ".", &error));
    assert_contains(error.message, "ordinary file");
    assert_false(tp_save_bindings(input, 0, "no such folder/saved.json", &error));
    assert_string_equal(error.place, "no such folder/saved.json");
    tp_input_destroy(input);
}

TEST(empty_slot_keeps_its_place_and_settings_through_a_save) {
    tp_input *input = start_with_file(NULL);
    set_bindings(input, "jump", (tp_binding){"key.e", .toggle = true}, (tp_binding){"pad.a"});
    tp_rebind_desc first = {.action = action_of(input, "jump")};
    assert_true(tp_rebind(input, &first, "none", NULL));
    save_and_expect(input, "{'version':1,'bindings':{'jump':[{'control':'none','toggle':true},'pad.a']}}");

    input = start_game();
    assert_true(tp_load_bindings(input, 0, PATH, NULL));
    assert_true(tp_rebind(input, &first, "key.j", NULL));
    save_and_expect(input, "{'version':1,'bindings':{'jump':[{'control':'key.j','toggle':true},'pad.a']}}");
}

TEST(settings_load_and_are_saved_as_version_2) {
    tp_input *input = start_with_file(NULL);
    assert_true(tp_load_bindings(input, 0, SAMPLES "bindings-2.json", NULL));
    assert_string_equal(logged, "");
    assert_true(tp_get_setting(input, &(tp_setting_desc){0, action_of(input, "look"), TP_DEVICE_MOUSE}).value == 2.5F);
    save_and_expect(input, "{'version':2,'bindings':{'jump':['key.j']},'settings':{'look.mouse.sensitivity':2.5,"
                           "'look.pad.invert_y':true,'jump.key.toggle':true,'timing':1.5}}");
}

TEST(bad_setting_is_reported_skipped_and_carried_while_the_rest_load) {
    tp_input *input = start_with_file("{'version': 2, 'bindings': {}, 'settings': {'look.mouse.sensitivity': -3, "
                                      "'look.pad.glow': [1], 'look.pad.dead_zone': 'big', 'timing': 2}}");
    assert_true(tp_load_bindings(input, 0, PATH, NULL));
    assert_contains(logged, PATH ":settings.look.mouse.sensitivity: skipped: sensitivity must be from 0.01 to 100");
    assert_contains(logged, PATH ":settings.look.pad.glow: skipped: unknown setting");
    assert_contains(logged, PATH ":settings.look.pad.dead_zone: skipped: expected a number");
    save_and_expect(input, "{'version':2,'bindings':{},'settings':{'timing':2,'look.mouse.sensitivity':-3,"
                           "'look.pad.glow':[1],'look.pad.dead_zone':'big'}}");
}

TEST(pairs_symbols_and_a_joysticks_identity_come_back_as_they_were_saved) {
    const tp_binding pedal = {.control = "joy@b2.axis3", .range = {-1, 0}, .threshold_down = 0.7F};
    const tp_binding chord = {.control = "key.shortcut+char.=", .any_order = true, .tap = 5, .within = 9};
    const tp_binding keys = {.up = "char.|",
                             .down = "char.\"",
                             .left = "char.plus",
                             .right = "char.,",
                             .opposed = TP_OPPOSED_LAST,
                             .opposed_y = TP_OPPOSED_NEUTRAL};
    const tp_binding stick = {
        .control = "pad.stick_left", .curve = 1.7F, .full_at = 0.9F, .dead_zone_shape = TP_DEAD_ZONE_AXIAL};
    tp_input *input = start_with_file(NULL), *later = start_game();
    set_bindings(input, "jump", pedal, chord);
    set_bindings(input, "move", keys, stick);
    assert_true(tp_save_bindings(input, 0, PATH, NULL) && tp_load_bindings(later, 0, PATH, NULL));
    tp_binding_list jump, move;
    tp_get_bindings(later, 0, action_of(later, "jump"), &jump);
    tp_get_bindings(later, 0, action_of(later, "move"), &move);
    assert_true(tp_same_binding(&jump.bindings[0], &pedal) && tp_same_binding(&jump.bindings[1], &chord));
    assert_true(tp_same_binding(&move.bindings[0], &keys) && tp_same_binding(&move.bindings[1], &stick));
    assert_int_equal(move.bindings[0].opposed_y, TP_OPPOSED_NEUTRAL);
    tp_input_destroy(input);
    tp_input_destroy(later);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(file_holds_only_what_the_player_changed),
        cmocka_unit_test(every_setting_comes_back),
        cmocka_unit_test(loading_gives_the_defaults_with_the_files_changes),
        cmocka_unit_test(first_run_has_no_file_and_no_error),
        cmocka_unit_test(what_the_game_lacks_is_reported_skipped_and_carried_through_a_save),
        cmocka_unit_test(skipped_control_that_the_player_replaces_is_kept_aside),
        cmocka_unit_test(bad_file_changes_nothing_and_is_never_overwritten_in_silence),
        cmocka_unit_test(save_never_writes_a_file_too_large_to_load),
        cmocka_unit_test(full_disk_leaves_the_old_file_whole),
        cmocka_unit_test(save_keeps_a_link_and_the_permissions),
        cmocka_unit_test(save_refuses_what_is_no_place_for_a_file),
        cmocka_unit_test(empty_slot_keeps_its_place_and_settings_through_a_save),
        cmocka_unit_test(settings_load_and_are_saved_as_version_2),
        cmocka_unit_test(bad_setting_is_reported_skipped_and_carried_while_the_rest_load),
        cmocka_unit_test(pairs_symbols_and_a_joysticks_identity_come_back_as_they_were_saved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
