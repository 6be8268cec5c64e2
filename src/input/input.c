/* Making an input, and its settings. */
#include "input/input.h"

#include "base/exact.h"
#include "base/memory.h"

static tp_tuning filled_tuning(const tp_tuning *given) {
    return (tp_tuning){.drag_distance = tpi_given_or(given->drag_distance, 4),
                       .double_distance = tpi_given_or(given->double_distance, 4),
                       .double_ticks = given->double_ticks,
                       .tap_distance = tpi_given_or(given->tap_distance, 10),
                       .edge_distance = tpi_given_or(given->edge_distance, 8),
                       .line_pixels = tpi_given_or(given->line_pixels, 16)};
}

static bool is_sound_tuning(const tp_tuning *tuning) {
    const float distances[] = {tuning->drag_distance, tuning->double_distance, tuning->tap_distance,
                               tuning->edge_distance, tuning->line_pixels};
    for (int i = 0; i < TPI_COUNT(distances); i++) {
        if (!(distances[i] >= 0 && distances[i] <= TP_VALUE_MAX)) return false;
    }
    return tuning->double_ticks >= 0;
}

/* A bad setting is an error in setting up like any other, and its default stands in. */
static void adopt_settings(tp_input *input, const tp_input_desc *desc, tp_error *error) {
    tp_input_desc *settings = &input->map.settings;
    *settings = *desc;
    settings->tuning = filled_tuning(&desc->tuning);
    if (!is_sound_tuning(&settings->tuning)) {
        tp_fail(error, TP_ERROR_INVALID, "tuning", "a distance is from 0 to %d, and a time is above 0", TP_VALUE_MAX);
        settings->tuning = filled_tuning(&(tp_tuning){0});
    }
    input->usual_double_ticks = !settings->tuning.double_ticks;
    if (desc->players < 0 || desc->players > TP_MAX_PLAYERS) {
        tp_fail(error, TP_ERROR_LIMIT, "players", "past the limit of 1 to %d players", TP_MAX_PLAYERS);
    }
    settings->players = desc->players < 1 ? 1 : desc->players > TP_MAX_PLAYERS ? TP_MAX_PLAYERS : desc->players;
}

static bool start_devices(tpi_devices *devices, const tp_input_desc *settings) {
    devices->log = &settings->log;
    devices->tuning = &settings->tuning;
    devices->listener = settings->on_event;
    devices->listener_user = settings->user;
    devices->focused = true;
    devices->window = (tp_vec2){800, 600};
    devices->window_scale = 1;
#ifdef __APPLE__
    devices->apple = true;
#endif
    devices->allocator = &settings->allocator;
    devices->element_count = TPI_FIRST_JOY_ELEMENT;
    devices->elements = tp_allocate(devices->allocator, TPI_FIRST_JOY_ELEMENT, sizeof *devices->elements, NULL);
    return devices->elements != NULL;
}

tp_input *tp_input_create(const tp_input_desc *desc) {
    const tp_input_desc given = desc ? *desc : (tp_input_desc){0};
    tp_input *input = tp_allocate(&given.allocator, 1, sizeof *input, NULL);
    if (!input) return NULL;
    tp_error error = {.code = TP_OK};
    adopt_settings(input, &given, &error);
    if (!start_devices(&input->map.devices, &input->map.settings) || !tpi_map_init(&input->map)) {
        tp_input_destroy(input);
        return NULL;
    }
    input->step = TPI_TICK;
    input->views.present = 1;
    tpi_fit_views(&input->views, input->map.devices.window);
    input->ui.backdrop = input->ui.hovered = input->ui.focused = input->ui.focus_mover = -1;

    tp_input_fail(input, &error);
    tp_set_tick_rate(input, tp_schema_tick_rate(tp_input_schema(input)));
    if (given.tick_rate) tp_set_tick_rate(input, given.tick_rate);
    tp_set_pointer(input, &given.pointer);
    return input;
}

void tp_input_destroy(tp_input *input) {
    if (!input) return;
    if (input->busy) {
        tp_log_write(&input->map.settings.log,
                     "tp_input_destroy was called from a callback of the same input, and did nothing");
        return;
    }
    tp_free(&input->map.settings.allocator, input->ui.regions);
    tp_free(&input->map.settings.allocator, input->ui.commands);
    tp_free(&input->map.settings.allocator, input->capture.began);
    tp_free(&input->map.settings.allocator, input->map.devices.elements);
    tpi_map_destroy(&input->map);
    tp_free(&input->map.settings.allocator, input);
}

const tp_input_desc *tp_input_settings(const tp_input *input) {
    return &input->map.settings;
}

bool tp_set_tick_rate(tp_input *input, int tick_rate) {
    tp_error error;
    for (int local = 0; local < 2; local++) {
        if (tp_schema_set_tick_rate(input->map.schemas[local], tick_rate, &error)) continue;
        tp_input_fail(input, &error);
        return false;
    }
    input->map.settings.tick_rate = tick_rate;
    if (input->usual_double_ticks) input->map.settings.tuning.double_ticks = tpi_usual_within(tick_rate);
    return true;
}

void tp_set_pointer(tp_input *input, const tp_pointer_desc *pointer) {
    tp_schema_set_pointer(input->map.schemas[0], pointer);
    input->map.settings.pointer = *tp_schema_pointer(input->map.schemas[0]);
}

void tp_set_text_entry(tp_input *input, bool on) {
    tpi_map *map = &input->map;
    if (map->text_entry == on) return;
    map->text_entry = on;
    tpi_atomic_store(&map->devices.requests.text_entry, on);
    for (int player = 0; player < map->settings.players; player++) tpi_change_owners(map, player);
}

const tp_schema *tp_input_schema(const tp_input *input) {
    return input->map.schemas[0];
}

const tp_schema *tp_local_schema(const tp_input *input) {
    return input->map.schemas[1];
}
