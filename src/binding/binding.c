/* Reads a binding's controls and settings, and checks that they fit an action. */
#include "binding/binding.h"

#include <stdio.h>
#include <string.h>

#include "base/exact.h"
#include "base/memory.h"
#include "device/state.h"

bool tpi_names_a_control(const tp_binding *binding) {
    for (tp_part part = TP_PART_WHOLE; part <= TP_PART_POSITIVE; part++) {
        if (tpi_control_in_part(binding, part)) return true;
    }
    return false;
}

tp_part tpi_part_at(int part_count, int index) {
    static const tp_part of_vector[] = {TP_PART_RIGHT, TP_PART_LEFT, TP_PART_UP, TP_PART_DOWN};
    assert(index >= 0 && index < part_count);
    if (part_count == 2) return index == TPI_RIGHT ? TP_PART_POSITIVE : TP_PART_NEGATIVE;
    return part_count == 1 ? TP_PART_WHOLE : of_vector[index];
}

static int count_parts(const tp_binding *given, tp_error *error) {
    int of_axis = !!given->negative + !!given->positive;
    int of_vector = !!given->up + !!given->down + !!given->left + !!given->right;
    const char *fault = NULL;
    if (!!given->control + !!of_axis + !!of_vector != 1) {
        fault = "a binding has a control, or negative and positive, or up, down, left and right";
    } else if (of_axis == 1) {
        fault = "an axis needs both negative and positive; a part may be \"none\"";
    } else if (of_vector % 4) {
        fault = "a vector needs up, down, left and right; a part may be \"none\"";
    }
    if (!fault) return given->control ? 1 : of_axis + of_vector;
    tp_fail(error, TP_ERROR_INVALID, NULL, "%s", fault);
    return 0;
}

void tpi_name_chord(const tpi_chord *chord, char name[TP_LABEL_SIZE]) {
    snprintf(name, TP_LABEL_SIZE, "none");
    for (int i = 0, used = 0; i < chord->length && used < TP_LABEL_SIZE; i++) {
        char one[TP_NAME_SIZE];
        used += snprintf(name + used, TP_LABEL_SIZE - (size_t)used, "%s%s", i ? "+" : "",
                         tp_control_name(chord->controls[i], one));
    }
}

static bool add_to_chord(tpi_chord *chord, tpi_text name, tp_error *error) {
    char earlier[TP_NAME_SIZE];
    if (!name.length) return tp_fail(error, TP_ERROR_INVALID, NULL, "a control's name is missing");
    tp_control control = tpi_parse_control(name, error);
    if (!control.code) return false;
    if (chord->length == TP_MAX_CHORD) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d controls in a chord", TP_MAX_CHORD);
    }
    for (int i = 0; i < chord->length; i++) {
        tp_control_name(chord->controls[i], earlier);
        if (!(tpi_fits_of(chord->controls[i].code) & TPI_FITS_BUTTON)) {
            return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is no button, so it can only end a chord", earlier);
        }
        if (tpi_same_control(chord->controls[i], control)) {
            return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is in the chord twice", earlier);
        }
    }
    chord->controls[chord->length++] = control;
    return true;
}

/* Only the last control's place matters, so the modifiers are put in one order. */
static void sort_modifiers(tpi_chord *chord) {
    for (int i = 1; i < chord->length - 1; i++) {
        for (int j = i; j > 0 && chord->controls[j].code < chord->controls[j - 1].code; j--) {
            tp_control later = chord->controls[j];
            chord->controls[j] = chord->controls[j - 1];
            chord->controls[j - 1] = later;
        }
    }
}

static bool read_chord(tpi_chord *chord, const char *text, tp_error *error) {
    if (tpi_same_name(text, "none")) return true;
    for (const char *plus; (plus = strchr(text, '+')) != NULL; text = plus + 1) {
        if (!add_to_chord(chord, tpi_trim(text, (size_t)(plus - text)), error)) return false;
    }
    if (!add_to_chord(chord, tpi_trim_string(text), error)) return false;
    sort_modifiers(chord);
    return true;
}

static bool read_controls(tpi_binding *binding, const tp_binding *given, tp_error *error) {
    tpi_text whole = tpi_trim_string(given->control), own_name = whole;
    if (tpi_take_prefix(&own_name, "game.") && own_name.length) {
        binding->form = TPI_FORM_SOURCE;
        memcpy(binding->names[0], whole.start, whole.length < TP_LABEL_SIZE ? whole.length : TP_LABEL_SIZE - 1);
        return true;
    }
    for (int i = 0; i < binding->part_count; i++) {
        const char *name = tpi_control_in_part(given, tpi_part_at(binding->part_count, i));
        if (!read_chord(&binding->chords[i], name, error)) return false;
        tpi_name_chord(&binding->chords[i], binding->names[i]);
    }
    return true;
}

/* Parts can mix sticks and triggers, and an empty slot may get either, so for those it is left to each control: -1. */
static float default_dead_zone(const tpi_binding *binding) {
    if (binding->part_count > 1 || !binding->chords[0].length) return -1;
    return tpi_default_dead_zone(tpi_last_control(&binding->chords[0]).code);
}

/* Fills one field of `settings` and of `given`. */
static bool read_setting(tpi_binding *binding, const tp_binding *given, const tpi_binding_field *field) {
    float fallback =
        field->offsets[0] == offsetof(tp_binding, dead_zone) ? default_dead_zone(binding) : field->fallback;
    bool needs_all = tpi_gives_field(given, field) && field->second_share == 0;
    for (int member = 0; member < tpi_member_count(field); member++) {
        double value = tpi_get_member(given, field, member);
        if ((value != 0 || needs_all) && !(value >= field->least && value <= field->most)) return false;
        float setting = (float)tpi_setting_for(field, value, fallback);
        tpi_set_member(&binding->settings, field, member, setting);
        if (setting != fallback) tpi_set_member(&binding->given, field, member, tpi_given_for(field, setting));
        fallback = setting * field->second_share;
    }
    return true;
}

/* The rules that no one field can check. */
static const char *fault_among_settings(tpi_binding *binding, const tp_binding *given) {
    const tp_binding *settings = &binding->settings;
    const bool timings[] = {[TP_TIMING_HOLD] = settings->hold,
                            [TP_TIMING_TAP] = settings->tap,
                            [TP_TIMING_TAPS] = settings->taps,
                            [TP_TIMING_REPEAT] = settings->repeat_delay,
                            [TP_TIMING_TOGGLE] = settings->toggle};
    for (int timing = TP_TIMING_HOLD; timing < TPI_COUNT(timings); timing++) {
        if (!timings[timing]) continue;
        if (binding->timing != TP_TIMING_PRESS)
            return "a binding has at most one of hold, tap, taps, repeat and toggle";
        binding->timing = (tp_timing)timing;
    }
    if (settings->within && !settings->taps && !settings->tap) return "within needs tap or taps";
    if (settings->full_at == 0 || settings->full_at <= settings->dead_zone) return "full_at must be past the dead zone";
    if ((given->range[0] != 0 || given->range[1] != 0) && settings->range[0] == settings->range[1]) {
        return "a range's ends can't be equal";
    }
    if (settings->directions % 4) return "directions must be 4 or 8";
    if (settings->threshold_down == 0 || settings->threshold_up > settings->threshold_down) {
        return "a threshold goes down above 0, and comes up no higher";
    }
    return NULL;
}

bool tpi_read_binding(tpi_binding *binding, const tp_binding *given, tp_error *error) {
    *binding = (tpi_binding){.part_count = count_parts(given, error)};
    if (!binding->part_count || !read_controls(binding, given, error)) return false;
    for (const tpi_binding_field *field = tpi_binding_fields; field->name; field++) {
        if (!read_setting(binding, given, field)) return tp_fail(error, TP_ERROR_INVALID, NULL, "%s", field->rule);
    }
    const char *fault = fault_among_settings(binding, given);
    return !fault || tp_fail(error, TP_ERROR_INVALID, NULL, "%s", fault);
}

static const char *describe_fit(unsigned fits) {
    if (fits & TPI_FITS_BUTTON) return "a button";
    if (fits & TPI_FITS_AXIS) return "an axis";
    if (fits & TPI_FITS_VEC2) return "a vector";
    return fits & TPI_FITS_POSITION ? "a position" : "of the game's own type, which only a game.NAME control drives";
}

static unsigned fits_in(const tpi_binding *binding, unsigned code) {
    return tpi_fits_of(tpi_is_ranged(binding, code) ? TPI_LEFT_TRIGGER : code);
}

/* What follows from a chord, whatever the action. */
static unsigned traits_of_chord(const tpi_binding *binding, const tpi_chord *chord) {
    unsigned code = tpi_last_control(chord).code, traits = tpi_is_joystick_axis(code) ? TPI_HAS_RANGE : 0;
    if (chord->length > 1 && (tpi_fits_of(code) & TPI_FITS_BUTTON)) traits |= TPI_HAS_CHORD_OF_BUTTONS;
    return traits | (tpi_has_travel(code) || tpi_is_ranged(binding, code) ? TPI_HAS_THRESHOLD : 0);
}

static bool is_on_a_stick(unsigned code) {
    return tpi_info_of(tpi_info_of(code)->stick)->vector;
}

static bool fit_composite(tpi_binding *binding, unsigned wanted, tp_error *error) {
    unsigned made = binding->part_count == 2 ? TPI_FITS_AXIS : TPI_FITS_VEC2;
    if (made != wanted) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "%d parts make %s, but the action is %s", binding->part_count,
                       describe_fit(made), describe_fit(wanted));
    }
    for (int i = 0; i < binding->part_count; i++) {
        if (!binding->chords[i].length) continue;
        unsigned code = tpi_last_control(&binding->chords[i]).code;
        if (!(fits_in(binding, code) & TPI_FITS_BUTTON)) {
            return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is %s, but a part must be a button", binding->names[i],
                           describe_fit(tpi_fits_of(code)));
        }
        binding->form = TPI_FORM_COMPOSITE;
        unsigned traits = traits_of_chord(binding, &binding->chords[i]);
        binding->traits |= traits;
        if (!(traits & TPI_HAS_THRESHOLD)) continue;
        binding->traits |= TPI_HAS_TRAVELLING_PARTS;
        if (binding->settings.analog)
            binding->traits |= TPI_READS_TRAVEL | (is_on_a_stick(code) ? TPI_READS_A_STICK : 0);
    }
    binding->traits |= TPI_HAS_OPPOSITES | (made == TPI_FITS_VEC2 ? TPI_HAS_DIAGONALS : 0);
    return true;
}

static tpi_form form_of_value(unsigned code) {
    switch (tpi_info_of(code)->type) {
    case TPI_CONTROL_DELTA: return TPI_FORM_DELTA;
    case TPI_CONTROL_EDGE: return TPI_FORM_EDGE;
    case TPI_CONTROL_POSITION: return TPI_FORM_POSITION;
    default: return TPI_FORM_ANALOG;
    }
}

static bool fit_control(tpi_binding *binding, unsigned wanted, tp_error *error) {
    unsigned code = tpi_last_control(&binding->chords[0]).code, fits = fits_in(binding, code);
    if (!(fits & wanted)) {
        const char *advice = "";
        if ((fits & TPI_FITS_BUTTON) && wanted == TPI_FITS_AXIS) advice = "; give it as negative or positive";
        if ((fits & TPI_FITS_BUTTON) && wanted == TPI_FITS_VEC2) advice = "; give it as up, down, left or right";
        if (tpi_is_joystick_axis(code) && wanted == TPI_FITS_BUTTON)
            advice = "; add .positive or .negative, or a range";
        return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is %s, but the action is %s%s", binding->names[0],
                       describe_fit(fits), describe_fit(wanted), advice);
    }
    binding->form = wanted == TPI_FITS_BUTTON ? TPI_FORM_BUTTON : form_of_value(code);
    binding->traits |=
        traits_of_chord(binding, &binding->chords[0]) & (binding->form == TPI_FORM_BUTTON ? ~0U : TPI_HAS_RANGE);
    if (binding->form == TPI_FORM_ANALOG)
        binding->traits |= TPI_READS_TRAVEL | (is_on_a_stick(code) ? TPI_READS_A_STICK : 0);
    if (binding->form == TPI_FORM_EDGE && wanted == TPI_FITS_VEC2) binding->traits |= TPI_HAS_DIAGONALS;
    if (binding->form == TPI_FORM_DELTA) binding->traits &= ~(unsigned)TPI_GIVES_DIRECTION;
    return true;
}

bool tpi_fit_binding(tpi_binding *binding, tp_type type, tp_error *error) {
    static const unsigned traits_of_type[TP_TYPE_CUSTOM + 1] = {TPI_GIVES_BUTTON, TPI_GIVES_VALUE,
                                                                TPI_GIVES_VALUE | TPI_GIVES_DIRECTION};
    if (binding->timing != TP_TIMING_PRESS && type != TP_TYPE_BUTTON) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "hold, tap, taps, repeat and toggle are for buttons");
    }
    binding->traits = traits_of_type[type];
    if (binding->part_count > 1) return fit_composite(binding, 1U << type, error);
    return !binding->chords[0].length || fit_control(binding, 1U << type, error);
}

tp_binding tpi_show_binding(const tpi_binding *binding) {
    tp_binding shown = binding->given;
    for (int i = 0; i < binding->part_count; i++) {
        *tpi_part_member(&shown, tpi_part_at(binding->part_count, i)) = binding->names[i];
    }
    return shown;
}

static bool agree_in(const tpi_binding *a, const tpi_binding *b, unsigned traits) {
    for (const tpi_binding_field *field = tpi_binding_fields; field->name; field++) {
        for (int member = 0; (field->needs & traits) && member < tpi_member_count(field); member++) {
            if (tpi_get_member(&a->given, field, member) != tpi_get_member(&b->given, field, member)) return false;
        }
    }
    return true;
}

bool tpi_same_settings(const tpi_binding *a, const tpi_binding *b) {
    return agree_in(a, b, a->traits & b->traits);
}

bool tpi_same_binding(const tpi_binding *a, const tpi_binding *b) {
    bool same = a->part_count == b->part_count && agree_in(a, b, ~0U);
    for (int i = 0; same && i < a->part_count; i++) same = tpi_same_name(a->names[i], b->names[i]);
    return same;
}

bool tp_same_binding(const tp_binding *a, const tp_binding *b) {
    tpi_binding ours, theirs;
    return tpi_read_binding(&ours, a, NULL) && tpi_read_binding(&theirs, b, NULL) && tpi_same_binding(&ours, &theirs);
}

tp_devices tpi_binding_devices(const tpi_binding *binding) {
    tp_devices devices = 0;
    for (const tpi_chord *chord = binding->chords; chord < binding->chords + binding->part_count; chord++) {
        for (int i = 0; i < chord->length; i++) devices |= tpi_devices_of(chord->controls[i]);
    }
    return devices;
}

tp_devices tp_binding_devices(const tp_binding *binding) {
    tpi_binding read;
    return tpi_read_binding(&read, binding, NULL) ? tpi_binding_devices(&read) : 0;
}
