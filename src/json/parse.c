#include "json/parse.h"

#include <string.h>

#include "base/memory.h"
#include "base/names.h"

size_t tpi_next_mark(const char *text, size_t size, size_t at) {
    for (bool quoted = false; at < size; at++) {
        char letter = text[at];
        if (letter == '"') {
            quoted = !quoted;
        } else if (quoted) {
            at += letter == '\\';
        } else if (letter == '[' || letter == ']' || letter == '{' || letter == '}' || letter == ',') {
            return at;
        }
    }
    return size;
}

size_t tpi_skip_space(const char *text, size_t size, size_t at) {
    while (at < size && tpi_is_space(text[at])) at++;
    return at;
}

size_t tpi_bom_size(const char *text, size_t size) {
    return size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

static bool fail_on_line_of(const char *text, size_t at, tp_error *error) {
    int line = 1;
    for (size_t i = 0; i < at; i++) line += text[i] == '\n';
    return tp_fail_at(error, "%d", line);
}

/* Jansson takes up to 80 bytes for each byte of text, and recurses, so the text is measured before it sees any. */
static bool is_within_limits(const char *text, size_t size, bool *left_open, tp_error *error) {
    int depth = 0, values = 0;
    for (size_t at = tpi_next_mark(text, size, 0); at < size; at = tpi_next_mark(text, size, at + 1)) {
        bool opens = text[at] == '[' || text[at] == '{', closes = text[at] == ']' || text[at] == '}';
        depth += opens - closes;
        values += !closes;
        if (depth > TP_MAX_JSON_DEPTH) {
            tp_fail(error, TP_ERROR_LIMIT, NULL, "nested past the limit of %d levels", TP_MAX_JSON_DEPTH);
            return fail_on_line_of(text, at, error);
        }
        if (values > TP_MAX_JSON_VALUES) {
            tp_fail(error, TP_ERROR_LIMIT, NULL, "past the limit of %d values", TP_MAX_JSON_VALUES);
            return fail_on_line_of(text, at, error);
        }
    }
    *left_open = depth > 0;
    return true;
}

/* Names the habits from other languages that JSON refuses. `at` is the last byte of the token that was refused. */
static bool names_a_habit(const char *text, size_t size, size_t at, tp_error *error) {
    size_t before = at;
    while (before && tpi_is_space(text[before - 1])) before--;
    const char *cause = NULL;
    if (text[at] == '#' || (text[at] == '/' && at + 1 < size && (text[at + 1] == '/' || text[at + 1] == '*'))) {
        cause = "JSON allows no comments; remove this one";
    } else if (text[at] == '\'') {
        cause = "JSON needs double quotes, not single ones";
    } else if (text[at] == ',' && tpi_skip_space(text, size, at + 1) == size) {
        cause = "JSON allows no trailing comma; remove the one at the end";
    } else if ((text[at] == ']' || text[at] == '}') && before && text[before - 1] == ',') {
        cause = "JSON allows no trailing comma; remove the one after the last item";
        at = before;
    }
    if (!cause) return false;
    tp_fail(error, TP_ERROR_INVALID, NULL, "%s", cause);
    fail_on_line_of(text, at, error);
    return true;
}

static void explain(const char *text, size_t size, bool left_open, const json_error_t *fault, tp_error *error) {
    enum json_error_code code = fault->text[0] ? json_error_code(fault) : json_error_out_of_memory;
    size_t end = (size_t)fault->position;
    /* A cut in the middle of a word, a number or a character is a bad one to the parser. */
    size_t longest_rest = code == json_error_invalid_utf8 ? 3 : 0;
    bool cut = code == json_error_premature_end_of_input || (left_open && end + longest_rest >= size);
    if (code == json_error_out_of_memory) {
        tpi_fail_memory(error);
    } else if (tpi_skip_space(text, size, 0) == size) {
        tp_fail(error, TP_ERROR_DAMAGED, NULL, "the file is empty");
    } else if (cut) {
        tp_fail(error, TP_ERROR_DAMAGED, NULL, "the JSON is cut short: %s", fault->text);
    } else if (code == json_error_invalid_utf8) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "the text isn't UTF-8; save it with that encoding");
    } else if (code == json_error_null_character || code == json_error_null_byte_in_key) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "a string can't hold \\u0000");
    } else if (end && end <= size && names_a_habit(text, size, end - 1, error)) {
        return;
    } else {
        tp_fail(error, TP_ERROR_INVALID, NULL, "%s, at column %d", fault->text, fault->column);
    }
    tp_fail_at(error, "%d", fault->line > 0 ? fault->line : 1);
}

json_t *tpi_parse_json(const char *text, size_t size, tp_error *error) {
    const char *zero = memchr(text, 0, size);
    if (zero) {
        tp_fail(error, TP_ERROR_INVALID, NULL, "a zero byte: the file is damaged, or is UTF-16 and must be UTF-8");
        fail_on_line_of(text, (size_t)(zero - text), error);
        return NULL;
    }
    bool left_open = false;
    if (!is_within_limits(text, size, &left_open, error)) return NULL;
    json_error_t fault;
    json_t *json = json_loadb(text, size, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &fault);
    if (!json) explain(text, size, left_open, &fault, error);
    return json;
}

json_t *tpi_parse_document(tp_json_text text, tp_error *error) {
    const char *start = text.start ? text.start : "";
    size_t size = text.size ? text.size : strlen(start), mark = tpi_bom_size(start, size);
    if (size <= TP_MAX_JSON_FILE) return tpi_parse_json(start + mark, size - mark, error);
    tp_fail(error, TP_ERROR_LIMIT, NULL, "the file is past the limit of %d MiB", TP_MAX_JSON_FILE >> 20);
    fail_on_line_of(start, TP_MAX_JSON_FILE, error);
    return NULL;
}

bool tpi_fail_in_file(tp_error *error, const char *name, tp_error *out) {
    if (name) tp_fail_at(error, "%s%s%s", name, error->place[0] ? ":" : "", error->place);
    if (out) *out = *error;
    return false;
}
