/* Prints frames by hand: their numbers are exact fractions, which need no floating point, locale or allocation. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "json/frame_json.h"

const char *const tpi_drag_words[] = {"begin", "move", "end", "cancel", NULL};
const char *const tpi_modifier_words[] = {"ctrl", "shift", "alt", "meta", NULL};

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

static bool is_fleeting(const tp_frame *frame, tp_action action) {
    return action.slot != TP_NO_SLOT && (frame->fleeting >> action.slot & 1);
}

static bool was_held(const tp_frame *frame, tp_action action) {
    return frame->was_held[(action.id - 1) / 64] >> (action.id - 1) % 64 & 1;
}

/* Returns how many there were. */
static int print_actions(FILE *file, const tp_schema *schema, const tp_frame *frame, const char *field,
                         bool (*belongs)(const tp_frame *, tp_action)) {
    int items = 0;
    for (int i = 0, count = tp_schema_action_count(schema); i < count; i++) {
        const tp_action_info *info = tp_schema_action(schema, i);
        if (belongs(frame, info->action)) print_item(file, field, '[', &items, info->name);
    }
    if (items) putc(']', file);
    return items;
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
    for (int bit = 0; tpi_modifier_words[bit]; bit++) {
        if (frame->modifiers >> bit & 1) print_item(file, "modifiers", '[', &items, tpi_modifier_words[bit]);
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
        fprintf(file, ", \"drag\": {\"phase\": \"%s\"", tpi_drag_words[frame->drag - TP_DRAG_BEGIN]);
        print_point(file, "from", frame->drag_from);
        putc('}', file);
    }
    print_target(file, schema, "command", frame->command);
}

void tpi_print_frame_fields(FILE *file, const tp_schema *schema, const tp_frame *frame, uint64_t tick, int player,
                            const tp_frame *before) {
    fprintf(file, "{\"tick\": %" PRIu64, tick);
    if (player) fprintf(file, ", \"player\": %d", player);
    print_actions(file, schema, frame, "held", tp_action_held);
    print_actions(file, schema, frame, "pressed", tp_action_pressed);
    print_actions(file, schema, frame, "released", tp_action_released);
    print_values(file, schema, frame, before != NULL);
    print_pointer(file, schema, frame);
    if (!before) return;
    /* A game that records frames of its own making may not have made their edges follow, and replays as it played. */
    if (memcmp(frame->was_held, before->held, sizeof before->held) != 0 &&
        !print_actions(file, schema, frame, "was_held", was_held)) {
        fputs(", \"was_held\": []", file);
    }
    print_actions(file, schema, frame, "fleeting", is_fleeting);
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
