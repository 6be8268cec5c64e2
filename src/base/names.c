#include "base/names.h"

#include <stdio.h>
#include <string.h>

#include "base/utf8.h"

const char *const tpi_type_names[] = {"button", "axis", "vec2", "position", NULL};
const int tpi_type_counts[] = {0, 1, 2, 6};
const char tpi_mouse_button_names[][8] = {"", "left", "right", "middle", "back", "forward"};

static unsigned char fold(char letter) {
    return (unsigned char)tpi_lower_case(letter);
}

tpi_text tpi_trim(const char *start, size_t length) {
    while (length && tpi_is_space(start[length - 1])) length--;
    for (; length && tpi_is_space(*start); length--) start++;
    return (tpi_text){start, length};
}

tpi_text tpi_trim_string(const char *string) {
    return string ? tpi_trim(string, strlen(string)) : (tpi_text){"", 0};
}

bool tpi_text_is(tpi_text text, const char *name) {
    for (size_t i = 0; i < text.length; i++) {
        if (!name[i] || fold(text.start[i]) != fold(name[i])) return false;
    }
    return !name[text.length];
}

bool tpi_same_name(const char *typed, const char *name) {
    return tpi_text_is(tpi_trim_string(typed), name);
}

bool tpi_take_prefix(tpi_text *text, const char *prefix) {
    size_t length = strlen(prefix);
    if (text->length < length || !tpi_text_is((tpi_text){text->start, length}, prefix)) return false;
    *text = (tpi_text){text->start + length, text->length - length};
    return true;
}

int tpi_shown_length(tpi_text text) {
    return (int)tpi_whole_characters(text.start, text.length, TP_NAME_SIZE);
}

bool tpi_read_number(tpi_text text, uint32_t limit, uint32_t *number) {
    uint64_t sum = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.start[i] < '0' || text.start[i] > '9') return false;
        sum = sum * 10 + (uint64_t)(text.start[i] - '0');
        if (sum > limit) return false;
    }
    *number = (uint32_t)sum;
    return text.length > 0;
}

uint64_t tpi_hash_name(uint64_t hash, tpi_text name) {
    for (size_t i = 0; i < name.length; i++) hash = (hash ^ fold(name.start[i])) * UINT64_C(0x100000001b3);
    return hash;
}

bool tpi_is_printable(tpi_text text) {
    for (size_t at = 0, size; at < text.length; at += size) {
        size = tpi_printable_character_size(text.start + at, text.length - at);
        if (!size) return false;
    }
    return true;
}

bool tpi_copy_name(char copy[TP_NAME_SIZE], const char *name, const char *what, tp_error *error) {
    tpi_text text = tpi_trim_string(name);
    if (!text.length) return tp_fail(error, TP_ERROR_INVALID, NULL, "%s needs a name", what);
    if (text.length >= TP_NAME_SIZE) {
        return tp_fail(error, TP_ERROR_LIMIT, NULL, "the name of %s is past the limit of %d bytes", what,
                       TP_NAME_SIZE - 1);
    }
    if (!tpi_is_printable(text)) {
        return tp_fail(error, TP_ERROR_INVALID, NULL, "the name of %s must be printable UTF-8", what);
    }
    memcpy(copy, text.start, text.length);
    copy[text.length] = '\0';
    return true;
}

static int least_of(int a, int b) {
    return a < b ? a : b;
}

/* Edit distance, in which two neighbours swapped are one slip. Both are shorter than TP_NAME_SIZE. */
static int edit_distance(tpi_text a, tpi_text b) {
    int rows[3][TP_NAME_SIZE] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        int *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b.length; j++) {
            row[j] = (int)(i + j);
            if (!i || !j) continue;
            unsigned char from = fold(a.start[i - 1]), to = fold(b.start[j - 1]);
            row[j] = least_of(above[j - 1] + (from != to), least_of(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && from == fold(b.start[j - 2]) && to == fold(a.start[i - 2])) {
                row[j] = least_of(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return rows[a.length % 3][b.length];
}

tpi_suggestion tpi_suggest_for(tpi_text wanted) {
    /* Further off than half of what was typed, a guess misleads more than it helps. */
    return (tpi_suggestion){.wanted = wanted, .distance = tpi_shown_length(wanted) / 2 + 2};
}

void tpi_suggest(tpi_suggestion *suggestion, const char *candidate) {
    tpi_text name = tpi_trim_string(candidate);
    if (suggestion->wanted.length >= TP_NAME_SIZE || name.length >= TP_NAME_SIZE) return;
    int distance = edit_distance(suggestion->wanted, name);
    if (distance >= suggestion->distance) return;
    suggestion->distance = distance;
    snprintf(suggestion->hint, sizeof suggestion->hint, "; did you mean \"%.*s\"?", (int)name.length, name.start);
}

bool tpi_fail_unknown(const tpi_suggestion *suggestion, const char *what, tp_error *error) {
    return tp_fail(error, TP_ERROR_INVALID, NULL, "unknown %s \"%.*s\"%s", what, tpi_shown_length(suggestion->wanted),
                   suggestion->wanted.start, suggestion->hint);
}

void tpi_fail_not_among(tpi_text wanted, const void *list, int count, tpi_name_getter *name_at, const char *what,
                        tp_error *error) {
    tpi_suggestion suggestion = tpi_suggest_for(wanted);
    for (int i = 0; i < count; i++) tpi_suggest(&suggestion, name_at(list, i));
    tpi_fail_unknown(&suggestion, what, error);
}

int tpi_find_name(tpi_text wanted, const void *list, int count, tpi_name_getter *name_at, const char *what,
                  tp_error *error) {
    for (int i = 0; i < count; i++) {
        if (tpi_text_is(wanted, name_at(list, i))) return i;
    }
    if (error) tpi_fail_not_among(wanted, list, count, name_at, what, error);
    return -1;
}
