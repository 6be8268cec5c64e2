#include "playtest/options.h"

#include <inttypes.h>
#include <string.h>

#include <tickpoint/file.h>

#include "base/arguments.h"
#include "base/memory.h"
#include "playtest/tour_parse.h"

enum {
    MONKEY_TICKS = 3600,
    EXPLORER_TICKS = 10000000,
    MEGABYTES = 512,
    MOST_MEGABYTES = SIZE_MAX >> 31 > 1 ? 1 << 20 : 2048,
    MOST_WINDOW_SIDE = 16384,
    STEP_TIMEOUT_SECONDS = 10,
    MOST_SECONDS = 86400
};

static const tp_option standard_options[TPI_OPTIONS + 1] = {
    [TPI_OPTION_SIZE] = {"--size", "WxH", "the window's size"},
    [TPI_OPTION_TICKS] = {"--ticks", "N",
                          "stop after N ticks (default: 3600 for the monkey, 10 million for the explorer)"},
    [TPI_OPTION_SEED] = {"--seed", "N", "the seed of the game and the monkey (default: the same every time)"},
    [TPI_OPTION_RECORD] = {"--record", "FILE", "write a replay; with --seeds, one for each seed"},
    [TPI_OPTION_REPLAY] = {"--replay", "FILE", "play a replay, and check its hashes"},
    [TPI_OPTION_TOUR] = {"--tour", "FILE", "play a tour"},
    [TPI_OPTION_BOT] = {"--bot", "NAME", "play the goals: seek with keys, or seek_click with the mouse"},
    [TPI_OPTION_MONKEY] = {"--monkey", NULL, "play at random"},
    [TPI_OPTION_WATCH] = {"--watch", NULL, "show any of those four in the window"},
    [TPI_OPTION_EXPLORE] = {"--explore", NULL, "search deep for failures, or for a way to the --goal"},
    [TPI_OPTION_SECONDS] = {"--seconds", "N", "stop the explorer after this long"},
    [TPI_OPTION_MEMORY] = {"--memory", "MB", "the most that the explorer may use (default: 512)"},
    [TPI_OPTION_GOAL] = {"--goal", "NAME", "fail unless this goal is met at the end; a bot plays up to it"},
    [TPI_OPTION_SYNC_TEST] = {"--sync-test", NULL, "save, step, load and step again at every tick"},
    [TPI_OPTION_SHRINK] = {"--shrink", NULL, "cut a failure down to the fewest inputs"},
    [TPI_OPTION_SEEDS] = {"--seeds", "A..B", "play once for each seed"},
    [TPI_OPTION_JUNIT] = {"--junit", "FILE", "write the results as JUnit XML"},
    [TPI_OPTION_REPORT] = {"--report", "FILE", "write what the monkey or the explorer covered as a web page"},
    [TPI_OPTION_STEP_TIMEOUT] = {"--step-timeout", "SECONDS",
                                 "a scripted step that takes longer has hung (default: 10; 0 for never)"},
    [TPI_OPTION_HELP] = {"--help", NULL, "show this"},
};

/* The option that chooses each source. At most one may be given. */
static const tpi_option source_options[] = {[TPI_SOURCE_REPLAY] = TPI_OPTION_REPLAY,
                                            [TPI_SOURCE_TOUR] = TPI_OPTION_TOUR,
                                            [TPI_SOURCE_BOT] = TPI_OPTION_BOT,
                                            [TPI_SOURCE_MONKEY] = TPI_OPTION_MONKEY,
                                            [TPI_SOURCE_EXPLORER] = TPI_OPTION_EXPLORE};

static const tp_option *find_option(const tp_option *options, tpi_suggestion *suggestion) {
    for (; options && options->name; options++) {
        if (tpi_text_is(suggestion->wanted, options->name)) return options;
        tpi_suggest(suggestion, options->name);
    }
    return NULL;
}

static tpi_arguments arguments_of(const tpi_options *options) {
    return options->argc > 0 ? (tpi_arguments){options->argv + 1, options->argc - 1} : (tpi_arguments){0};
}

static tpi_source source_of(const tpi_options *options) {
    for (int source = TPI_SOURCE_REPLAY; source < TPI_COUNT(source_options); source++) {
        if (options->given[source_options[source]]) return (tpi_source)source;
    }
    return TPI_SOURCE_LIVE;
}

static bool take_arguments(tpi_options *options, const tp_game *game, tp_error *error) {
    for (tpi_arguments words = arguments_of(options); words.count;) {
        tpi_suggestion suggestion = tpi_suggest_for(tpi_option_name(*words.words));
        const tp_option *standard = find_option(standard_options, &suggestion);
        const tp_option *option = standard ? standard : find_option(game->options, &suggestion);
        if (!option && !game->own_arguments) return tpi_fail_unknown(&suggestion, "option", error);
        const char *own = NULL, **value = standard ? &options->given[standard - standard_options] : &own;
        if (!option) {
            tpi_take_word(&words);
        } else if (!tpi_take_option(&words, option->name, option->argument, value, error)) {
            return false;
        }
        if (own) *option->value = own;
    }
    return true;
}

/* Decimal, or hexadecimal after "0x". */
static bool read_whole(const char *text, size_t length, uint64_t *number) {
    bool hex = length > 2 && text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    uint64_t base = hex ? 16 : 10;
    *number = 0;
    for (size_t i = hex ? 2 : 0; i < length; i++) {
        int digit = tpi_hex_digit(text[i]);
        if (digit < 0 || (uint64_t)digit >= base || *number > (UINT64_MAX - (uint64_t)digit) / base) return false;
        *number = *number * base + (uint64_t)digit;
    }
    return length > 0;
}

static bool fail_by_value(const tpi_options *options, tpi_option option, const char *wanted, tp_error *error) {
    return tp_fail(error, TP_ERROR_INVALID, NULL, "%s needs %s, not \"%s\"", standard_options[option].name, wanted,
                   options->given[option]);
}

static bool read_size(tpi_options *options, const char *size) {
    size_t split = strcspn(size, "xX");
    uint32_t width = 0, height = 0;
    bool read = size[split] && tpi_read_number((tpi_text){size, split}, MOST_WINDOW_SIDE, &width) &&
                tpi_read_number(tpi_trim_string(size + split + 1), MOST_WINDOW_SIDE, &height);
    options->width = (int)width;
    options->height = (int)height;
    return read && width && height;
}

static bool read_range(tpi_options *options, const char *range) {
    const char *dots = strstr(range, "..");
    return dots && read_whole(range, (size_t)(dots - range), &options->seed) &&
           read_whole(dots + 2, strlen(dots + 2), &options->last_seed) && options->seed <= options->last_seed;
}

static bool read_seconds(const tpi_options *options, tpi_option option, int32_t *milliseconds, tp_error *error) {
    const char *text = options->given[option];
    if (!text || (*text != '-' && tpi_read_decimal(text, 1000, MOST_SECONDS, milliseconds, NULL))) return true;
    return fail_by_value(options, option, "seconds such as 10 or 0.5, of at most 86400", error);
}

static bool read_numbers(tpi_options *options, tp_error *error) {
    const char *const *given = options->given;
    const char *ticks = given[TPI_OPTION_TICKS], *seed = given[TPI_OPTION_SEED];
    if (given[TPI_OPTION_SIZE] && !read_size(options, given[TPI_OPTION_SIZE])) {
        return fail_by_value(options, TPI_OPTION_SIZE, "a size such as 1280x720, of at most 16384 a side", error);
    }
    if (ticks && !read_whole(ticks, strlen(ticks), &options->ticks)) {
        return fail_by_value(options, TPI_OPTION_TICKS, "a whole number", error);
    }
    if (seed && !read_whole(seed, strlen(seed), &options->seed)) {
        return fail_by_value(options, TPI_OPTION_SEED, "a whole number of 64 bits, such as 7 or 0xbeef", error);
    }
    if (given[TPI_OPTION_SEEDS] && !read_range(options, given[TPI_OPTION_SEEDS])) {
        return fail_by_value(options, TPI_OPTION_SEEDS, "a rising range such as 1..100", error);
    }
    const char *memory = given[TPI_OPTION_MEMORY];
    if (memory &&
        !(tpi_read_number(tpi_trim_string(memory), MOST_MEGABYTES, &options->megabytes) && options->megabytes)) {
        return fail_by_value(options, TPI_OPTION_MEMORY, "a whole number of megabytes", error);
    }
    return read_seconds(options, TPI_OPTION_STEP_TIMEOUT, &options->step_timeout, error) &&
           read_seconds(options, TPI_OPTION_SECONDS, &options->time_limit, error);
}

static const char *flag_if(bool on) {
    return on ? "" : NULL;
}

/* The numbers of the descriptor are in place before the command line is read, so only its other fields are left. */
static void add_descriptor(tpi_options *options, const tp_run_desc *desc) {
    const char **given = options->given;
    if (source_of(options) == TPI_SOURCE_LIVE) {
        given[TPI_OPTION_REPLAY] = desc->replay;
        given[TPI_OPTION_TOUR] = desc->tour;
        given[TPI_OPTION_BOT] = desc->bot;
        given[TPI_OPTION_MONKEY] = flag_if(desc->monkey);
        given[TPI_OPTION_EXPLORE] = flag_if(desc->explore);
    }
    bool has_seed = given[TPI_OPTION_SEED] || given[TPI_OPTION_SEEDS] || given[TPI_OPTION_REPLAY];
    bool explores = given[TPI_OPTION_EXPLORE] != NULL;
    const char *fields[TPI_OPTIONS] = {
        [TPI_OPTION_TICKS] = flag_if(desc->ticks),
        [TPI_OPTION_SEED] = flag_if(!has_seed && desc->seed && !desc->last_seed),
        [TPI_OPTION_SEEDS] = flag_if(!has_seed && desc->last_seed),
        [TPI_OPTION_RECORD] = desc->record,
        [TPI_OPTION_WATCH] = flag_if(desc->watch),
        [TPI_OPTION_GOAL] = desc->goal,
        [TPI_OPTION_SYNC_TEST] = flag_if(desc->sync_test),
        [TPI_OPTION_SHRINK] = flag_if(desc->shrink),
        [TPI_OPTION_JUNIT] = desc->junit,
        [TPI_OPTION_REPORT] = desc->report,
        [TPI_OPTION_SECONDS] = flag_if(explores && desc->seconds > 0),
        [TPI_OPTION_MEMORY] = flag_if(explores && desc->memory),
        [TPI_OPTION_STEP_TIMEOUT] = flag_if(desc->step_timeout != 0),
    };
    for (int i = 0; i < TPI_OPTIONS; i++) {
        if (!given[i]) given[i] = fields[i];
    }
}

static bool check_pair(const tpi_options *options, tpi_option one, tpi_option other, tp_error *error) {
    return !options->given[one] || !options->given[other] ||
           tp_fail(error, TP_ERROR_INVALID, NULL, "%s and %s don't go together", standard_options[one].name,
                   standard_options[other].name);
}

static bool check_pairs(const tpi_options *options, tp_error *error) {
    static const tpi_option clashes[][2] = {
        {TPI_OPTION_REPLAY, TPI_OPTION_SEED},   {TPI_OPTION_REPLAY, TPI_OPTION_SEEDS},
        {TPI_OPTION_SEED, TPI_OPTION_SEEDS},    {TPI_OPTION_WATCH, TPI_OPTION_SEEDS},
        {TPI_OPTION_WATCH, TPI_OPTION_EXPLORE},
    };
    for (int i = (int)options->source + 1; options->source && i < TPI_COUNT(source_options); i++) {
        if (!check_pair(options, source_options[options->source], source_options[i], error)) return false;
    }
    for (int i = 0; i < TPI_COUNT(clashes); i++) {
        if (!check_pair(options, clashes[i][0], clashes[i][1], error)) return false;
    }
    for (tpi_option own = TPI_OPTION_SECONDS; own <= TPI_OPTION_MEMORY && options->source != TPI_SOURCE_EXPLORER;
         own++) {
        if (options->given[own])
            return tp_fail(error, TP_ERROR_INVALID, NULL, "%s needs --explore", standard_options[own].name);
    }
    if (options->given[TPI_OPTION_REPORT] && options->source < TPI_SOURCE_MONKEY) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "--report needs --monkey or --explore");
    }
    static const tpi_option scripted[] = {TPI_OPTION_WATCH, TPI_OPTION_SEEDS, TPI_OPTION_SHRINK};
    for (int i = 0; options->source == TPI_SOURCE_LIVE && i < TPI_COUNT(scripted); i++) {
        if (!options->given[scripted[i]]) continue;
        return tp_fail(error, TP_ERROR_INVALID, NULL, "%s needs something to play, such as --monkey or --tour FILE",
                       standard_options[scripted[i]].name);
    }
    return true;
}

bool tpi_check_replay_name(const char *path, tp_error *error) {
    const char *ending = strrchr(path, '.');
    if (!ending || !(tpi_same_name(ending, ".jsonl") || tpi_same_name(ending, ".json"))) return true;
    return tp_fail(error, TP_ERROR_INVALID, path,
                   "a game records in binary, so name it .tpr; \"tickpoint dump\" turns that into text");
}

static bool check_files(const tpi_options *options, tp_error *error) {
    static const tpi_option files[] = {TPI_OPTION_REPLAY, TPI_OPTION_TOUR, TPI_OPTION_RECORD, TPI_OPTION_JUNIT,
                                       TPI_OPTION_REPORT};
    const char *const *given = options->given;
    for (int i = 0; i < TPI_COUNT(files); i++) {
        for (int j = i + 1; given[files[i]] && j < TPI_COUNT(files); j++) {
            if (!given[files[j]] || !tp_same_file(given[files[i]], given[files[j]])) continue;
            if (files[i] == TPI_OPTION_REPLAY || files[i] == TPI_OPTION_TOUR) {
                return tp_fail(error, TP_ERROR_INVALID, given[files[j]],
                               "this is the file that is played, so it can't be written");
            }
            return tp_fail(error, TP_ERROR_INVALID, given[files[j]], "%s and %s name the same file",
                           standard_options[files[i]].name, standard_options[files[j]].name);
        }
    }
    return !given[TPI_OPTION_RECORD] || tpi_check_replay_name(given[TPI_OPTION_RECORD], error);
}

static bool check_game_fits(const tpi_options *options, const tp_game *game, tp_error *error) {
    if (options->given[TPI_OPTION_SYNC_TEST] && !game->save_size) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "--sync-test needs a game that can save, and this one can't");
    }
    if (options->source == TPI_SOURCE_EXPLORER && !game->save_size && !game->hint) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "--explore needs a game that can save or that gives a hint");
    }
    const char *bot = options->given[TPI_OPTION_BOT];
    if (bot && !tpi_same_name(bot, "seek") && !tpi_same_name(bot, "seek_click")) {
        return fail_by_value(options, TPI_OPTION_BOT, "seek or seek_click", error);
    }
    return !bot || game->goal ||
           tp_fail(error, TP_ERROR_INVALID, NULL, "--bot needs a game with goals, and this one has none");
}

static uint64_t usual_ticks(const tpi_options *options) {
    if (options->source == TPI_SOURCE_MONKEY) return MONKEY_TICKS;
    return options->source == TPI_SOURCE_EXPLORER && !options->given[TPI_OPTION_SECONDS] ? EXPLORER_TICKS : UINT64_MAX;
}

bool tpi_read_options(tpi_options *options, const tp_game *game, const tp_run_desc *desc, tp_error *error) {
    assert(desc->seconds <= MOST_SECONDS && desc->memory >= 0 && desc->memory <= MOST_MEGABYTES);
    assert(desc->step_timeout <= MOST_SECONDS && (!desc->last_seed || desc->seed <= desc->last_seed));
    double timeout = desc->step_timeout != 0 ? desc->step_timeout : STEP_TIMEOUT_SECONDS;
    *options = (tpi_options){desc->argc,
                             desc->argv,
                             .ticks = desc->ticks,
                             .seed = desc->seed || desc->last_seed ? desc->seed : game->seed,
                             .last_seed = desc->last_seed,
                             .step_timeout = timeout > 0 ? (int32_t)(timeout * 1000) : 0,
                             .time_limit = (int32_t)(desc->seconds * 1000),
                             .megabytes = desc->memory ? (uint32_t)desc->memory : MEGABYTES};
    if (!take_arguments(options, game, error)) return false;
    if (options->given[TPI_OPTION_HELP]) return true;
    if (!read_numbers(options, error)) return false;
    add_descriptor(options, desc);
    options->source = source_of(options);
    if (!options->given[TPI_OPTION_TICKS]) options->ticks = usual_ticks(options);
    return check_pairs(options, error) && check_files(options, error) && check_game_fits(options, game, error);
}

const char *tpi_program_name(const tpi_options *options, const tp_game *game) {
    return options->argc > 0 ? options->argv[0] : game->name;
}

static void print_options(const tp_game *game, const tp_option *options) {
    for (; options && options->name; options++) {
        char form[TP_NAME_SIZE];
        snprintf(form, sizeof form, "%s %s", options->name, options->argument ? options->argument : "");
        tpi_say(game, "  %-22s %s", form, options->help ? options->help : "");
    }
}

void tpi_print_help(const tpi_options *options, const tp_game *game) {
    tpi_say(game, "Usage: %s [--replay FILE | --tour FILE | --bot NAME | --monkey | --explore] [OPTION...]\n",
            tpi_program_name(options, game));
    for (const char *line = game->about; line && *line;) {
        int length = (int)strcspn(line, "\n");
        const char *next = line + length + (line[length] == '\n');
        tpi_say(game, "%.*s%s", length, line, *next ? "" : "\n");
        line = next;
    }
    print_options(game, game->options);
    print_options(game, standard_options);
    tpi_say(game, "\nWith none of the five, a person plays. Every run ends with the line \"ticks=N hash=HEX\".");
    tpi_say(game, "Exit status: 0 fine, 1 a check failed or a replay differs, 2 bad usage or bad input.");
}

tpi_options tpi_options_for_seed(const tpi_options *options, uint64_t seed) {
    tpi_options one = *options;
    one.seed = seed;
    one.given[TPI_OPTION_SEED] = "";
    return one;
}

tpi_options tpi_options_for_replay(const tpi_options *options, const char *path, const char *goal) {
    tpi_options replaying = {options->argc, options->argv, .source = TPI_SOURCE_REPLAY, .ticks = UINT64_MAX,
                             .step_timeout = options->step_timeout};
    replaying.given[TPI_OPTION_REPLAY] = path;
    replaying.given[TPI_OPTION_GOAL] = *goal ? goal : NULL;
    replaying.given[TPI_OPTION_SYNC_TEST] = options->given[TPI_OPTION_SYNC_TEST];
    replaying.given[TPI_OPTION_STEP_TIMEOUT] = options->given[TPI_OPTION_STEP_TIMEOUT];
    return replaying;
}

void tpi_name_recording(const tpi_options *options, char path[TPI_PATH_SIZE]) {
    const char *pattern = options->given[TPI_OPTION_RECORD], *dot = strrchr(pattern, '.');
    if (!dot || strpbrk(dot, "/\\")) dot = pattern + strlen(pattern);
    char seed[24] = "";
    if (options->given[TPI_OPTION_SEEDS]) snprintf(seed, sizeof seed, "-%" PRIu64, options->seed);
    snprintf(path, TPI_PATH_SIZE, "%.*s%s%s", (int)(dot - pattern), pattern, seed, dot);
}

void tpi_name_play(const tpi_options *options, char name[TPI_WORD_SIZE]) {
    const char *const *given = options->given;
    const char *stem = given[TPI_OPTION_TOUR] ? given[TPI_OPTION_TOUR] : given[TPI_OPTION_REPLAY];
    if (!stem)
        stem = given[TPI_OPTION_BOT]       ? given[TPI_OPTION_BOT]
               : given[TPI_OPTION_EXPLORE] ? "explore"
               : given[TPI_OPTION_MONKEY]  ? "monkey"
                                           : "live";
    for (const char *slash; (slash = strpbrk(stem, "/\\"));) stem = slash + 1;
    const char *dot = strrchr(stem, '.');
    int length = tpi_shown_length((tpi_text){stem, dot ? (size_t)(dot - stem) : strlen(stem)});
    if (options->source >= TPI_SOURCE_MONKEY || given[TPI_OPTION_SEED]) {
        snprintf(name, TPI_WORD_SIZE, "%.*s-%" PRIu64, length, stem, options->seed);
    } else {
        snprintf(name, TPI_WORD_SIZE, "%.*s", length, stem);
    }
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
    bool quoted = !*argument || strpbrk(argument, special) != NULL;
    append(text, " ", *text != '\0');
    append(text, quote, quoted);
    for (; *argument; argument++) {
        append(text, *argument == *quote ? inner_quote : argument, *argument == *quote ? strlen(inner_quote) : 1);
    }
    append(text, quote, quoted);
}

static void append_option(char text[TPI_LINE_SIZE], const tpi_options *options, tpi_option option) {
    if (!options->given[option]) return;
    append_argument(text, standard_options[option].name);
    char number[24] = "";
    int milliseconds = option == TPI_OPTION_SECONDS ? options->time_limit : options->step_timeout;
    if (option == TPI_OPTION_MEMORY) snprintf(number, sizeof number, "%" PRIu32, options->megabytes);
    if (option == TPI_OPTION_SEED) snprintf(number, sizeof number, "%" PRIu64, options->seed);
    if (option == TPI_OPTION_TICKS) snprintf(number, sizeof number, "%" PRIu64, options->ticks);
    if (option == TPI_OPTION_STEP_TIMEOUT || option == TPI_OPTION_SECONDS) {
        snprintf(number, sizeof number, "%d.%03d", milliseconds / 1000, milliseconds % 1000);
    }
    if (standard_options[option].argument) append_argument(text, *number ? number : options->given[option]);
}

void tpi_write_command(const tpi_options *options, const tp_game *game, char text[TPI_LINE_SIZE]) {
    static const tpi_option repeated[] = {TPI_OPTION_SEED,        TPI_OPTION_TICKS, TPI_OPTION_SECONDS,
                                          TPI_OPTION_MEMORY,      TPI_OPTION_GOAL,  TPI_OPTION_SYNC_TEST,
                                          TPI_OPTION_STEP_TIMEOUT};
    text[0] = '\0';
    append_argument(text, tpi_program_name(options, game));
    /* The game's words come first, as it may read them by their position. */
    for (tpi_arguments words = arguments_of(options); game->own_arguments && words.count;) {
        tpi_suggestion suggestion = tpi_suggest_for(tpi_option_name(*words.words));
        const tp_option *option = find_option(standard_options, &suggestion);
        if (!option) option = find_option(game->options, &suggestion);
        if (option) {
            tpi_take_option(&words, option->name, option->argument, &(const char *){NULL}, NULL);
        } else {
            append_argument(text, tpi_take_word(&words));
        }
    }
    if (options->source) append_option(text, options, source_options[options->source]);
    for (int i = 0; i < TPI_COUNT(repeated); i++) append_option(text, options, repeated[i]);
    for (const tp_option *own = game->options; own && own->name; own++) {
        if (*own->value) append_argument(text, own->name);
        if (*own->value && own->argument) append_argument(text, *own->value);
    }
}
