#include "binding/settings.h"

#include <math.h>
#include <string.h>

enum { VALUE_TYPES = TPI_FITS_AXIS | TPI_FITS_VEC2 };

const tpi_setting_field tpi_setting_fields[TP_SETTING_TIMING + 1] = {
    [TP_SETTING_SENSITIVITY] = {"sensitivity", VALUE_TYPES, 0.01F, 100, 1, "from 0.01 to 100"},
    [TP_SETTING_INVERT_X] = {"invert_x", VALUE_TYPES, 0, 1},
    [TP_SETTING_INVERT_Y] = {"invert_y", TPI_FITS_VEC2, 0, 1},
    [TP_SETTING_DEAD_ZONE] = {"dead_zone", VALUE_TYPES, 0, 0.95F, TPI_STICK_DEAD_ZONE, "from 0 to 0.95"},
    [TP_SETTING_TOGGLE] = {"toggle", TPI_FITS_BUTTON, 0, 1},
    [TP_SETTING_TIMING] = {"timing", 0, 0.25F, 8, 1, "from 0.25 to 8"},
};

/* A bit for each kind of device. */
static unsigned kinds_meant(const tp_setting_desc *which) {
    unsigned kinds = 0;
    for (tp_devices left = which->devices & TP_DEVICE_ALL ? which->devices & TP_DEVICE_ALL : TP_DEVICE_ALL; left;
         left &= left - 1) {
        kinds |= 1U << tpi_kind_with(1U << tpi_lowest_bit(left));
    }
    return kinds;
}

/* What a binding has for a setting by itself. Returns false if the setting can't act on it. */
static bool usual_of(const tpi_binding *binding, tp_setting setting, float *usual) {
    *usual = tpi_setting_fields[setting].usual;
    if (setting == TP_SETTING_TOGGLE) {
        *usual = binding->timing == TP_TIMING_TOGGLE ? 1.0F : 0.0F;
        return binding->timing == TP_TIMING_PRESS || binding->timing == TP_TIMING_TOGGLE;
    }
    if (setting != TP_SETTING_DEAD_ZONE) return true;
    *usual = 0;
    for (const tpi_chord *chord = binding->chords; chord < binding->chords + binding->part_count; chord++) {
        if (chord->length) *usual = fmaxf(*usual, tpi_default_dead_zone(tpi_last_control(chord).code));
    }
    if (binding->settings.dead_zone >= 0) *usual = binding->settings.dead_zone;
    return (binding->traits & TPI_READS_TRAVEL) != 0;
}

/* Games take a plain stick or key to give at most 1, so there more sensitivity would be a cheat. And keys are inverted
 * by rebinding them. */
static bool is_worth_offering(const tpi_action *action, const tpi_binding *binding, tp_setting setting) {
    bool is_rate =
        binding->form == TPI_FORM_DELTA || binding->settings.per_second || fabsf(binding->settings.scale.x) != 1;
    switch (setting) {
    case TP_SETTING_SENSITIVITY: return is_rate && !action->info->directions && !action->info->bits;
    case TP_SETTING_INVERT_X:
    case TP_SETTING_INVERT_Y: return binding->part_count == 1 && binding->form != TPI_FORM_EDGE;
    case TP_SETTING_TOGGLE: return tpi_info_of(tpi_last_control(binding->chords).code)->type != TPI_CONTROL_STEP;
    default: return true;
    }
}

typedef struct survey {
    tp_setting_value found;
    int kind;     /* of the first binding that the setting acts on, or else the first that is meant */
    bool uniform; /* all those have the same usual value */
} survey;

static survey survey_bindings(const tpi_player_action *bound, unsigned kinds, tp_setting setting) {
    survey result = {{.usual = tpi_setting_fields[setting].usual}, (int)tpi_lowest_bit(kinds), true};
    bool first = true, has_it = (tpi_setting_fields[setting].types >> bound->action->type & 1) != 0;
    for (const tpi_slot *slot = bound->slots; has_it && slot < bound->slots + bound->slot_count; slot++) {
        int kind = slot->chosen->device_kind;
        float usual = 0;
        if (kind < 0 || !(kinds >> kind & 1) || !usual_of(slot->chosen, setting, &usual)) continue;
        if (first) result = (survey){{.usual = usual}, kind, true};
        first = false;
        result.uniform &= usual == result.found.usual;
        result.found.relevant |= is_worth_offering(bound->action, slot->chosen, setting);
    }
    return result;
}

static bool has_timing(const tpi_map *map, int player) {
    for (int i = 0; i < map->action_count; i++) {
        const tpi_player_action *bound = &map->actions[i]->players[player];
        for (const tpi_slot *slot = bound->slots; slot < bound->slots + bound->slot_count; slot++) {
            if (slot->chosen->timing != TP_TIMING_PRESS && slot->chosen->timing != TP_TIMING_TOGGLE) return true;
            unsigned code = slot->chosen->chords->length ? tpi_last_control(slot->chosen->chords).code : 0;
            if (code >= TPI_LONG_PRESS && code < TPI_SWIPE + TPI_DIRECTIONS) return true;
        }
    }
    return map->settings.pointer.click != TP_CLICK_NONE;
}

static bool is_set_for(const tpi_player_action *bound, int kind, tp_setting setting) {
    return bound->settings && (bound->settings->set[kind] >> setting & 1);
}

tp_setting_value tp_get_setting(const tp_input *input, const tp_setting_desc *which) {
    assert((unsigned)which->setting <= TP_SETTING_TIMING);
    const tpi_map *map = tpi_map_in(input);
    if (which->setting == TP_SETTING_TIMING) {
        return (tp_setting_value){tpi_player_of(map, which->player)->timing, 1, has_timing(map, which->player)};
    }
    const tpi_player_action *bound = tpi_player_action_of(map, which->player, which->action);
    if (!bound) return (tp_setting_value){0};
    survey result = survey_bindings(bound, kinds_meant(which), which->setting);
    bool set = is_set_for(bound, result.kind, which->setting);
    result.found.value = set ? bound->settings->values[result.kind][which->setting] : result.found.usual;
    return result.found;
}

bool tpi_setting_is_set(const tpi_map *map, const tp_setting_desc *which) {
    if (which->setting == TP_SETTING_TIMING) return tpi_player_of(map, which->player)->timing != 1;
    const tpi_player_action *bound = tpi_player_action_of(map, which->player, which->action);
    return is_set_for(bound, (int)tpi_lowest_bit(kinds_meant(which)), which->setting);
}

bool tpi_check_setting(const tpi_map *map, const tp_setting_desc *which, float value, tp_error *error) {
    assert((unsigned)which->setting <= TP_SETTING_TIMING);
    const tpi_setting_field *field = &tpi_setting_fields[which->setting];
    if (field->types && !which->action.id) return tp_fail(error, TP_ERROR_INVALID, NULL, "the action is null");
    const tp_action_info *info = field->types ? tpi_action_of(map, which->action)->info : NULL;
    const char *place = info ? info->name : NULL;
    if (info && !(field->types >> info->type & 1)) {
        return tp_fail(error, TP_ERROR_INVALID, place, "an action of the type %s has no %s", info->type_name,
                       field->name);
    }
    if (info && info->bits && which->setting == TP_SETTING_SENSITIVITY && value > 1) {
        return tp_fail(error, TP_ERROR_INVALID, place,
                       "the action's bits hold nothing past 1, so neither can its sensitivity");
    }
    bool fits = field->range ? value >= field->least && value <= field->most : value == 0 || value == 1;
    return fits || tp_fail(error, TP_ERROR_INVALID, place, "%s must be %s", field->name,
                           field->range ? field->range : "true or false");
}

bool tpi_reserve_setting(tpi_map *map, const tp_setting_desc *which, tp_error *error) {
    if (which->setting != TP_SETTING_TIMING) {
        return tpi_allocate_settings(map, tpi_player_action_of(map, which->player, which->action), error);
    }
    for (int i = 0; i < map->action_count; i++) {
        tpi_player_action *bound = &map->actions[i]->players[which->player];
        if (bound->action->type == TP_TYPE_BUTTON && !tpi_allocate_settings(map, bound, error)) return false;
    }
    return true;
}

static void set_timing(tpi_map *map, int player, float factor) {
    tpi_player_of(map, player)->timing = factor;
    for (int i = 0; i < map->action_count; i++) tpi_apply_settings(map, &map->actions[i]->players[player]);
}

bool tp_set_setting(tp_input *input, const tp_setting_desc *which, float value, tp_error *error) {
    tpi_map *map = tpi_map_in(input);
    bool ready = tpi_may_rebind(map, NULL, error) && tpi_check_setting(map, which, value, error) &&
                 tpi_reserve_setting(map, which, error);
    if (!ready) return false;
    if (which->setting == TP_SETTING_TIMING) {
        set_timing(map, which->player, value);
        return true;
    }
    tpi_player_action *bound = tpi_player_action_of(map, which->player, which->action);
    for (unsigned kinds = kinds_meant(which); kinds; kinds &= kinds - 1) {
        unsigned kind = tpi_lowest_bit(kinds);
        /* What is back at its usual value isn't saved, so it follows the game's updates. */
        survey result = survey_bindings(bound, 1U << kind, which->setting);
        bound->settings->values[kind][which->setting] = value;
        tpi_set_bit(&bound->settings->set[kind], which->setting, !result.uniform || value != result.found.usual);
    }
    tpi_apply_settings(map, bound);
    return true;
}

bool tp_reset_settings(tp_input *input, int player, tp_action action, tp_error *error) {
    tpi_map *map = tpi_map_in(input);
    if (!tpi_may_rebind(map, NULL, error)) return false;
    const tpi_action *only = action.id ? tpi_action_of(map, action) : NULL;
    if (!only) tpi_player_of(map, player)->timing = 1;
    for (int i = 0; i < map->action_count; i++) {
        tpi_player_action *bound = tpi_player_action_of(map, player, map->actions[i]->handle);
        if (!bound->settings || (only && bound->action != only)) continue;
        memset(bound->settings->set, 0, sizeof bound->settings->set);
        tpi_apply_settings(map, bound);
    }
    return true;
}
