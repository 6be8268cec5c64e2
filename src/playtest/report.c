#include "playtest/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

static void write_line(void *stream, const char *line) {
    fprintf(stream, "%s\n", line);
    fflush(stream);
}

tp_log tpi_error_log(const tp_game *game) {
    return game->errors.write ? game->errors : (tp_log){write_line, stderr};
}

TP_PRINTF(2, 0) static void write_formatted(tp_log log, const char *format, va_list arguments) {
    char line[TPI_LINE_SIZE];
    vsnprintf(line, sizeof line, format, arguments);
    log.write(log.user, line);
}

void tpi_say(const tp_game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(game->output.write ? game->output : (tp_log){write_line, stdout}, format, arguments);
    va_end(arguments);
}

void tpi_complain(const tp_game *game, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_formatted(tpi_error_log(game), format, arguments);
    va_end(arguments);
}

void tpi_complain_of(const tp_game *game, const tp_error *error) {
    tpi_complain(game, "%s: %s", *error->place ? error->place : game->name, error->message);
}

static void append(char text[TPI_LINE_SIZE], const char *more, size_t length) {
    size_t used = strlen(text);
    snprintf(text + used, TPI_LINE_SIZE - used, "%.*s", (int)length, more);
}

/* Quoted, where it must be, as the system's shell takes it. */
static void append_argument(char text[TPI_LINE_SIZE], const char *argument) {
#ifdef _WIN32
    const char *special = " \t&|<>^()", *quote = "\"", *inner_quote = "\\\"";
#else
    const char *special = " \t\n\\\"'`$&|;<>()[]{}*?!#~", *quote = "'", *inner_quote = "'\\''";
#endif
    bool quoted = strpbrk(argument, special) != NULL;
    append(text, " ", *text != '\0');
    append(text, quote, quoted);
    for (; *argument; argument++) {
        append(text, *argument == *quote ? inner_quote : argument, *argument == *quote ? strlen(inner_quote) : 1);
    }
    append(text, quote, quoted);
}

static void append_option(char text[TPI_LINE_SIZE], const tp_option *option, const char *value) {
    if (value) append_argument(text, option->name);
    if (value && option->argument) append_argument(text, value);
}

static void write_command(const tp_game *game, const tpi_options *options, char text[TPI_LINE_SIZE]) {
    static const tpi_option repeated[] = {TPI_OPTION_REPLAY, TPI_OPTION_TOUR,  TPI_OPTION_BOT,  TPI_OPTION_MONKEY,
                                          TPI_OPTION_SEED,   TPI_OPTION_TICKS, TPI_OPTION_GOAL, TPI_OPTION_SYNC_TEST};
    text[0] = '\0';
    append_argument(text, options->program);
    for (size_t i = 0; i < sizeof repeated / sizeof *repeated; i++) {
        append_option(text, &tpi_standard_options[repeated[i]], options->given[repeated[i]]);
    }
    for (const tp_option *own = game->options; own && own->name; own++) append_option(text, own, *own->value);
}

void tpi_complain_with_command(const tp_game *game, const char *lead, const tpi_options *options) {
    char command[TPI_LINE_SIZE];
    write_command(game, options, command);
    tpi_complain(game, "%s%s", lead, command);
}

void tpi_name_play(const tpi_options *options, uint64_t seed, char name[TPI_WORD_SIZE]) {
    const char *const *given = options->given;
    const char *stem = given[TPI_OPTION_TOUR] ? given[TPI_OPTION_TOUR] : given[TPI_OPTION_REPLAY];
    if (!stem) stem = given[TPI_OPTION_BOT] ? given[TPI_OPTION_BOT] : options->live ? "live" : "monkey";
    for (const char *slash; (slash = strpbrk(stem, "/\\"));) stem = slash + 1;
    const char *dot = strrchr(stem, '.');
    int length = tpi_shown_length((tpi_text){stem, dot ? (size_t)(dot - stem) : strlen(stem)});
    if (given[TPI_OPTION_MONKEY] || given[TPI_OPTION_SEED]) {
        snprintf(name, TPI_WORD_SIZE, "%.*s-%" PRIu64, length, stem, seed);
    } else {
        snprintf(name, TPI_WORD_SIZE, "%.*s", length, stem);
    }
}

tpi_options tpi_replay_options(const tpi_options *options, const tpi_outcome *failed, const char *path) {
    tpi_options replaying = {.program = options->program, .ticks = UINT64_MAX};
    replaying.given[TPI_OPTION_REPLAY] = path;
    replaying.given[TPI_OPTION_SYNC_TEST] = options->given[TPI_OPTION_SYNC_TEST];
    if (failed->failure == TPI_FAILURE_OF_GOAL) replaying.given[TPI_OPTION_GOAL] = failed->goal;
    return replaying;
}

void tpi_describe_failure(const tp_game *game, const tpi_outcome *outcome, char text[TPI_LINE_SIZE]) {
    const tp_error *error = outcome->failure ? &outcome->error : &outcome->unsaved;
    char tick[32] = "";
    if (outcome->failure && outcome->failure <= TPI_FAILURE_OF_SCRIPT && !outcome->tick_unknown) {
        snprintf(tick, sizeof tick, "tick %" PRIu64 ": ", outcome->ticks);
    }
    snprintf(text, TPI_LINE_SIZE, "%s: %s%s", *error->place ? error->place : game->name, tick, error->message);
}

void tpi_describe_repeat(const tpi_plan *plan, const tpi_outcome *outcome, char text[TPI_LINE_SIZE]) {
    bool by_replay = outcome->failure == TPI_FAILURE_IN_GAME && *outcome->replay;
    tpi_options options = by_replay ? tpi_replay_options(&plan->options, outcome, outcome->replay) : plan->options;
    write_command(plan->game, &options, text);
}

static void report_failed_check(const tpi_plan *plan, const tpi_outcome *outcome) {
    const tp_game *game = plan->game;
    char command[TPI_LINE_SIZE];
    tpi_describe_repeat(plan, outcome, command);
    if (*outcome->replay) tpi_complain(game, "  its replay:  %s", outcome->replay);
    if (*outcome->replay || !plan->options.live) tpi_complain(game, "  repeat it:   %s", command);
    if (!plan->options.given[TPI_OPTION_SHRINK]) return;
    if (*outcome->replay && outcome->failure <= TPI_FAILURE_OF_GOAL) {
        tpi_shrink(plan, outcome);
    } else {
        tpi_complain(game,
                     "  can't shrink it: that takes the replay of a crash, an invariant, the sync test or a goal");
    }
}

int tpi_report(const tpi_plan *plan, const tpi_outcome *outcome) {
    const tp_game *game = plan->game;
    if (outcome->failure) {
        char text[TPI_LINE_SIZE];
        tpi_describe_failure(game, outcome, text);
        tpi_complain(game, "%s", text);
    } else if (outcome->cut_short) {
        tpi_complain(game, "%s: stopped by --ticks, so any later steps or goals weren't played", game->name);
    }
    if (outcome->unsaved.code) tpi_complain_of(game, &outcome->unsaved);
    if (outcome->failure && outcome->failure <= TPI_FAILURE_OF_SCRIPT) report_failed_check(plan, outcome);
    if (outcome->failure) return outcome->failure == TPI_FAILURE_OF_FILE ? TPI_BAD_INPUT : TPI_CHECK_FAILED;
    return outcome->unsaved.code ? TPI_BAD_INPUT : TPI_PASSED;
}
