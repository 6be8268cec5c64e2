/* A load that fails changes nothing, and what loads is saved and loaded again as the same. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    tp_input *input = sample_input(1);
    REQUIRE(tp_parse_bindings(input, 0, (tp_json_text){"{\"bindings\": {\"jump\": [\"key.z\"]}}"}, NULL));
    char *before = tp_format_bindings(input, 0, NULL);
    tp_error error;
    bool loaded = tp_parse_bindings(input, 0, text_of(data, size), &error);
    char *after = tp_format_bindings(input, 0, NULL);
    if (!loaded) require_explained(&error);
    REQUIRE(loaded || strcmp(before, after) == 0);

    REQUIRE(tp_reset_bindings(input, 0, (tp_action){0}, NULL));
    REQUIRE(tp_parse_bindings(input, 0, (tp_json_text){after}, NULL));
    char *again = tp_format_bindings(input, 0, NULL);
    REQUIRE(strcmp(after, again) == 0);
    free(before);
    free(after);
    free(again);
    tp_input_destroy(input);
    return 0;
}
