/* Reads the controls that a binding names, and checks that they fit an action. */
#include "action/binding.h"

#include <stdio.h>
#include <string.h>

static const char source_prefix[] = "game.";

bool tpi_ends_list(const tp_binding *binding) {
    return !binding->control && !binding->negative && !binding->positive && !binding->up && !binding->down &&
           !binding->left && !binding->right;
}

const char **tpi_part_name(tp_binding *binding, int count, int index) {
    const char **of_vector[] = {&binding->right, &binding->left, &binding->up, &binding->down};
    if (count == 2) return index == TPI_RIGHT ? &binding->positive : &binding->negative;
    return count == 1 ? &binding->control : of_vector[index];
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

void tpi_name_chord(const tp_control *controls, int length, char name[TP_LABEL_SIZE]) {
    snprintf(name, TP_LABEL_SIZE, "none");
    for (int i = 0, used = 0; i < length && used < TP_LABEL_SIZE; i++) {
        char one[TP_NAME_SIZE];
        used += snprintf(name + used, TP_LABEL_SIZE - (size_t)used, "%s%s", i ? "+" : "",
                         tp_control_name(controls[i], one));
    }
}

static bool add_to_chord(tpi_part *part, tpi_text name, tp_error *error) {
    char earlier[TP_NAME_SIZE];
    if (!name.length) return tp_fail(error, TP_ERROR_INVALID, NULL, "a control's name is missing");
    tp_control control = tpi_parse_control(name, error);
    if (!control.code) return false;
    if (part->length == TP_MAX_CHORD) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d controls in a chord", TP_MAX_CHORD);
    }
    for (int i = 0; i < part->length; i++) {
        tp_control_name(part->controls[i], earlier);
        if (!(tpi_describe(part->controls[i].code).fits & TPI_FITS_BUTTON)) {
            return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is no button, so it can only end a chord", earlier);
        }
        if (part->controls[i].code == control.code && part->controls[i].seat == control.seat) {
            return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is in the chord twice", earlier);
        }
    }
    part->controls[part->length++] = control;
    return true;
}

/* Only the last control's place matters, so the rest are put in one order. */
static void sort_modifiers(tpi_part *part) {
    for (int i = 1; i < part->length - 1; i++) {
        for (int j = i; j > 0 && part->controls[j].code < part->controls[j - 1].code; j--) {
            tp_control later = part->controls[j];
            part->controls[j] = part->controls[j - 1];
            part->controls[j - 1] = later;
        }
    }
}

static bool read_chord(tpi_part *part, const char *text, tp_error *error) {
    for (const char *plus; (plus = strchr(text, '+')) != NULL; text = plus + 1) {
        if (!add_to_chord(part, tpi_trim(text, (size_t)(plus - text)), error)) return false;
    }
    if (!add_to_chord(part, tpi_trim_string(text), error)) return false;
    sort_modifiers(part);
    part->last = tpi_describe(tpi_last_control(part).code);
    return true;
}

static bool names_a_source(tpi_text name) {
    return name.length >= sizeof source_prefix &&
           tpi_text_is((tpi_text){name.start, sizeof source_prefix - 1}, source_prefix);
}

bool tpi_read_draft(tpi_draft *draft, const tp_binding *given, tp_error *error) {
    tpi_binding *binding = &draft->binding;
    *binding = (tpi_binding){.part_count = (uint8_t)count_parts(given, error)};
    tp_binding names = *given;
    for (int i = 0; i < binding->part_count; i++) {
        const char *name = *tpi_part_name(&names, binding->part_count, i);
        tpi_text trimmed = tpi_trim_string(name);
        *tpi_part_name(&binding->shown, binding->part_count, i) = draft->names[i];
        if (given->control && names_a_source(trimmed)) {
            binding->form = TPI_FORM_SOURCE;
            snprintf(draft->names[i], TP_LABEL_SIZE, "%.*s",
                     trimmed.length < TP_LABEL_SIZE ? (int)trimmed.length : TP_LABEL_SIZE - 1, trimmed.start);
            continue;
        }
        bool cleared = !given->control && tpi_text_is(trimmed, "none");
        if (!cleared && !read_chord(&binding->parts[i], name, error)) return false;
        binding->has_chord |= binding->parts[i].length > 1;
        tpi_name_chord(binding->parts[i].controls, binding->parts[i].length, draft->names[i]);
    }
    return binding->part_count && tpi_read_settings(binding, given, error);
}

static const char *describe_fit(unsigned fits) {
    if (fits & TPI_FITS_BUTTON) return "a button";
    if (fits & TPI_FITS_AXIS) return "an axis";
    if (fits & TPI_FITS_VEC2) return "a vector";
    return fits & TPI_FITS_POSITION ? "a position" : "of the game's own type, which only a game.NAME control drives";
}

static bool fit_parts(tpi_draft *draft, unsigned wanted, tp_error *error) {
    tpi_binding *binding = &draft->binding;
    unsigned made = binding->part_count == 2 ? TPI_FITS_AXIS : TPI_FITS_VEC2;
    if (made != wanted) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "%d parts make %s, but the action is %s", binding->part_count,
                       describe_fit(made), describe_fit(wanted));
    }
    for (int i = 0; i < binding->part_count; i++) {
        const tpi_part *part = &binding->parts[i];
        unsigned fits = part->length ? part->last.fits : TPI_FITS_BUTTON;
        if (fits & TPI_FITS_BUTTON) continue;
        return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is %s, but a part must be a button", draft->names[i],
                       describe_fit(fits));
    }
    binding->form = TPI_FORM_PARTS;
    return true;
}

static bool fit_control(tpi_draft *draft, unsigned wanted, tp_error *error) {
    static const uint8_t form_of_reading[] = {TPI_FORM_SWITCH, TPI_FORM_ANALOG, TPI_FORM_ANALOG,
                                              TPI_FORM_SUM,    TPI_FORM_CURSOR, TPI_FORM_CURSOR};
    tpi_control_info info = draft->binding.parts[0].last;
    if (info.fits & wanted) {
        draft->binding.form = wanted == TPI_FITS_BUTTON ? TPI_FORM_SWITCH : form_of_reading[info.reading];
        return true;
    }
    const char *advice = "";
    if ((info.fits & TPI_FITS_BUTTON) && wanted == TPI_FITS_AXIS) advice = "; give it as negative or positive";
    if ((info.fits & TPI_FITS_BUTTON) && wanted == TPI_FITS_VEC2) advice = "; give it as up, down, left or right";
    return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is %s, but the action is %s%s", draft->names[0],
                   describe_fit(info.fits), describe_fit(wanted), advice);
}

bool tpi_fit_draft(tpi_draft *draft, tp_type type, tp_error *error) {
    unsigned wanted = 1U << type;
    if (draft->binding.timing.rule != TPI_AT_ONCE && type != TP_TYPE_BUTTON) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "hold, tap, taps, repeat and toggle are for buttons");
    }
    if (draft->binding.form == TPI_FORM_SOURCE) return true;
    return draft->binding.part_count > 1 ? fit_parts(draft, wanted, error) : fit_control(draft, wanted, error);
}

static bool same_spelling(const char *a, const char *b) {
    return a && b ? tpi_same_name(a, b) : a == b;
}

bool tpi_same_shown(const tp_binding *a, const tp_binding *b) {
    bool controls = same_spelling(a->control, b->control) && same_spelling(a->negative, b->negative) &&
                    same_spelling(a->positive, b->positive) && same_spelling(a->up, b->up) &&
                    same_spelling(a->down, b->down) && same_spelling(a->left, b->left) &&
                    same_spelling(a->right, b->right);
    bool shaping = a->scale.x == b->scale.x && a->scale.y == b->scale.y && a->dead_zone == b->dead_zone &&
                   a->curve == b->curve && a->per_second == b->per_second && a->analog == b->analog &&
                   a->long_diagonal == b->long_diagonal && a->opposed == b->opposed &&
                   a->threshold_down == b->threshold_down && a->threshold_up == b->threshold_up;
    bool timing = a->hold == b->hold && a->tap == b->tap && a->taps == b->taps && a->within == b->within &&
                  a->repeat_delay == b->repeat_delay && a->repeat_interval == b->repeat_interval &&
                  a->toggle == b->toggle;
    return controls && shaping && timing;
}

bool tp_same_binding(const tp_binding *a, const tp_binding *b) {
    tpi_draft ours, theirs;
    return tpi_read_draft(&ours, a, NULL) && tpi_read_draft(&theirs, b, NULL) &&
           tpi_same_shown(&ours.binding.shown, &theirs.binding.shown);
}

tp_devices tp_binding_devices(const tp_binding *binding) {
    tpi_draft draft;
    tp_devices devices = 0;
    if (!tpi_read_draft(&draft, binding, NULL)) return 0;
    for (const tpi_part *part = draft.binding.parts; part < draft.binding.parts + TPI_MOST_PARTS; part++) {
        for (int i = 0; i < part->length; i++) devices |= tpi_devices_of(part->controls[i]);
    }
    return devices;
}
