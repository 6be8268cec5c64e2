/* Controls as text: the names that a map uses, and the labels that a prompt shows. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "device/controls.h"

const char *tp_control_name(tp_control control, char name[TP_NAME_SIZE]) {
    const tpi_device_kind *kind = tpi_kind_of(control.code);
    const char *own_name = tpi_info_of(control.code)->name;
    char device[24];
    if (control.identity) {
        snprintf(device, sizeof device, "%s@%" PRIx32, kind->name, control.identity);
    } else {
        snprintf(device, sizeof device, control.seat ? "%s%d" : "%s", kind->name, control.seat);
    }
    if (!control.code || (!own_name && !kind->number_stem)) {
        snprintf(name, TP_NAME_SIZE, "none");
    } else if (!own_name) {
        snprintf(name, TP_NAME_SIZE, "%s.%s%d", device, kind->number_stem, control.code % TPI_CODES_A_KIND);
    } else {
        snprintf(name, TP_NAME_SIZE, "%s.%s", device, own_name);
    }
    return name;
}

static uint32_t take_identity(tpi_text *name) {
    uint32_t identity = 0;
    for (int count = 0; count < 8 && name->length; count++, name->start++, name->length--) {
        int digit = tpi_hex_digit(*name->start);
        if (digit < 0) break;
        identity = identity << 4 | (uint32_t)digit;
    }
    return identity;
}

/* Takes "pad.", "pad2." or "joy@1f2e." off the front of a name. */
static bool take_device(tpi_text *name, const tpi_device_kind *kind, tp_control *control) {
    if (!tpi_take_prefix(name, kind->name)) return false;
    if (name->length && *name->start >= '1' && *name->start <= '0' + kind->seat_count) {
        control->seat = (uint8_t)(*name->start++ - '0');
        name->length--;
    } else if (kind == &tpi_device_kinds[TPI_JOYSTICK] && tpi_take_prefix(name, "@")) {
        control->identity = take_identity(name);
        if (!control->identity) return false;
    }
    return tpi_take_prefix(name, ".");
}

static int row_named(const tpi_device_kind *kind, tpi_text name) {
    for (int row = 0; row < kind->control_count; row++) {
        if (kind->controls[row].name && tpi_text_is(name, kind->controls[row].name)) return row;
    }
    uint32_t number = 0;
    if (!kind->number_stem || !tpi_take_prefix(&name, kind->number_stem)) return -1;
    if (!tpi_read_number(name, (uint32_t)kind->last_number, &number) || !number) return -1;
    /* Platforms disagree on the numbers of the first five mouse buttons, so those go only by name. */
    return kind == &tpi_device_kinds[TPI_MOUSE] && number <= TP_MOUSE_FORWARD ? -1 : (int)number;
}

/* Slips that no count of letters would find. */
static const char *usual_name_for(tpi_text name) {
    static const char *const pairs[][2] = {
        {"key.esc", "key.escape"},          {"key.return", "key.enter"},       {"key.up", "key.arrow_up"},
        {"key.down", "key.arrow_down"},     {"key.left", "key.arrow_left"},    {"key.right", "key.arrow_right"},
        {"key.control", "key.ctrl"},        {"key.del", "key.delete"},         {"mouse.button1", "mouse.left"},
        {"mouse.button2", "mouse.right"},   {"mouse.button3", "mouse.middle"}, {"mouse.button4", "mouse.back"},
        {"mouse.button5", "mouse.forward"},
    };
    for (int i = 0; i < TPI_COUNT(pairs); i++) {
        if (tpi_text_is(name, pairs[i][0])) return pairs[i][1];
    }
    return NULL;
}

static void fail_unknown_control(tpi_text name, tp_error *error) {
    char candidate[TP_NAME_SIZE];
    tpi_suggestion suggestion = tpi_suggest_for(name);
    const char *meant = usual_name_for(name);
    for (int index = 0; index < TPI_DEVICE_KINDS && !meant; index++) {
        const tpi_device_kind *kind = &tpi_device_kinds[index];
        tp_control control = {0};
        take_device(&(tpi_text){name.start, name.length}, kind, &control);
        for (int row = 0; row < kind->control_count && !meant; row++) {
            if (!kind->controls[row].name) continue;
            control.code = (uint16_t)(index * TPI_CODES_A_KIND + row);
            tpi_suggest(&suggestion, tp_control_name(control, candidate));
            /* The device was left off, as in "space". */
            if (tpi_text_is(name, kind->controls[row].name)) meant = candidate;
        }
    }
    if (meant) {
        suggestion.distance = INT32_MAX;
        tpi_suggest(&suggestion, meant);
    }
    tpi_fail_unknown(&suggestion, "control", error);
}

tp_control tpi_parse_control(tpi_text name, tp_error *error) {
    for (int index = 0; index < TPI_DEVICE_KINDS; index++) {
        tpi_text rest = name;
        tp_control control = {0};
        int row =
            take_device(&rest, &tpi_device_kinds[index], &control) ? row_named(&tpi_device_kinds[index], rest) : -1;
        control.code = (uint16_t)(index * TPI_CODES_A_KIND + row);
        if (row >= 0) return control;
    }
    if (error) fail_unknown_control(name, error);
    return (tp_control){0};
}

tp_control tp_find_control(const char *name, tp_error *error) {
    return tpi_parse_control(tpi_trim_string(name), error);
}

/* "page_up" is "Page Up", and "numpad1" is "Numpad 1". */
static void write_as_words(const char *name, char label[TP_NAME_SIZE]) {
    size_t length = 0, word_length = 0;
    for (; *name && length + 2 < TP_NAME_SIZE; name++) {
        bool separator = *name == '_' || *name == '.';
        bool begins_number = *name >= '0' && *name <= '9' && word_length > 1 && name[-1] > '9';
        if (separator || begins_number) label[length++] = ' ';
        word_length = separator ? 0 : word_length + 1;
        if (!separator) label[length++] = (char)(word_length == 1 ? tpi_upper_case(*name) : *name);
    }
    label[length] = '\0';
}

const char *tpi_standard_label(unsigned code, tp_pad_family family, char label[TP_NAME_SIZE]) {
    assert(code && (unsigned)family <= TP_FAMILY_NINTENDO);
    const char *const *labels = tpi_info_of(code)->labels;
    char name[TP_NAME_SIZE];
    if (labels[0]) {
        snprintf(label, TP_NAME_SIZE, "%s", labels[family] ? labels[family] : labels[0]);
    } else if (code >= TPI_SYMBOLS) {
        snprintf(label, TP_NAME_SIZE, "%c", tpi_upper_case((char)(code - TPI_SYMBOLS)));
    } else {
        write_as_words(strchr(tp_control_name((tp_control){(uint16_t)code, 0}, name), '.') + 1, label);
    }
    return label;
}
