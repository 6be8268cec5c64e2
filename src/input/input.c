/* Making an input, and its settings. */
#include "input/input.h"

#include "base/exact.h"
#include "frame/schema.h"

static tp_tuning filled_tuning(const tp_tuning *given) {
    return (tp_tuning){.drag_distance = tpi_given_or(given->drag_distance, 4),
                       .double_distance = tpi_given_or(given->double_distance, 4),
                       .double_ticks = given->double_ticks ? given->double_ticks : 24,
                       .tap_distance = tpi_given_or(given->tap_distance, 10),
                       .edge_distance = tpi_given_or(given->edge_distance, 8),
                       .line_pixels = tpi_given_or(given->line_pixels, 16)};
}

static bool is_sound_tuning(const tp_tuning *tuning) {
    const float distances[] = {tuning->drag_distance, tuning->double_distance, tuning->tap_distance,
                               tuning->edge_distance, tuning->line_pixels};
    for (size_t i = 0; i < sizeof distances / sizeof distances[0]; i++) {
        if (!(distances[i] >= 0 && distances[i] <= TP_VALUE_MAX)) return false;
    }
    return tuning->double_ticks > 0;
}

/* A bad setting is an error in setting up like any other, and its default stands in. */
static void adopt_settings(tp_input *input, const tp_input_desc *desc, tp_error *error) {
    tp_input_desc *settings = &input->settings;
    *settings = *desc;
    settings->tuning = filled_tuning(&desc->tuning);
    if (!is_sound_tuning(&settings->tuning)) {
        tp_fail(error, TP_ERROR_INVALID, "tuning", "a distance is from 0 to %d, and a time is above 0", TP_VALUE_MAX);
        settings->tuning = filled_tuning(&(tp_tuning){0});
    }
    if (desc->players < 0 || desc->players > TP_MAX_PLAYERS) {
        tp_fail(error, TP_ERROR_LIMIT, "players", "past the limit of 1 to %d players", TP_MAX_PLAYERS);
    }
    settings->players = desc->players < 1 ? 1 : desc->players > TP_MAX_PLAYERS ? TP_MAX_PLAYERS : desc->players;
}

tp_input *tp_input_create(const tp_input_desc *desc) {
    const tp_input_desc given = desc ? *desc : (tp_input_desc){0};
    tp_input *input = tp_allocate(&given.allocator, 1, sizeof *input, NULL);
    if (!input) return NULL;
    tp_error error = {.code = TP_OK};
    adopt_settings(input, &given, &error);
    bool has_devices =
        tpi_devices_init(&input->devices, &(tpi_device_settings){input->settings.tuning, given.on_event, given.user,
                                                                 given.log, given.allocator});
    bool has_map = tpi_map_init(&input->map, input, &input->devices, input->settings.players);
    input->pointer.devices = &input->devices;
    input->pointer.settings = &input->settings.pointer;
    tpi_views_init(&input->pointer.views, input->devices.window);
    tpi_ui_init(&input->ui, &input->devices, input->pointer.views.viewports, TP_MAX_VIEWS);
    if (!has_devices || !has_map) {
        tp_input_destroy(input);
        return NULL;
    }
    tp_input_fail(input, &error);
    tp_set_tick_rate(input, tp_schema_tick_rate(tp_input_schema(input)));
    if (given.tick_rate) tp_set_tick_rate(input, given.tick_rate);
    tp_set_pointer(input, &given.pointer);
    return input;
}

void tp_input_destroy(tp_input *input) {
    if (!input) return;
    tpi_ui_destroy(&input->ui);
    tpi_map_destroy(&input->map);
    tpi_devices_destroy(&input->devices);
    tp_free(&input->settings.allocator, input);
}

const tp_error *tp_input_error(const tp_input *input) {
    return tp_schema_error(tp_input_schema(input));
}

void tp_input_fail(tp_input *input, const tp_error *error) {
    if (tp_input_error(input)->code == TP_OK) input->map.schemas[0]->error = *error;
}

const tp_input_desc *tp_input_settings(const tp_input *input) {
    return &input->settings;
}

bool tp_set_tick_rate(tp_input *input, int tick_rate) {
    tp_error error;
    for (int local = 0; local < 2; local++) {
        if (tp_schema_set_tick_rate(input->map.schemas[local], tick_rate, &error)) continue;
        tp_input_fail(input, &error);
        return false;
    }
    input->settings.tick_rate = input->map.tick_rate = tick_rate;
    tpi_wire_all(&input->map);
    return true;
}

void tp_set_pointer(tp_input *input, const tp_pointer_desc *pointer) {
    tp_schema_set_pointer(input->map.schemas[0], pointer);
    input->settings.pointer = *tp_schema_pointer(input->map.schemas[0]);
}

const tp_schema *tp_input_schema(const tp_input *input) {
    return input->map.schemas[0];
}

const tp_schema *tp_local_schema(const tp_input *input) {
    return input->map.schemas[1];
}
