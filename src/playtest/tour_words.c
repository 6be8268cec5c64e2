/* A tour's text as lines, words and numbers, whatever the locale or the editor that saved it. */
#include <string.h>

#include "base/buffer.h"
#include "playtest/tour.h"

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

bool tpi_split_words(tpi_text line, tpi_words *words, tp_error *error) {
    words->count = words->next = 0;
    while (line.length && *line.start != '#') {
        if (space_at(line)) {
            line = without_first(line, space_at(line));
        } else if (words->count == TPI_LINE_WORDS) {
            return tp_fail(error, TP_ERROR_LIMIT, NULL, "the line is past the limit of %d words", TPI_LINE_WORDS);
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
