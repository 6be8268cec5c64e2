#include "bridge.h"

static bool is_printable(uint32_t character) {
    return (character >= ' ' && character < 0x7f) || (character >= 0xa0 && character < 0xd800) ||
           (character >= 0xe000 && character <= 0x10ffff);
}

/* `text` is zeroed, and has room for four bytes and a terminator. */
static void write_utf8(char *text, uint32_t character) {
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};
    int last = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = last; i > 0; i--, character >>= 6) text[i] = (char)(0x80 | (character & 0x3f));
    text[0] = (char)(leads[last] | character);
}

void tpi_bridge_character(tpi_bridge *bridge, uint32_t character) {
    if (!is_printable(character)) return;
    tp_event event = {.type = TP_EVENT_TEXT, .text = ""};
    write_utf8(event.text, character);
    tp_push(bridge->input, &event);
}

/* Keycaps show capitals. `towupper` would depend on the locale, so the common alphabets are spelt out. */
static uint32_t to_capital(uint32_t c) {
    bool latin = (c >= 'a' && c <= 'z') || (c >= 0xe0 && c <= 0xfe && c != 0xf7);
    bool greek = c >= 0x3b1 && c <= 0x3c9 && c != 0x3c2;
    bool cyrillic = c >= 0x430 && c <= 0x44f;
    if (latin || greek || cyrillic) return c - 0x20;
    return c >= 0x450 && c <= 0x45f ? c - 0x50 : c;
}

/* Returns what a US keyboard prints on a key, or 0 if no layout prints a character there. */
static uint32_t us_character(int usage) {
    static const char from_a[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890\0\0\0\0\0-=[]\\\0;'`,./";
    enum { KEY_A = 4, INTL_BACKSLASH = 100, INTL_RO = 135, INTL_YEN = 137, NOT_ON_US_KEYBOARDS = 1 };
    if (usage == INTL_BACKSLASH || usage == INTL_RO || usage == INTL_YEN) return NOT_ON_US_KEYBOARDS;
    return usage >= KEY_A && usage < KEY_A + (int)sizeof from_a ? (uint32_t)from_a[usage - KEY_A] : 0;
}

void tpi_bridge_label(tpi_bridge *bridge, int usage, uint32_t character) {
    uint32_t us = us_character(usage);
    if (!us) return;
    /* The top row of a French keyboard types accents, but players know its keys by their digits. */
    bool digit = us >= '0' && us <= '9';
    uint32_t label = to_capital(character);
    if (digit || label == us || !is_printable(label)) label = 0;
    if (label == bridge->labels[usage]) return;
    bridge->labels[usage] = label;
    tp_event event = {.type = TP_EVENT_LABEL, .label = {.usage = (uint8_t)usage}};
    write_utf8(event.label.text, label);
    tp_push(bridge->input, &event);
}

void tpi_bridge_label_text(tpi_bridge *bridge, int usage, const char *text) {
    const uint8_t *bytes = (const uint8_t *)(text ? text : "");
    int last = (bytes[0] >= 0xc0) + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t character = last ? bytes[0] & (0x3fU >> last) : bytes[0];
    for (int i = 1; i <= last && bytes[i]; i++) character = character << 6 | (bytes[i] & 0x3fU);
    tpi_bridge_label(bridge, usage, character);
}
