#include "json/binding.h"

#include <stdlib.h>

#include "base/exact.h"
#include "base/names.h"

static const char *const opposed_words[] = {"cancel", "last", "first", NULL};

static const char *read_control(tpi_object *object, const char *name, bool *any) {
    const char *control = tpi_string(object, name);
    if (control && !tpi_trim_string(control).length) tpi_expected(object, name, "a control's name");
    *any |= control != NULL;
    return control;
}

static bool read_controls(tpi_object *object, tp_binding *binding) {
    bool any = false;
    binding->control = read_control(object, "control", &any);
    binding->negative = read_control(object, "negative", &any);
    binding->positive = read_control(object, "positive", &any);
    binding->up = read_control(object, "up", &any);
    binding->down = read_control(object, "down", &any);
    binding->left = read_control(object, "left", &any);
    binding->right = read_control(object, "right", &any);
    return any;
}

/* Reads a number or two. What isn't given stays zero, and so at its default. */
static void read_settings(tpi_object *object, const char *name, float *first, float *second) {
    double numbers[2] = {0};
    int count = tpi_numbers(object, name, numbers, 1, second ? 2 : 1);
    if (count > 0) *first = tpi_as_given(numbers[0]);
    if (count > 1 && second) *second = tpi_as_given(numbers[1]);
}

static void read_shaping(tpi_object *object, tp_binding *binding) {
    read_settings(object, "scale", &binding->scale.x, &binding->scale.y);
    read_settings(object, "dead_zone", &binding->dead_zone, NULL);
    read_settings(object, "threshold", &binding->threshold_down, &binding->threshold_up);
    binding->curve = (int)tpi_whole(object, "curve", 1, 3, 0);
    binding->per_second = tpi_flag(object, "per_second", false);
    binding->analog = tpi_flag(object, "analog", false);
    binding->long_diagonal = !tpi_flag(object, "normalize", true);
    binding->opposed = (tp_opposed)tpi_word(object, "opposed", opposed_words, TP_OPPOSED_CANCEL);
}

static void read_timing(tpi_object *object, tp_binding *binding) {
    binding->hold = (int)tpi_whole(object, "hold", 1, INT32_MAX, 0);
    binding->tap = (int)tpi_whole(object, "tap", 1, INT32_MAX, 0);
    binding->taps = (int)tpi_whole(object, "taps", 1, INT32_MAX, 0);
    binding->within = (int)tpi_whole(object, "within", 1, INT32_MAX, 0);
    binding->toggle = tpi_flag(object, "toggle", false);
    json_t *repeat = tpi_field(object, "repeat"), *delay = json_array_get(repeat, 0);
    json_t *interval = json_array_get(repeat, 1);
    if (json_array_size(repeat) == 2 && tpi_is_whole(delay, 2, INT32_MAX) && tpi_is_whole(interval, 2, INT32_MAX)) {
        binding->repeat_delay = (int)json_number_value(delay);
        binding->repeat_interval = (int)json_number_value(interval);
    } else if (repeat) {
        tpi_expected(object, "repeat", "[DELAY, INTERVAL], both whole ticks and at least 2");
    }
}

static uint8_t read_players(tpi_object *object) {
    json_t *list = tpi_list(object, "players");
    unsigned players = 0;
    bool sound = json_array_size(list) > 0;
    for (size_t i = 0; sound && i < json_array_size(list); i++) {
        json_t *player = json_array_get(list, i);
        sound = tpi_is_whole(player, 0, TP_MAX_PLAYERS - 1);
        if (sound) players |= 1U << (int)json_number_value(player);
    }
    if (list && !sound) tpi_expected(object, "players", "one or more players, from 0 to %d", TP_MAX_PLAYERS - 1);
    return (uint8_t)players;
}

static bool read_binding(json_t *json, tp_binding *binding, tp_error *error) {
    if (json_is_object(json)) {
        tpi_object object = tpi_open_object(json, error);
        bool has_control = read_controls(&object, binding);
        read_shaping(&object, binding);
        read_timing(&object, binding);
        binding->players = read_players(&object);
        if (!tpi_close_object(&object)) return false;
        return has_control || tp_fail(error, TP_ERROR_INVALID, NULL,
                                      "a binding needs a \"control\", or parts such as \"negative\" and \"positive\"");
    }
    binding->control = json_string_value(json);
    return tpi_trim_string(binding->control).length ||
           tp_fail(error, TP_ERROR_INVALID, NULL, "expected a control's name, such as \"key.space\", or an object");
}

int tpi_read_bindings(json_t *json, tp_binding bindings[TP_MAX_BINDINGS], tp_error *error) {
    size_t count = json_array_size(json);
    if (!json_is_array(json)) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "expected a list of bindings, in [ and ]");
        return -1;
    }
    if (count > TP_MAX_BINDINGS) {
        tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d bindings for an action", TP_MAX_BINDINGS);
        return -1;
    }
    for (size_t i = 0; i < count; i++) {
        if (read_binding(json_array_get(json, i), &bindings[i], error)) continue;
        tpi_fail_under_item(error, i);
        return -1;
    }
    return (int)count;
}

/* Returns the shortest decimal that reads back as this float, so that a file says 0.1 and not 0.100000001. Printing and
 * reading use the same locale, so it doesn't matter which. */
static json_t *setting_json(float setting) {
    if (setting == TP_ZERO) return json_integer(0);
    char text[32];
    for (int digits = 6; digits <= 9; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, (double)setting);
        if ((float)strtod(text, NULL) == setting) break;
    }
    return json_real(strtod(text, NULL));
}

static json_t *settings_json(float first, float second, float first_default) {
    json_t *lone = setting_json(first != 0 ? first : first_default);
    return second != 0 ? json_pack("[oo]", lone, setting_json(second)) : lone;
}

static bool put(json_t *object, const char *name, json_t *value) {
    return json_object_set_new(object, name, value) == 0;
}

static bool put_control(json_t *object, const char *name, const char *control) {
    return !control || put(object, name, json_string(control));
}

static bool put_count(json_t *object, const char *name, int count) {
    return !count || put(object, name, json_integer(count));
}

static bool put_controls(json_t *object, const tp_binding *binding) {
    return put_control(object, "control", binding->control) && put_control(object, "negative", binding->negative) &&
           put_control(object, "positive", binding->positive) && put_control(object, "up", binding->up) &&
           put_control(object, "down", binding->down) && put_control(object, "left", binding->left) &&
           put_control(object, "right", binding->right);
}

static bool put_shaping(json_t *object, const tp_binding *binding) {
    tp_vec2 scale = binding->scale;
    float down = binding->threshold_down, up = binding->threshold_up;
    return ((scale.x == 0 && scale.y == 0) || put(object, "scale", settings_json(scale.x, scale.y, 1))) &&
           (binding->dead_zone == 0 || put(object, "dead_zone", setting_json(binding->dead_zone))) &&
           ((down == 0 && up == 0) || put(object, "threshold", settings_json(down, up, 0.5F))) &&
           put_count(object, "curve", binding->curve) &&
           (!binding->per_second || put(object, "per_second", json_true())) &&
           (!binding->analog || put(object, "analog", json_true())) &&
           (!binding->long_diagonal || put(object, "normalize", json_false())) &&
           (!binding->opposed || put(object, "opposed", json_string(opposed_words[binding->opposed])));
}

static bool put_timing(json_t *object, const tp_binding *binding) {
    int delay = binding->repeat_delay, interval = binding->repeat_interval;
    return put_count(object, "hold", binding->hold) && put_count(object, "tap", binding->tap) &&
           put_count(object, "taps", binding->taps) && put_count(object, "within", binding->within) &&
           (!delay || put(object, "repeat", json_pack("[ii]", delay, interval))) &&
           (!binding->toggle || put(object, "toggle", json_true()));
}

static json_t *binding_json(const tp_binding *binding) {
    json_t *object = json_object();
    bool whole = put_controls(object, binding) && put_shaping(object, binding) && put_timing(object, binding);
    if (whole && (!binding->control || json_object_size(object) > 1)) return object;
    json_decref(object);
    return whole ? json_string(binding->control) : NULL;
}

json_t *tpi_write_bindings(const tp_binding *bindings, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        if (json_array_append_new(list, binding_json(&bindings[i])) == 0) continue;
        json_decref(list);
        return NULL;
    }
    return list;
}
