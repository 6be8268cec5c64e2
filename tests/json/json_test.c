#include "json_test.h"

#include <jansson.h>

char logged[4096];

static void keep_message(void *user, const char *message) {
    (void)user;
    size_t used = strlen(logged);
    snprintf(logged + used, sizeof logged - used, "%s\n", message);
}

const tp_log test_log = {keep_message, NULL};

static char *renew(char **buffer, size_t size) {
    free(*buffer);
    *buffer = calloc(size + 1, 1);
    if (!*buffer) abort();
    return *buffer;
}

const char *json(const char *text) {
    static char *buffer;
    char *copy = renew(&buffer, strlen(text));
    for (size_t i = 0; text[i]; i++) copy[i] = (char)(text[i] == '\'' ? '"' : text[i]);
    return copy;
}

const char *repeated(const char *before, const char *item, int count, const char *after) {
    static char *buffer;
    size_t item_size = 0;
    for (const char *at = item; *at; at++) item_size += *at == '#' ? 10 : 1;
    char *end = renew(&buffer, strlen(before) + item_size * (size_t)count + strlen(after));
    end += sprintf(end, "%s", before);
    for (int i = 0; i < count; i++) {
        for (const char *at = item; *at; at++) {
            *end = *at;
            end += *at == '#' ? sprintf(end, "%d", i) : 1;
        }
    }
    sprintf(end, "%s", after);
    return buffer;
}

tp_input *empty_input(int players, test_heap *heap) {
    logged[0] = '\0';
    tp_input_desc desc = {.players = players, .log = test_log};
    if (heap) desc.allocator = test_allocator(heap);
    return tp_input_create(&desc);
}

tp_input *input_of(const char *map) {
    tp_input *input = empty_input(1, NULL);
    tp_error error;
    if (!tp_parse_map(input, (tp_json_text){json(map)}, &error)) fail_msg("%s: %s", error.place, error.message);
    return input;
}

tp_action action_of(const tp_input *input, const char *name) {
    return tp_find_action(input, name, NULL)->action;
}

FILE *file_of(const char *text) {
    FILE *file = tmpfile();
    if (!file) abort();
    fputs(text, file);
    rewind(file);
    return file;
}

const char *contents(FILE *file) {
    static char *buffer;
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    assert_int_equal(fread(renew(&buffer, size), 1, size, file), size);
    fclose(file);
    return buffer;
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    if (!file) abort();
    fputs(text, file);
    fclose(file);
}

const char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    return file ? contents(file) : NULL;
}

void assert_refused(const tp_error *error, const refusal *wanted) {
    if (error->code && strcmp(error->place, wanted->place) == 0 && strstr(error->message, wanted->message)) return;
    fail_msg("%.200s gave \"%s: %s\", not \"%s: %s\"", wanted->text, error->place, error->message, wanted->place,
             wanted->message);
}

/* Jansson's hooks have no user pointer. */
static test_heap *library_heap;

static void *library_allocate(size_t size) {
    return test_heap_allocate(library_heap, size);
}

static void library_free(void *memory) {
    test_heap_free(library_heap, memory);
}

void json_library_uses(test_heap *heap) {
    library_heap = heap;
    json_set_alloc_funcs(heap ? library_allocate : malloc, heap ? library_free : free);
}
