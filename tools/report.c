/* tickpoint report: one page, made of a fixed text and the replay as JSON, which the page's script draws. Only changes
 * are written, and of the points an even sample, so that hours of play make a small page. */
#include <inttypes.h>
#include <string.h>

#include "replays.h"
#include "report_page.h"

enum { OUTPUT };

enum { TRAIL_SIZE = 16384 };

/* An event is [tick, player, kind, ...]. The script has the same list of kinds. */
enum { EVENT_HOLD, EVENT_RELEASE, EVENT_CLICK, EVENT_DRAG, EVENT_COMMAND };

typedef struct trail_point {
    uint64_t tick;
    tp_point at;
} trail_point;

/* Keeps every `stride`th move of one player's point, and doubles the stride whenever it fills. */
typedef struct trail {
    trail_point points[TRAIL_SIZE];
    int count;
    uint64_t moves, stride;
} trail;

typedef struct report {
    FILE *file;
    const tp_replay_header *header;
    uint64_t ticks, hashes, last_hash, events;
    uint64_t variable_ticks, microseconds; /* the ticks with a variable step, and how long they lasted */
    trail trails[TP_MAX_PLAYERS];
    tp_frame before[TP_MAX_PLAYERS];
} report;

/* Escapes whatever could end the JSON string or the element round it, so that a name stays text. */
static void print_text(FILE *file, const char *text) {
    putc('"', file);
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || strchr("\"\\<>&'", *text)) {
            fprintf(file, "\\u%04x", (unsigned)*text);
        } else {
            putc(*text, file);
        }
    }
    putc('"', file);
}

static void print_field(FILE *file, const char *name, const char *text) {
    fprintf(file, "\"%s\":", name);
    print_text(file, text);
    putc(',', file);
}

static const char *without_folders(const char *path) {
    for (const char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\') path = at + 1;
    }
    return path;
}

static void print_header(FILE *file, const reader *replay) {
    const tp_replay_header *header = replay->header;
    putc('{', file);
    print_field(file, "file", without_folders(replay->path));
    print_field(file, "game", header->game);
    print_field(file, "version", header->version);
    fprintf(file, "\"seed\":\"%" PRIu64 "\",\"rate\":%d,\"players\":%d,\"settings\":[", header->seed,
            tp_schema_tick_rate(header->schema), header->players);
    for (int i = 0; i < header->setting_count; i++) {
        fputs(i ? ",[" : "[", file);
        print_text(file, header->settings[i].name);
        putc(',', file);
        print_text(file, header->settings[i].value);
        putc(']', file);
    }
    fputs("],\"events\":[", file);
}

static void begin_event(report *page, int player, int kind) {
    fprintf(page->file, "%s[%" PRIu64 ",%d,%d", page->events++ ? "," : "", page->ticks, player, kind);
}

static void print_target(const report *page, tp_target target) {
    char name[TP_TARGET_NAME_SIZE];
    tp_format_target(page->header->schema, target, name);
    putc(',', page->file);
    print_text(page->file, name);
}

/* A game that pauses may leave ticks out, so edges come from the tick before in the file, and not from `was_held`. */
static void print_edges(report *page, const tp_frame *frame, int player) {
    const tp_frame *before = &page->before[player];
    if (memcmp(frame->held, before->held, sizeof frame->held) == 0) return;
    for (int i = 0; i < tp_schema_action_count(page->header->schema); i++) {
        tp_action action = tp_schema_action(page->header->schema, i)->action;
        if (tp_action_held(frame, action) == tp_action_held(before, action)) continue;
        begin_event(page, player, tp_action_held(frame, action) ? EVENT_HOLD : EVENT_RELEASE);
        fprintf(page->file, ",%d]", i);
    }
}

static void print_pointer(report *page, const tp_frame *frame, int player) {
    if (frame->click || frame->drag == TP_DRAG_END) {
        begin_event(page, player, frame->click ? EVENT_CLICK : EVENT_DRAG);
        print_target(page, frame->target);
        fprintf(page->file, ",%d", frame->button);
        if (frame->has_point) fprintf(page->file, ",%" PRId32 ",%" PRId32, frame->point.x, frame->point.y);
        if (frame->has_point && !frame->click) {
            fprintf(page->file, ",%" PRId32 ",%" PRId32, frame->drag_from.x, frame->drag_from.y);
        }
        putc(']', page->file);
    }
    if (frame->command.kind.hash) {
        begin_event(page, player, EVENT_COMMAND);
        print_target(page, frame->command);
        putc(']', page->file);
    }
}

static void extend_trail(trail *path, trail_point point) {
    const tp_point *last = path->count ? &path->points[path->count - 1].at : NULL;
    if (last && last->x == point.at.x && last->y == point.at.y) return;
    if (path->moves++ % path->stride) return;
    path->points[path->count++] = point;
    if (path->count < TRAIL_SIZE) return;
    for (size_t i = 0; i < TRAIL_SIZE / 2; i++) path->points[i] = path->points[2 * i];
    path->count = TRAIL_SIZE / 2;
    path->stride *= 2;
}

static void add_tick(report *page, const tp_replay_tick *tick) {
    page->ticks = tick->number;
    page->variable_ticks += tick->frames[0].step_microseconds != 0;
    page->microseconds += tick->frames[0].step_microseconds;
    page->hashes += tick->has_hash;
    if (tick->has_hash) page->last_hash = tick->hash;
    for (int player = 0; player < page->header->players; player++) {
        const tp_frame *frame = &tick->frames[player];
        print_edges(page, frame, player);
        page->before[player] = *frame;
        print_pointer(page, frame, player);
        if (frame->has_point) extend_trail(&page->trails[player], (trail_point){tick->number, frame->point});
    }
}

static void print_ending(const report *page, const reader *replay) {
    /* The actions come last, as a game may declare more while it records. */
    fputs("],\"actions\":[", page->file);
    for (int i = 0; i < tp_schema_action_count(page->header->schema); i++) {
        if (i) putc(',', page->file);
        print_text(page->file, tp_schema_action(page->header->schema, i)->name);
    }
    fputs("],\"trails\":[", page->file);
    for (int player = 0; player < page->header->players; player++) {
        const trail *path = &page->trails[player];
        fprintf(page->file, "%s{\"stride\":%" PRIu64 ",\"points\":[", player ? "," : "", path->stride);
        for (const trail_point *point = path->points; point < path->points + path->count; point++) {
            fprintf(page->file, "%s[%" PRIu64 ",%" PRId32 ",%" PRId32 "]", point > path->points ? "," : "", point->tick,
                    point->at.x, point->at.y);
        }
        fputs("]}", page->file);
    }
    fputs("],", page->file);
    print_field(page->file, "fault", replay->end.code ? replay->end.message : "");
    if (page->hashes) fprintf(page->file, "\"hash\":\"%016" PRIx64 "\",", page->last_hash);
    fprintf(page->file, "\"variableTicks\":%" PRIu64 ",\"microseconds\":%" PRIu64 ",", page->variable_ticks,
            page->microseconds);
    fprintf(page->file, "\"pointSteps\":%d,\"ticks\":%" PRIu64 "}", TP_POINT_ONE, page->ticks);
}

static bool write_page(void *user, FILE *file, tp_error *error) {
    reader *replay = user;
    report *page = tp_allocate(NULL, 1, sizeof *page, error);
    if (!page) return false;
    page->file = file;
    page->header = replay->header;
    for (int player = 0; player < TP_MAX_PLAYERS; player++) page->trails[player].stride = 1;

    fwrite(page_before, 1, sizeof page_before, file);
    print_header(file, replay);
    for (const tp_replay_tick *tick; !ferror(file) && (tick = replay->next(replay));) add_tick(page, tick);
    print_ending(page, replay);
    fwrite(page_after, 1, sizeof page_after, file);
    tp_free(NULL, page);
    *error = replay->end;
    return ended_usably(replay);
}

static int run(const arguments *given) {
    const char *output = given->options[OUTPUT];
    if (!is_standard(output) && !has_ending(output, ".html") && !has_ending(output, ".htm")) {
        return complain_of_usage(&report_command, "\"%s\" must end in .html", output);
    }
    reader replay;
    if (!spares_input(output, given->files[0], &replay.end) || !open_replay(&replay, given->files[0])) {
        return complain(&replay.end);
    }
    int status = write_from_replay(&replay, output, write_page);
    close_replay(&replay);
    return status;
}

const command report_command = {
    .name = "report",
    .files = {"REPLAY"},
    .summary = "Writes a page with a timeline of actions, and a plot of points and clicks.",
    .details = "The page is one file, and loads nothing else.",
    .options = {[OUTPUT] = {"-o", "FILE.html", "the page to write, or - for standard output", .required = true}},
    .run = run,
};
