#include "fuzz.h"

void broken(const char *rule, const char *file, int line) {
    fprintf(stderr, "%s:%d: broken: %s\n", file, line, rule);
    abort();
}

tp_input *sample_input(int players) {
    static char map[8192];
    if (!map[0]) {
        FILE *file = fopen(SAMPLE_MAP, "rb");
        REQUIRE(file && fread(map, 1, sizeof map - 1, file));
        fclose(file);
    }
    tp_input *input = tp_input_create(&(tp_input_desc){.players = players});
    REQUIRE(tp_parse_map(input, (tp_json_text){map}, NULL));
    return input;
}

const tp_schema *sample_schema(void) {
    static tp_input *input;
    if (!input) input = sample_input(1);
    return tp_input_schema(input);
}

tp_json_text text_of(const uint8_t *data, size_t size) {
    return (tp_json_text){size ? (const char *)data : "", size, "input"};
}

FILE *file_of(const void *data, size_t size) {
    FILE *file = fmemopen((void *)(size ? data : " "), size ? size : 1, "rb");
    REQUIRE(file);
    return file;
}

void require_explained(const tp_error *error) {
    REQUIRE(error->code != TP_OK && error->place[0] && error->message[0]);
}

void require_follows(const tp_schema *schema, const tp_frame *frame, tp_frame *before) {
    REQUIRE(tp_check_frame(schema, frame, NULL));
    REQUIRE(memcmp(frame->was_held, before->held, sizeof frame->held) == 0);
    *before = *frame;
}

void require_survives_text(const tp_replay_header *header, const tp_replay_tick *tick) {
    tp_replay_tick first = *tick;
    first.new_actions = first.new_kinds = 0; /* the header has them by now */
    first.number = 1;
    char *text = NULL;
    size_t size = 0;
    FILE *file = open_memstream(&text, &size);
    REQUIRE(tp_print_replay_header(file, header) && tp_print_replay_tick(file, header, &first, NULL));
    fclose(file);

    file = file_of(text, size);
    tp_text_replay *replay = tp_text_replay_open(&(tp_text_replay_desc){.file = file}, NULL);
    const tp_replay_tick *read = replay ? tp_text_replay_next(replay, NULL) : NULL;
    REQUIRE(read && read->has_hash == first.has_hash && (!first.has_hash || read->hash == first.hash));
    REQUIRE(tp_schema_fingerprint(tp_text_replay_get_header(replay)->schema) == tp_schema_fingerprint(header->schema));
    for (int player = 0; player < header->players; player++) {
        REQUIRE(tp_same_frame(&read->frames[player], &first.frames[player]));
    }
    tp_text_replay_close(replay);
    fclose(file);
    free(text);
}
