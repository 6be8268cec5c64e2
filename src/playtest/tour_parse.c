#include "playtest/tour_parse.h"

#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "base/exact.h"
#include "base/memory.h"

enum { MOST_AWAIT_SECONDS = 3600, MOST_WORDS = 16 };

typedef struct line_words {
    int count, next;
    char words[MOST_WORDS][TPI_WORD_SIZE];
} line_words;

static bool starts_with(tpi_text text, const char *start) {
    return text.length >= strlen(start) && memcmp(text.start, start, strlen(start)) == 0;
}

static tpi_text without_first(tpi_text text, size_t count) {
    return (tpi_text){text.start + count, text.length - count};
}

bool tpi_start_tour_lines(tpi_tour_lines *lines, const char *text, size_t size, tp_error *error) {
    *lines = (tpi_tour_lines){.rest = {size ? text : "", size}};
    if (size > TPI_TOUR_LIMIT) return tp_fail(error, TP_ERROR_LIMIT, NULL, "the tour is past the limit of 4 MiB");
    if (starts_with(lines->rest, "\xff\xfe") || starts_with(lines->rest, "\xfe\xff")) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the tour is saved as UTF-16; save it as UTF-8");
    }
    return true;
}

bool tpi_next_tour_line(tpi_tour_lines *lines) {
    if (!tpi_split_line(&lines->rest, false, &lines->line)) return false;
    lines->number++;
    return true;
}

/* A byte-order mark counts as a space, as joined files have one in the middle. So does a no-break space. */
static size_t space_at(tpi_text text) {
    if (text.start[0] == ' ' || text.start[0] == '\t') return 1;
    return starts_with(text, "\xc2\xa0") ? 2 : starts_with(text, "\xef\xbb\xbf") ? 3 : 0;
}

static bool take_word(tpi_text *rest, char word[TPI_WORD_SIZE], tp_error *error) {
    size_t length = 0;
    bool quoted = false;
    for (; rest->length && (quoted || (!space_at(*rest) && *rest->start != '#')); *rest = without_first(*rest, 1)) {
        char letter = *rest->start;
        if ((unsigned char)letter < ' ') {
            return tp_fail(error, TP_ERROR_INVALID, NULL, "the line has a control character; a tour is UTF-8 text");
        }
        if (letter == '"') {
            quoted = !quoted;
        } else if (length < TPI_WORD_SIZE - 1) {
            word[length++] = letter;
        } else {
            return tp_fail(error, TP_ERROR_LIMIT, NULL, "a word is past the limit of %d bytes", TPI_WORD_SIZE - 1);
        }
    }
    word[length] = '\0';
    return !quoted || tp_fail(error, TP_ERROR_INVALID, NULL, "a quote isn't closed");
}

static bool split_words(tpi_text line, line_words *words, tp_error *error) {
    words->count = words->next = 0;
    while (line.length && *line.start != '#') {
        if (space_at(line)) {
            line = without_first(line, space_at(line));
        } else if (words->count == MOST_WORDS) {
            return tp_fail(error, TP_ERROR_LIMIT, NULL, "the line is past the limit of %d words", MOST_WORDS);
        } else if (!take_word(&line, words->words[words->count++], error)) {
            return false;
        }
    }
    return true;
}

bool tpi_read_decimal(const char *word, int32_t scale, int32_t limit, int32_t *number, tp_error *error) {
    const int64_t finest = 1000000000000; /* enough to round to any scale as the whole number would */
    int64_t whole = 0, fraction = 0, digits = 0;
    const char *at = word + (*word == '-' || *word == '+');
    for (; *at >= '0' && *at <= '9'; at++, digits++) whole = whole > limit ? whole : whole * 10 + (*at - '0');
    at += *at == '.';
    for (int64_t place = finest / 10; *at >= '0' && *at <= '9'; at++, digits++, place /= 10) {
        fraction += (*at - '0') * place;
    }
    if (*at || !digits) {
        const char *hint = *at == ',' ? "; write a fraction with a dot, and part numbers with a space" : "";
        return tp_fail(error, TP_ERROR_INVALID, NULL, "\"%s\" isn't a number%s", word, hint);
    }
    if (whole + (fraction > 0) > limit) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "%s is past the limit of %d", word, (int)limit);
    }
    int64_t steps = whole * scale + (fraction * scale + finest / 2) / finest;
    *number = (int32_t)(*word == '-' ? -steps : steps);
    return true;
}

/* Returns what follows the prefix, or NULL. */
static const char *after_prefix(const char *word, const char *prefix) {
    tpi_text text = {word, strlen(word)};
    return tpi_take_prefix(&text, prefix) ? text.start : NULL;
}

static bool read_cell_middle(tpi_text text, int32_t origin, int32_t size, int32_t *middle) {
    size_t sign = text.length && *text.start == '-';
    uint32_t cell = 0;
    if (!tpi_read_number((tpi_text){text.start + sign, text.length - sign}, INT32_MAX, &cell)) return false;
    int64_t steps = origin + (sign ? -(int64_t)cell : (int64_t)cell) * size + size / 2;
    if (steps < -TPI_POINT_LIMIT || steps > TPI_POINT_LIMIT) return false;
    *middle = (int32_t)steps;
    return true;
}

static bool read_cell(const tp_game *game, const char *text, tp_point *at, tp_error *error) {
    const char *comma = strchr(text, ',');
    if (comma &&
        read_cell_middle(tpi_trim(text, (size_t)(comma - text)), game->cell_origin.x, game->cell_size, &at->x) &&
        read_cell_middle(tpi_trim_string(comma + 1), game->cell_origin.y, game->cell_size, &at->y)) {
        return true;
    }
    return tp_fail(error, TP_ERROR_INVALID, NULL, "\"cell:%s\" isn't a cell of the world; write one as cell:5,2", text);
}

static bool fail_as_unknown_thing(const tp_game *game, const char *word, tp_error *error) {
    bool is_place = after_prefix(word, "place:") != NULL;
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(word));
    const char *number = is_place ? NULL : strchr(word, '.');
    char name[2 * TPI_WORD_SIZE];
    for (const tp_place *place = game->places; place && place->name; place++) {
        snprintf(name, sizeof name, "place:%s", place->name);
        if (tpi_same_name(word, place->name)) suggestion.wanted = tpi_trim_string(name);
        tpi_suggest(&suggestion, name);
        suggestion.wanted = tpi_trim_string(word);
    }
    for (int i = 0; i < tp_schema_kind_count(game->schema); i++) {
        snprintf(name, sizeof name, "%s%s", tp_schema_kind_name(game->schema, i), number ? number : "");
        tpi_suggest(&suggestion, name);
    }
    return tpi_fail_unknown(&suggestion, is_place ? "place" : "thing", error);
}

static bool read_what(const tp_game *game, const char *word, tpi_what *what, tp_error *error) {
    *what = (tpi_what){.given = true};
    const char *place_name = after_prefix(word, "place:"), *cell = after_prefix(word, "cell:");
    for (const tp_place *place = game->places; place_name && place && place->name; place++) {
        if (!tpi_same_name(place_name, place->name)) continue;
        what->spot.at = place->at;
        return true;
    }
    char kind[TPI_WORD_SIZE];
    snprintf(kind, sizeof kind, "%.*s", (int)strcspn(word, "."), word);
    if (!tp_parse_target(game->schema, kind, NULL).kind.hash) {
        return cell ? read_cell(game, cell, &what->spot.at, error) : fail_as_unknown_thing(game, word, error);
    }
    what->nearest = !strchr(word, '.');
    what->spot.thing = tp_parse_target(game->schema, word, error);
    if (!what->spot.thing.kind.hash) return false;
    return game->world || tp_fail(error, TP_ERROR_INVALID, NULL, "the game gives no `world` to find \"%s\" in", word);
}

static bool check_event_name(const tp_game *game, const char *name, tp_error *error) {
    static const char *const of_walks[] = {"clicked", "arrived", "halted", "used", NULL};
    const char *const *lists[] = {game->events, of_walks};
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(name));
    for (int i = 0; game->events && i < 2; i++) {
        for (const char *const *known = lists[i]; *known; known++) {
            if (tpi_same_name(name, *known)) return true;
            tpi_suggest(&suggestion, *known);
        }
    }
    return !game->events || tpi_fail_unknown(&suggestion, "event", error);
}

typedef struct parser {
    const tp_game *game;
    const char *form;
    line_words words;
    tpi_step *step;
    tp_error *error;
} parser;

static int words_left(const parser *line) {
    return line->words.count - line->words.next;
}

static bool fail_by_form(parser *line) {
    return tp_fail(line->error, TP_ERROR_INVALID, NULL, "this step is written: %s", line->form);
}

/* Returns NULL, with an error, at the end of the line. */
static const char *next_word(parser *line) {
    if (words_left(line)) return line->words.words[line->words.next++];
    fail_by_form(line);
    return NULL;
}

static bool take_keyword(parser *line, const char *keyword) {
    bool found = words_left(line) && tpi_same_name(line->words.words[line->words.next], keyword);
    line->words.next += found;
    return found;
}

static bool take_what(parser *line, tpi_what *what) {
    const char *word = next_word(line);
    return word && read_what(line->game, word, what, line->error);
}

static bool take_count(parser *line, int32_t limit, const char *of_what) {
    const char *word = next_word(line);
    uint32_t count = 0;
    if (!word) return false;
    if (!tpi_read_number(tpi_trim_string(word), (uint32_t)limit, &count)) {
        return tp_fail(line->error, TP_ERROR_INVALID, NULL, "\"%s\" isn't %s from 0 to %d", word, of_what, (int)limit);
    }
    line->step->amount = (int32_t)count;
    return true;
}

static bool game_has(parser *line, bool has, const char *what) {
    return has || tp_fail(line->error, TP_ERROR_INVALID, NULL, "this step needs %s, which the game doesn't have", what);
}

static bool game_has_clicks(parser *line) {
    return game_has(line, tp_schema_pointer(line->game->schema)->click != TP_CLICK_NONE, "a pointer that clicks");
}

static bool parse_action(parser *line) {
    tpi_step *step = line->step;
    const char *name = next_word(line);
    const tp_action_info *info = name ? tp_schema_find_action(line->game->schema, name, line->error) : NULL;
    if (!info) return false;
    step->action = info->action;
    step->numbers[0] = TP_VALUE_ONE;
    if (step->verb == TPI_VERB_RELEASE) return true;
    int most = info->type == TP_TYPE_BUTTON ? 0 : info->count;
    if (words_left(line) > most || (most > 1 && !words_left(line))) {
        return tp_fail(line->error, TP_ERROR_INVALID, NULL, "\"%s\" is of type %s, which takes %d number%s", info->name,
                       info->type_name, most, most == 1 ? "" : "s");
    }
    for (int i = 0; words_left(line); i++) {
        if (!tpi_read_decimal(next_word(line), TP_VALUE_ONE, TP_VALUE_MAX, &step->numbers[i], line->error))
            return false;
    }
    return true;
}

static bool parse_wait(parser *line) {
    return take_count(line, TPI_SCRIPT_TICKS, "a count of ticks");
}

static bool game_has_pointer(parser *line) {
    const tp_pointer_desc *pointer = tp_schema_pointer(line->game->schema);
    return game_has(line, pointer->aim || pointer->hover || pointer->click != TP_CLICK_NONE, "a pointer");
}

static bool parse_point(parser *line) {
    if (take_keyword(line, "off")) return true;
    return (take_keyword(line, "at") || fail_by_form(line)) && take_what(line, &line->step->what) &&
           game_has_pointer(line);
}

static bool parse_aim(parser *line) {
    const char *word = next_word(line);
    return word && tpi_read_decimal(word, 1, 1000000, &line->step->amount, line->error) && game_has_pointer(line) &&
           game_has(line, line->game->body, "a `body`");
}

/* Takes the words that say how a click or drag is made, unless a kind has that name. */
/* The mouse's buttons by number, and then the modifiers by bit. */
static const char *const press_words[] = {"left", "right", "middle", "back", "forward",
                                          "ctrl", "shift", "alt",    "meta", "double"};

/* Returns which of them comes next, or -1. A word that is also one of the game's things means the thing. */
static int take_press_word(parser *line) {
    for (int i = 0; i < TPI_COUNT(press_words); i++) {
        bool is_thing = tp_parse_target(line->game->schema, press_words[i], NULL).kind.hash != 0;
        if (!is_thing && take_keyword(line, press_words[i])) return i;
    }
    return -1;
}

static bool take_press(parser *line) {
    tpi_click_style *press = &line->step->press;
    for (int word; (word = take_press_word(line)) >= 0;) {
        if (word < TP_MOUSE_FORWARD) {
            press->button = (uint8_t)(word + 1);
            if (!(tp_schema_pointer(line->game->schema)->button_mask >> press->button & 1)) {
                return tp_fail(line->error, TP_ERROR_INVALID, NULL, "the game doesn't use the %s button",
                               press_words[word]);
            }
        } else if (word < TPI_COUNT(press_words) - 1) {
            press->modifiers |= (uint8_t)(1 << (word - TP_MOUSE_FORWARD));
        } else {
            press->count = 2;
        }
    }
    return true;
}

static bool parse_click(parser *line) {
    return take_press(line) && (!words_left(line) || take_what(line, &line->step->what)) && game_has_clicks(line);
}

static bool parse_drag(parser *line) {
    return take_press(line) && take_what(line, &line->step->what) && (take_keyword(line, "to") || fail_by_form(line)) &&
           take_what(line, &line->step->to) &&
           game_has(line, tp_schema_pointer(line->game->schema)->drag, "a pointer that drags");
}

static bool take_target(parser *line) {
    const char *word = next_word(line);
    if (word) line->step->what.spot.thing = tp_parse_target(line->game->schema, word, line->error);
    return line->step->what.spot.thing.kind.hash != 0;
}

static bool parse_goto(parser *line) {
    return take_what(line, &line->step->what) && game_has(line, line->game->move.action.id, "a `move` action") &&
           game_has(line, line->game->body, "a `body`");
}

static bool parse_click_to(parser *line) {
    bool near = take_keyword(line, "near");
    if (!take_what(line, &line->step->what)) return false;
    if (!near && line->step->what.spot.thing.kind.hash) return fail_by_form(line);
    line->step->amount = near;
    return game_has_clicks(line) && game_has(line, line->game->body, "a `body`");
}

static bool parse_click_use(parser *line) {
    return take_what(line, &line->step->what) && (line->step->what.spot.thing.kind.hash || fail_by_form(line)) &&
           game_has_clicks(line) && game_has(line, line->game->body, "a `body`");
}

static bool parse_await(parser *line) {
    const char *name = next_word(line);
    if (!name || !check_event_name(line->game, name, line->error)) return false;
    snprintf(line->step->event, sizeof line->step->event, "%s", name);
    if (words_left(line) > 1) {
        line->step->what.nearest = !strchr(line->words.words[line->words.next], '.');
        if (!take_target(line)) return false;
    }
    const char *seconds = next_word(line);
    int32_t rate = tp_schema_tick_rate(line->game->schema);
    return seconds && tpi_read_decimal(seconds, rate, MOST_AWAIT_SECONDS, &line->step->amount, line->error) &&
           (*seconds != '-' || fail_by_form(line));
}

static bool parse_expect(parser *line) {
    const char *name = next_word(line);
    line->step->amount = name ? tpi_find_goal(line->game, name, line->error) : -1;
    if (line->step->amount >= 0) return true;
    return words_left(line) && tp_fail(line->error, TP_ERROR_INVALID, NULL, "a goal's name with spaces is quoted");
}

static bool parse_player(parser *line) {
    return take_count(line, line->game->players - 1, "a player");
}

static const struct {
    const char *name, *form;
    bool (*parse)(parser *line);
} verbs[TPI_VERB_COUNT] = {
    [TPI_VERB_PRESS] = {"press", "press ACTION [X [Y]]", parse_action},
    [TPI_VERB_HOLD] = {"hold", "hold ACTION [X [Y]]", parse_action},
    [TPI_VERB_RELEASE] = {"release", "release ACTION", parse_action},
    [TPI_VERB_WAIT] = {"wait", "wait TICKS", parse_wait},
    [TPI_VERB_POINT] = {"point", "point at WHAT, or point off", parse_point},
    [TPI_VERB_AIM] = {"aim", "aim DEGREES", parse_aim},
    [TPI_VERB_CLICK] = {"click", "click [HOW] [WHAT]", parse_click},
    [TPI_VERB_DRAG] = {"drag", "drag [HOW] WHAT to WHAT", parse_drag},
    [TPI_VERB_COMMAND] = {"command", "command NAME", take_target},
    [TPI_VERB_GOTO] = {"goto", "goto WHAT", parse_goto},
    [TPI_VERB_CLICK_TO] = {"click_to", "click_to place:NAME, click_to cell:X,Y, or click_to near THING",
                           parse_click_to},
    [TPI_VERB_CLICK_USE] = {"click_use", "click_use THING", parse_click_use},
    [TPI_VERB_AWAIT] = {"await", "await EVENT [THING] SECONDS", parse_await},
    [TPI_VERB_EXPECT] = {"expect", "expect GOAL", parse_expect},
    [TPI_VERB_PLAYER] = {"player", "player NUMBER", parse_player},
};

bool tpi_parse_step(const tp_game *game, tpi_text line, tpi_step *step, tp_error *error) {
    parser state;
    state.game = game;
    state.step = step;
    state.error = error;
    *step = (tpi_step){TPI_VERB_BLANK};
    if (!split_words(line, &state.words, error)) return false;
    if (!state.words.count) return true;
    for (int i = TPI_VERB_PRESS; i < TPI_VERB_COUNT; i++) {
        if (!take_keyword(&state, verbs[i].name)) continue;
        step->verb = (tpi_verb)i;
        state.form = verbs[i].form;
        return verbs[i].parse(&state) && (!words_left(&state) || fail_by_form(&state));
    }
    tpi_suggestion suggestion = tpi_suggest_for(tpi_trim_string(state.words.words[0]));
    for (int i = TPI_VERB_PRESS; i < TPI_VERB_COUNT; i++) tpi_suggest(&suggestion, verbs[i].name);
    return tpi_fail_unknown(&suggestion, "step", error);
}

bool tp_check_tour(const tp_game *game, const char *name, const char *text, size_t size, tp_error *error) {
    tp_game complete = tpi_game_with_defaults(game);
    tpi_tour_lines lines;
    if (!tpi_start_tour_lines(&lines, text, size, error)) return tp_fail_at(error, "%s:1", name);
    bool has_steps = false, points[TP_MAX_PLAYERS] = {false};
    for (int player = 0; tpi_next_tour_line(&lines);) {
        tpi_step step;
        if (!tpi_parse_step(&complete, lines.line, &step, error)) return tp_fail_at(error, "%s:%d", name, lines.number);
        has_steps |= step.verb != TPI_VERB_BLANK;
        if (step.verb == TPI_VERB_PLAYER) player = step.amount;
        if (step.verb == TPI_VERB_POINT || step.verb == TPI_VERB_AIM)
            points[player] = step.what.given || step.verb == TPI_VERB_AIM;
        if (step.verb == TPI_VERB_CLICK && !step.what.given && !points[player]) {
            tp_fail(error, TP_ERROR_INVALID, NULL, "this click names nothing, and no `point at` or `aim` is in force");
            return tp_fail_at(error, "%s:%d", name, lines.number);
        }
    }
    /* It would pass, and so hide that the wrong file was named or the right one was emptied. */
    if (!has_steps) tp_fail(error, TP_ERROR_INVALID, NULL, "the tour has no steps");
    return has_steps || tp_fail_at(error, "%s:1", name);
}
