#include "json/frame.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "base/names.h"

static const char *const drag_words[] = {"begin", "move", "end", "cancel", NULL};   /* from TP_DRAG_BEGIN on */
static const char *const modifier_words[] = {"ctrl", "shift", "alt", "meta", NULL}; /* a bit each */

/* ---- Printing, by hand: exact fractions need no floating point, locale or allocation ---- */

void tpi_print_string(FILE *file, const char *string) {
    putc('"', file);
    for (; *string; string++) {
        if (*string == '"' || *string == '\\') putc('\\', file);
        if ((unsigned char)*string < ' ') {
            fprintf(file, "\\u%04x", (unsigned)*string);
        } else {
            putc(*string, file);
        }
    }
    putc('"', file);
}

static void print_fraction(FILE *file, int64_t steps, int one) {
    int64_t size = llabs(steps);
    fprintf(file, "%s%" PRId64 "%s", steps < 0 ? "-" : "", size / one, size % one ? "." : "");
    for (int64_t rest = size % one; rest; rest = rest * 10 % one) putc('0' + (int)(rest * 10 / one), file);
}

void tpi_print_steps(FILE *file, const int32_t *steps, int count, int one) {
    for (int i = 0; i < count; i++) {
        if (count > 1) fputs(i ? ", " : "[", file);
        print_fraction(file, steps[i], one);
    }
    if (count > 1) putc(']', file);
}

static void print_point(FILE *file, const char *field, tp_point point) {
    fprintf(file, ", \"%s\": ", field);
    tpi_print_steps(file, (int32_t[]){point.x, point.y}, 2, TP_POINT_ONE);
}

/* Starts a field's list or object before its first item, so that an empty one is left out. */
static void print_item(FILE *file, const char *field, char opening, int *items, const char *name) {
    fputs(", ", file);
    if (!(*items)++) fprintf(file, "\"%s\": %c", field, opening);
    tpi_print_string(file, name);
}

/* Lists the actions whose bit is set in `bits` and clear in `except`, which may be NULL. Returns how many there were.
 */
static int print_actions(FILE *file, const tp_schema *schema, const char *field, const uint64_t *bits,
                         const uint64_t *except) {
    int items = 0, count = tp_schema_action_count(schema);
    for (int i = -1; (i = tpi_next_bit(bits, count, i + 1)) >= 0;) {
        if (!except || !tpi_bit(except, (unsigned)i))
            print_item(file, field, '[', &items, tp_schema_action(schema, i)->name);
    }
    if (items) putc(']', file);
    return items;
}

static void print_fleeting(FILE *file, const tp_schema *schema, const tp_frame *frame) {
    uint64_t actions[TP_MAX_ACTIONS / 64] = {0};
    for (int i = 0; frame->fleeting && i < tp_schema_action_count(schema); i++) {
        unsigned slot = tp_schema_action(schema, i)->action.slot;
        tpi_set_bit(actions, (unsigned)i, slot != TP_NO_SLOT && tpi_bit(&frame->fleeting, slot));
    }
    print_actions(file, schema, "fleeting", actions, NULL);
}

static void print_values(FILE *file, const tp_schema *schema, const tp_frame *frame, bool lossless) {
    int items = 0;
    for (int i = 0, count = tp_schema_action_count(schema); i < count; i++) {
        const tp_action_info *info = tp_schema_action(schema, i);
        bool any = false;
        for (int n = 0; n < info->count; n++) any |= frame->values[info->action.slot + n] != 0;
        if (!any || (info->type == TP_TYPE_BUTTON && !lossless)) continue;
        print_item(file, "values", '{', &items, info->name);
        fputs(": ", file);
        tpi_print_steps(file, &frame->values[info->action.slot], info->count, TP_VALUE_ONE);
    }
    if (items) putc('}', file);
}

static void print_target(FILE *file, const tp_schema *schema, const char *field, tp_target target) {
    char name[TP_TARGET_NAME_SIZE];
    if (!target.kind.hash) return;
    if (!tp_format_target(schema, target, name)) {
        snprintf(name, sizeof name, "#%08" PRIx32 ".%" PRIu32, target.kind.hash, target.number);
    }
    fprintf(file, ", \"%s\": ", field);
    tpi_print_string(file, name);
}

static void print_press(FILE *file, const tp_frame *frame) {
    char name[TP_NAME_SIZE];
    if (frame->button > TP_MOUSE_LEFT)
        fprintf(file, ", \"button\": \"%s\"", tpi_mouse_button_word(frame->button, name));
    int items = 0;
    for (int bit = 0; modifier_words[bit]; bit++) {
        if (frame->modifiers >> bit & 1) print_item(file, "modifiers", '[', &items, modifier_words[bit]);
    }
    if (items) putc(']', file);
    if (frame->count > 1) fprintf(file, ", \"count\": %d", frame->count);
}

static void print_pointer(FILE *file, const tp_schema *schema, const tp_frame *frame) {
    if (frame->has_point) print_point(file, "point", frame->point);
    if (frame->click) fputs(", \"click\": true", file);
    if (frame->click || frame->drag) print_press(file, frame);
    print_target(file, schema, "hover", frame->hover);
    print_target(file, schema, "target", frame->target);
    if (frame->drag) {
        assert(frame->drag <= TP_DRAG_CANCEL);
        fprintf(file, ", \"drag\": {\"phase\": \"%s\"", drag_words[frame->drag - TP_DRAG_BEGIN]);
        print_point(file, "from", frame->drag_from);
        putc('}', file);
    }
    print_target(file, schema, "command", frame->command);
}

void tpi_print_frame_fields(FILE *file, const tp_schema *schema, const tp_frame *frame, uint64_t tick, int player,
                            const tp_frame *before) {
    fprintf(file, "{\"tick\": %" PRIu64, tick);
    if (player) fprintf(file, ", \"player\": %d", player);
    print_actions(file, schema, "held", frame->held, NULL);
    print_actions(file, schema, "pressed", frame->held, frame->was_held);
    print_actions(file, schema, "released", frame->was_held, frame->held);
    print_values(file, schema, frame, before != NULL);
    print_pointer(file, schema, frame);
    if (frame->step_microseconds) fprintf(file, ", \"microseconds\": %" PRIu32, frame->step_microseconds);
    if (!before) return;
    /* A game that records frames of its own making may not have made their edges follow, and replays as it played. */
    if (memcmp(frame->was_held, before->held, sizeof before->held) != 0 &&
        !print_actions(file, schema, "was_held", frame->was_held, NULL)) {
        fputs(", \"was_held\": []", file);
    }
    print_fleeting(file, schema, frame);
    if (frame->absent) fputs(", \"absent\": true", file);
    if (!frame->attached_size) return;
    fputs(", \"attached\": \"", file);
    for (size_t i = 0; i < frame->attached_size; i++) fprintf(file, "%02x", frame->attached[i]);
    putc('"', file);
}

bool tp_print_frame(FILE *file, const tp_schema *schema, const tp_frame *frame, uint64_t tick, int player) {
    tpi_print_frame_fields(file, schema, frame, tick, player, NULL);
    fputs("}\n", file);
    return !ferror(file);
}

/* ---- Reading ---- */

bool tpi_read_hex(tpi_object *object, const char *name, uint64_t *number) {
    const char *text = tpi_string(object, name);
    *number = 0;
    if (!text) return false;
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X')) text += 2;
    int count = 0;
    for (; count < 16 && tpi_hex_digit(text[count]) >= 0; count++)
        *number = *number << 4 | (uint64_t)tpi_hex_digit(text[count]);
    return (count && !text[count]) || tpi_expected(object, name, "1 to 16 hex digits");
}

static void read_attached(tpi_object *line, tp_frame *frame) {
    for (const char *text = tpi_string(line, "attached"); text && *text; text += 2) {
        if (tpi_hex_digit(text[0]) < 0 || tpi_hex_digit(text[1]) < 0 || frame->attached_size == TP_MAX_ATTACHED) {
            tpi_expected(line, "attached", "two hex digits a byte, within the limit of %d bytes", TP_MAX_ATTACHED);
            return;
        }
        frame->attached[frame->attached_size++] = (uint8_t)(tpi_hex_digit(text[0]) * 16 + tpi_hex_digit(text[1]));
    }
}

static void read_within(tpi_object *object, const char *name, double *numbers, int count, int limit) {
    tpi_numbers(object, name, numbers, count, count);
    for (int i = 0; i < count; i++) {
        if (fabs(numbers[i]) > limit) tpi_expected(object, name, "numbers within the limit of %d", limit);
    }
}

void tpi_read_value(tpi_object *object, const char *name, int32_t *steps, int count) {
    double numbers[TP_MAX_NUMBERS] = {0};
    read_within(object, name, numbers, count, TP_VALUE_MAX);
    for (int i = 0; i < count; i++) steps[i] = tp_to_value(numbers[i]);
}

static tp_point read_point(tpi_object *object, const char *name) {
    double numbers[2] = {0};
    read_within(object, name, numbers, 2, TP_WORLD_MAX);
    return tp_to_point(numbers[0], numbers[1]);
}

/* Reads a list of actions' names as a bit for each, and returns whether the field is there. */
static bool read_actions(tpi_object *line, const tp_schema *schema, const char *name, uint64_t *bits) {
    json_t *list = tpi_list(line, name);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *text = json_string_value(json_array_get(list, i));
        if (!text) return tpi_expected(line, name, "the names of actions");
        const tp_action_info *info = tp_schema_find_action(schema, text, line->error);
        if (!info) return tpi_blame(line, name);
        tpi_set_bit(bits, info->action.id - 1U, true);
    }
    return list != NULL;
}

static bool read_values(json_t *json, const tp_schema *schema, tp_frame *frame, tp_error *error) {
    uint64_t seen = 0;
    for (void *at = json_object_iter(json); at; at = json_object_iter_next(json, at)) {
        const tp_action_info *info = tp_schema_find_action(schema, json_object_iter_key(at), error);
        if (!info) return false;
        if (!info->count) return tp_fail(error, TP_ERROR_INVALID, info->name, "a button has no value; use \"held\"");
        if (seen >> info->action.slot & 1) return tp_fail(error, TP_ERROR_INVALID, info->name, "duplicate key");
        seen |= UINT64_C(1) << info->action.slot;
        tpi_object values = tpi_open_object(json, error);
        tpi_read_value(&values, info->name, &frame->values[info->action.slot], info->count);
        if (values.failed) return false;
    }
    return true;
}

static void read_fleeting(tpi_object *line, const tp_schema *schema, tp_frame *frame) {
    tp_frame listed = {0};
    if (!read_actions(line, schema, "fleeting", listed.held)) return;
    for (int i = 0; i < tp_schema_action_count(schema); i++) {
        const tp_action_info *info = tp_schema_action(schema, i);
        if (!tp_action_held(&listed, info->action)) continue;
        if (info->count) {
            frame->fleeting |= UINT64_C(1) << info->action.slot;
        } else {
            tpi_expected(line, "fleeting", "only actions that have a value");
        }
    }
}

static bool read_drag(json_t *json, tp_frame *frame, tp_error *error) {
    tpi_object drag = tpi_open_object(json, error);
    tpi_require(&drag, "phase");
    tpi_require(&drag, "from");
    frame->drag = (uint8_t)(TP_DRAG_BEGIN + tpi_word(&drag, "phase", drag_words, 0));
    frame->drag_from = read_point(&drag, "from");
    return tpi_close_object(&drag);
}

static void read_press(tpi_object *line, tp_frame *frame) {
    bool pressed = frame->click || frame->drag;
    json_t *button = tpi_field(line, "button");
    frame->button = pressed ? TP_MOUSE_LEFT : 0;
    if (button) {
        frame->button = (uint8_t)tpi_read_mouse_button(button, line->error);
        if (!frame->button) tpi_blame(line, "button");
    }
    frame->modifiers = (uint8_t)tpi_word_set(line, "modifiers", modifier_words);
    frame->count = (uint8_t)tpi_whole(line, "count", 1, UINT8_MAX, pressed);
}

static void read_pointer(tpi_object *line, const tp_schema *schema, tp_frame *frame) {
    frame->has_point = tpi_field(line, "point") != NULL;
    frame->point = read_point(line, "point");
    frame->click = tpi_flag(line, "click", false);
    json_t *drag = tpi_field(line, "drag");
    if (drag && !read_drag(drag, frame, line->error)) tpi_blame(line, "drag");
    read_press(line, frame);
    frame->target = tpi_target_field(line, schema, "target");
    frame->hover = tpi_target_field(line, schema, "hover");
    frame->command = tpi_target_field(line, schema, "command");
}

bool tpi_read_frame_fields(tpi_object *line, const tp_schema *schema, tp_frame *frame) {
    tp_frame before = *frame;
    *frame = (tp_frame){0};
    if (!read_actions(line, schema, "was_held", frame->was_held)) tp_frame_follow(frame, &before);
    read_actions(line, schema, "held", frame->held);
    json_t *values = tpi_table(line, "values");
    if (!read_values(values, schema, frame, line->error)) tpi_blame(line, "values");
    read_pointer(line, schema, frame);
    read_fleeting(line, schema, frame);
    frame->absent = tpi_flag(line, "absent", false);
    frame->step_microseconds = (uint32_t)tpi_whole(line, "microseconds", 0, TP_MAX_STEP, 0);
    read_attached(line, frame);

    uint64_t pressed[TP_MAX_ACTIONS / 64] = {0}, released[TP_MAX_ACTIONS / 64] = {0}, wrong = 0;
    read_actions(line, schema, "pressed", pressed);
    read_actions(line, schema, "released", released);
    for (int i = 0; i < TP_MAX_ACTIONS / 64; i++) {
        uint64_t now = frame->held[i], was = frame->was_held[i];
        wrong |= (pressed[i] & ~(now & ~was)) | (released[i] & ~(was & ~now));
    }
    return !wrong;
}
