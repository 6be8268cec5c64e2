/* UTF-8: checking text, and cutting it between characters. */
#ifndef TICKPOINT_BASE_UTF8_H
#define TICKPOINT_BASE_UTF8_H

#include <tickpoint/base.h>

/* Returns the bytes in the character that `text` starts with, or 0 if that is malformed, cut short or a control
 * character. `length` is at least 1. */
static inline size_t tpi_printable_character_size(const char *text, size_t length) {
    static const uint32_t least[] = {0x20, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    size_t more = (size_t)(bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    if ((bytes[0] & 0xc0) == 0x80 || bytes[0] >= 0xf8 || length <= more) return 0;
    uint32_t code = bytes[0] & (more ? 0x3fU >> more : 0x7fU);
    for (size_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80) return 0;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    bool surrogate = code >= 0xd800 && code <= 0xdfff;
    return code < least[more] || code > 0x10ffff || surrogate ? 0 : more + 1;
}

/* Returns how many of the first `length` bytes fit in `room` without cutting a character. */
static inline size_t tpi_whole_characters(const char *text, size_t length, size_t room) {
    if (length <= room) return length;
    /* A character has at most three bytes after its first, so malformed text still makes progress. */
    for (int back = 0; back < 3 && room && (text[room] & 0xc0) == 0x80; back++) room--;
    return room;
}

#endif
