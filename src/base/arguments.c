#include "base/arguments.h"

#include <assert.h>
#include <string.h>

const char *tpi_take_word(tpi_arguments *arguments) {
    assert(arguments->count > 0);
    arguments->count--;
    return *arguments->words++;
}

tpi_text tpi_option_name(const char *word) {
    if (strcmp(word, "-h") == 0) word = "--help";
    return (tpi_text){word, strcspn(word, "=")};
}

bool tpi_take_option(tpi_arguments *arguments, const char *name, const char *argument, const char **value,
                     tp_error *error) {
    const char *equals = strchr(tpi_take_word(arguments), '=');
    if (*value) return tp_fail(error, TP_ERROR_INVALID, NULL, "%s is given twice", name);
    if (!argument) {
        *value = name;
        return !equals || tp_fail(error, TP_ERROR_INVALID, NULL, "%s takes no value", name);
    }
    /* Where a value is forgotten, the next option mustn't become the name of a file. */
    bool follows = arguments->count && strncmp(*arguments->words, "--", 2) != 0;
    *value = equals ? equals + 1 : follows ? tpi_take_word(arguments) : "";
    return **value || tp_fail(error, TP_ERROR_INVALID, NULL, "%s needs a value: %s", name, argument);
}
