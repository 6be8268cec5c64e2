/* Names as people type them: ASCII letter case and surrounding spaces don't matter, under any locale. */
#ifndef TICKPOINT_BASE_NAMES_H
#define TICKPOINT_BASE_NAMES_H

#include <tickpoint/base.h>

typedef struct tpi_text {
    const char *start;
    size_t length;
} tpi_text;

/* ASCII alone, as the C library's follow the locale. */
static inline char tpi_lower_case(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static inline char tpi_upper_case(char letter) {
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

static inline bool tpi_is_space(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
}

/* Returns its value, or -1 for any other character. */
static inline int tpi_hex_digit(char letter) {
    letter = tpi_lower_case(letter);
    if (letter >= 'a' && letter <= 'f') return letter - 'a' + 10;
    return letter >= '0' && letter <= '9' ? letter - '0' : -1;
}

/* Collects the candidate nearest to a misspelt name. */
typedef struct tpi_suggestion {
    tpi_text wanted;
    int distance;
    char hint[TP_NAME_SIZE + 24]; /* "; did you mean \"jump\"?", or empty while nothing is near */
} tpi_suggestion;

/* The built-in types of action in the order of `tp_type`, and then NULL. */
extern const char *const tpi_type_names[];

/* How many numbers the value of each has. */
extern const int tpi_type_counts[];

/* By number, up to TP_MOUSE_FORWARD. */
extern const char tpi_mouse_button_names[][8];

tpi_text tpi_trim(const char *start, size_t length);
tpi_text tpi_trim_string(const char *string);
bool tpi_text_is(tpi_text text, const char *name);
bool tpi_same_name(const char *typed, const char *name);

/* Takes `prefix` off the front of `text`, if it is there. */
bool tpi_take_prefix(tpi_text *text, const char *prefix);

/* The length to give "%.*s", so that a huge name doesn't crowd the cause out of a message. */
int tpi_shown_length(tpi_text text);

/* Reads a whole number of at most `limit`, with digits only. */
bool tpi_read_number(tpi_text text, uint32_t limit, uint32_t *number);

/* FNV-1a, going on from `hash`, which for a lone name is TPI_HASH_START. */
#define TPI_HASH_START UINT64_C(0xcbf29ce484222325)
uint64_t tpi_hash_name(uint64_t hash, tpi_text name);

/* Whether text is UTF-8 with no control characters. */
bool tpi_is_printable(tpi_text text);

/* Checks a name that is being declared, and copies it trimmed. `what` is such as "an action". */
bool tpi_copy_name(char copy[TP_NAME_SIZE], const char *name, const char *what, tp_error *error);

tpi_suggestion tpi_suggest_for(tpi_text wanted);
void tpi_suggest(tpi_suggestion *suggestion, const char *candidate);

/* Fails with: unknown WHAT "name"; did you mean "other"? */
bool tpi_fail_unknown(const tpi_suggestion *suggestion, const char *what, tp_error *error);

typedef const char *tpi_name_getter(const void *list, int index);

/* The same, suggesting the nearest name in a list. */
void tpi_fail_not_among(tpi_text wanted, const void *list, int count, tpi_name_getter *name_at, const char *what,
                        tp_error *error);

/* Returns the index of a name in a list, or -1 with that error. */
int tpi_find_name(tpi_text wanted, const void *list, int count, tpi_name_getter *name_at, const char *what,
                  tp_error *error);

#endif
