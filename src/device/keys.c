/* Key names by USB HID usage (page 7). The numbers are those of Chromium's key table. */
#include "device/control.h"

// clang-format off
static const char *const key_names[TPI_KEY_COUNT] = {
    [4] = "a", [5] = "b", [6] = "c", [7] = "d", [8] = "e", [9] = "f", [10] = "g", [11] = "h", [12] = "i",
    [13] = "j", [14] = "k", [15] = "l", [16] = "m", [17] = "n", [18] = "o", [19] = "p", [20] = "q", [21] = "r",
    [22] = "s", [23] = "t", [24] = "u", [25] = "v", [26] = "w", [27] = "x", [28] = "y", [29] = "z", [30] = "1",
    [31] = "2", [32] = "3", [33] = "4", [34] = "5", [35] = "6", [36] = "7", [37] = "8", [38] = "9", [39] = "0",
    [40] = "enter", [41] = "escape", [42] = "backspace", [43] = "tab", [44] = "space", [45] = "minus",
    [46] = "equal", [47] = "bracket_left", [48] = "bracket_right", [49] = "backslash", [51] = "semicolon",
    [52] = "quote", [53] = "backquote", [54] = "comma", [55] = "period", [56] = "slash", [57] = "caps_lock",
    [58] = "f1", [59] = "f2", [60] = "f3", [61] = "f4", [62] = "f5", [63] = "f6", [64] = "f7", [65] = "f8",
    [66] = "f9", [67] = "f10", [68] = "f11", [69] = "f12", [70] = "print_screen", [71] = "scroll_lock",
    [72] = "pause", [73] = "insert", [74] = "home", [75] = "page_up", [76] = "delete", [77] = "end",
    [78] = "page_down", [79] = "arrow_right", [80] = "arrow_left", [81] = "arrow_down", [82] = "arrow_up",
    [83] = "num_lock", [84] = "numpad_divide", [85] = "numpad_multiply", [86] = "numpad_subtract",
    [87] = "numpad_add", [88] = "numpad_enter", [89] = "numpad1", [90] = "numpad2", [91] = "numpad3",
    [92] = "numpad4", [93] = "numpad5", [94] = "numpad6", [95] = "numpad7", [96] = "numpad8", [97] = "numpad9",
    [98] = "numpad0", [99] = "numpad_decimal", [100] = "intl_backslash", [101] = "context_menu", [102] = "power",
    [103] = "numpad_equal", [104] = "f13", [105] = "f14", [106] = "f15", [107] = "f16", [108] = "f17",
    [109] = "f18", [110] = "f19", [111] = "f20", [112] = "f21", [113] = "f22", [114] = "f23", [115] = "f24",
    [116] = "open", [117] = "help", [119] = "select", [121] = "again", [122] = "undo", [123] = "cut",
    [124] = "copy", [125] = "paste", [126] = "find", [127] = "audio_volume_mute", [128] = "audio_volume_up",
    [129] = "audio_volume_down", [133] = "numpad_comma", [135] = "intl_ro", [136] = "kana_mode",
    [137] = "intl_yen", [138] = "convert", [139] = "non_convert", [144] = "lang1", [145] = "lang2",
    [146] = "lang3", [147] = "lang4", [148] = "lang5", [155] = "abort", [163] = "props",
    [182] = "numpad_paren_left", [183] = "numpad_paren_right", [187] = "numpad_backspace",
    [208] = "numpad_memory_store", [209] = "numpad_memory_recall", [210] = "numpad_memory_clear",
    [211] = "numpad_memory_add", [212] = "numpad_memory_subtract", [216] = "numpad_clear",
    [217] = "numpad_clear_entry", [224] = "control_left", [225] = "shift_left", [226] = "alt_left",
    [227] = "meta_left", [228] = "control_right", [229] = "shift_right", [230] = "alt_right",
    [231] = "meta_right",
};
// clang-format on

const char *tpi_key_name(unsigned usage) {
    return usage < TPI_KEY_COUNT ? key_names[usage] : NULL;
}
