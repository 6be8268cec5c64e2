#include "playtest/options.h"

#include <string.h>

#include "base/arguments.h"
#include "playtest/system.h"

enum { MONKEY_TICKS = 3600, MOST_WINDOW_SIDE = 16384 };

static const tp_option *find_option(const tp_option *options, tpi_suggestion *suggestion) {
    for (; options && options->name; options++) {
        if (tpi_text_is(suggestion->wanted, options->name)) return options;
        tpi_suggest(suggestion, options->name);
    }
    return NULL;
}

static bool take_arguments(tpi_options *options, const tp_game *game, int argc, char *const *argv, tp_error *error) {
    for (tpi_arguments words = {argv + (argc > 0), argc - 1}; words.count > 0;) {
        tpi_suggestion suggestion = tpi_suggest_for(tpi_option_name(*words.words));
        const tp_option *standard = find_option(tpi_standard_options, &suggestion);
        const tp_option *option = standard ? standard : find_option(game->options, &suggestion);
        if (!option) return tpi_fail_unknown(&suggestion, "option", error);
        const char *own = NULL, **value = standard ? &options->given[standard - tpi_standard_options] : &own;
        if (!tpi_take_option(&words, option->name, option->argument, value, error)) return false;
        if (own) *option->value = own;
    }
    return true;
}

/* Decimal, or hexadecimal after "0x". */
static bool read_whole(const char *text, size_t length, uint64_t *number) {
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    bool hex = length > 2 && text[0] == '0' && (text[1] == 'x' || text[1] == 'X');
    uint64_t base = hex ? 16 : 10;
    *number = 0;
    for (size_t i = hex ? 2 : 0; i < length; i++) {
        const char *found = strchr(digits, text[i]);
        uint64_t digit = found ? (uint64_t)(found - digits) % 16 : base;
        if (digit >= base || *number > (UINT64_MAX - digit) / base) return false;
        *number = *number * base + digit;
    }
    return length > 0;
}

static bool fail_by_value(const tpi_options *options, tpi_option option, const char *wanted, tp_error *error) {
    return tp_fail(error, TP_ERROR_INVALID, NULL, "%s needs %s, not \"%s\"", tpi_standard_options[option].name, wanted,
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

static bool read_values(tpi_options *options, tp_error *error) {
    const char *const *given = options->given;
    const char *ticks = given[TPI_OPTION_TICKS], *seed = given[TPI_OPTION_SEED], *bot = given[TPI_OPTION_BOT];
    if (given[TPI_OPTION_SIZE] && !read_size(options, given[TPI_OPTION_SIZE])) {
        return fail_by_value(options, TPI_OPTION_SIZE, "a size such as 1280x720, of at most 16384 a side", error);
    }
    if (ticks && !read_whole(ticks, strlen(ticks), &options->ticks)) {
        return fail_by_value(options, TPI_OPTION_TICKS, "a whole number", error);
    }
    if (seed && !read_whole(seed, strlen(seed), &options->seed)) {
        return fail_by_value(options, TPI_OPTION_SEED, "a whole number of 64 bits, such as 7 or 0xbeef", error);
    }
    options->last_seed = options->seed;
    if (given[TPI_OPTION_SEEDS] && !read_range(options, given[TPI_OPTION_SEEDS])) {
        return fail_by_value(options, TPI_OPTION_SEEDS, "a rising range such as 1..100", error);
    }
    if (bot && !tpi_same_name(bot, "seek") && !tpi_same_name(bot, "seek_click")) {
        return fail_by_value(options, TPI_OPTION_BOT, "seek or seek_click", error);
    }
    return true;
}

static bool check_pairs(const tpi_options *options, tp_error *error) {
    static const tpi_option clashes[][2] = {
        {TPI_OPTION_REPLAY, TPI_OPTION_TOUR},   {TPI_OPTION_REPLAY, TPI_OPTION_BOT},
        {TPI_OPTION_REPLAY, TPI_OPTION_MONKEY}, {TPI_OPTION_TOUR, TPI_OPTION_BOT},
        {TPI_OPTION_TOUR, TPI_OPTION_MONKEY},   {TPI_OPTION_BOT, TPI_OPTION_MONKEY},
        {TPI_OPTION_REPLAY, TPI_OPTION_SEED},   {TPI_OPTION_REPLAY, TPI_OPTION_SEEDS},
        {TPI_OPTION_SEED, TPI_OPTION_SEEDS},    {TPI_OPTION_WATCH, TPI_OPTION_SEEDS},
    };
    for (size_t i = 0; i < sizeof clashes / sizeof *clashes; i++) {
        if (!options->given[clashes[i][0]] || !options->given[clashes[i][1]]) continue;
        return tp_fail(error, TP_ERROR_INVALID, NULL, "%s and %s don't go together",
                       tpi_standard_options[clashes[i][0]].name, tpi_standard_options[clashes[i][1]].name);
    }
    static const tpi_option scripted[] = {TPI_OPTION_WATCH, TPI_OPTION_SEEDS, TPI_OPTION_SHRINK};
    for (size_t i = 0; options->live && i < sizeof scripted / sizeof *scripted; i++) {
        if (!options->given[scripted[i]]) continue;
        return tp_fail(error, TP_ERROR_INVALID, NULL, "%s needs something to play, such as --monkey or --tour FILE",
                       tpi_standard_options[scripted[i]].name);
    }
    return true;
}

static bool check_files(const tpi_options *options, tp_error *error) {
    const char *const *given = options->given;
    const char *input = given[TPI_OPTION_REPLAY] ? given[TPI_OPTION_REPLAY] : given[TPI_OPTION_TOUR];
    const char *outputs[] = {given[TPI_OPTION_RECORD], given[TPI_OPTION_JUNIT]};
    for (int i = 0; input && i < 2; i++) {
        if (!outputs[i] || !tpi_same_file(input, outputs[i])) continue;
        return tp_fail(error, TP_ERROR_INVALID, outputs[i], "this is the file that is played, so it can't be written");
    }
    return true;
}

static bool check_game(const tpi_options *options, const tp_game *game, tp_error *error) {
    if (options->given[TPI_OPTION_SYNC_TEST] && !game->save_size) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "--sync-test needs a game that can save, and this one can't");
    }
    return !options->given[TPI_OPTION_BOT] || game->goal ||
           tp_fail(error, TP_ERROR_INVALID, NULL, "--bot needs a game with goals, and this one has none");
}

bool tpi_read_options(tpi_options *options, const tp_game *game, int argc, char *const *argv, tp_error *error) {
    *options = (tpi_options){.program = argc > 0 ? argv[0] : game->name, .seed = game->seed};
    if (!take_arguments(options, game, argc, argv, error)) return false;
    const char *const *given = options->given;
    options->live =
        !given[TPI_OPTION_REPLAY] && !given[TPI_OPTION_TOUR] && !given[TPI_OPTION_BOT] && !given[TPI_OPTION_MONKEY];
    options->ticks = given[TPI_OPTION_MONKEY] ? MONKEY_TICKS : UINT64_MAX;
    return given[TPI_OPTION_HELP] || (read_values(options, error) && check_pairs(options, error) &&
                                      check_files(options, error) && check_game(options, game, error));
}
