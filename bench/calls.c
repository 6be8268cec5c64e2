/* What the calls that have no peer cost, on an ordinary map and on one near the limit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tickpoint/fighter.h>
#include <tickpoint/json.h>
#include <tickpoint/rollback.h>
#include <tickpoint/screen.h>
#include <tickpoint/tickpoint.h>

#include "bench.h"

enum { TICKS = 600, MOVES = 60, TEXT_ROOM = 1 << 16 };

typedef struct call_bench {
    int actions; /* a stick, and then buttons */
    char map[TEXT_ROOM];
    char *saved; /* every button, rebound */
    tp_input *input;
    const tp_schema *schema;
    tp_screen *screen;
    tp_frame frames[TICKS + 1];
    uint8_t replay[TEXT_ROOM];
    size_t replay_size;
    tp_error error;
} call_bench;

static void require(const call_bench *bench, bool fine) {
    bench_require(fine, &bench->error);
}

static tp_action button_at(const call_bench *bench, int index) {
    return tp_action_at(bench->input, 1 + index % (bench->actions - 1));
}

/* Each index has a chord of its own. */
static void name_chord(int index, char name[TP_LABEL_SIZE]) {
    int modifier = index / 26;
    char first[16] = "";
    if (modifier) snprintf(first, sizeof first, "key.f%d+", modifier);
    snprintf(name, TP_LABEL_SIZE, "%skey.%c", first, 'a' + index % 26);
}

static tp_input *input_with_map(call_bench *bench) {
    tp_input *input = tp_input_create(&(tp_input_desc){.pointer = {.aim = true}});
    require(bench, input && tp_parse_map(input, (tp_json_text){bench->map}, &bench->error));
    return input;
}

static void load_map(void *user) {
    tp_input_destroy(input_with_map(user));
}

static void load_bindings(void *user) {
    call_bench *bench = user;
    require(bench, tp_parse_bindings(bench->input, 0, (tp_json_text){bench->saved}, &bench->error));
}

static void make_prompts(void *user) {
    call_bench *bench = user;
    for (int i = 0; i < TICKS; i++) require(bench, tp_action_prompt(bench->input, 0, button_at(bench, i)).part_count);
}

static void show_screen(void *user) {
    call_bench *bench = user;
    tp_screen_open(bench->screen, 0);
    for (int i = 0; i < TICKS; i++) {
        tp_tick(bench->input);
        tp_screen_step(bench->screen);
        require(bench, tp_screen_lay_out(bench->screen, &(tp_screen_area){.rect = {0, 0, 1280, 720}}).item_count);
    }
    tp_screen_close(bench->screen);
}

static void pack_and_unpack(void *user) {
    call_bench *bench = user;
    for (const tp_frame *frame = bench->frames + 1; frame <= bench->frames + TICKS; frame++) {
        uint8_t bytes[TP_MAX_PACKED];
        tp_frame copy;
        size_t size = tp_pack(bench->schema, frame, frame - 1, bytes);
        require(bench, tp_unpack(bench->schema, &copy, frame - 1, bytes, size, &bench->error) == size);
    }
}

static void send_fixed_frames(void *user) {
    call_bench *bench = user;
    tp_outbox *outbox = tp_outbox_create(bench->schema, NULL, &bench->error);
    tp_inbox inbox = {0};
    for (int i = 1; i <= TICKS; i++) {
        require(bench, outbox && tp_outbox_add(outbox, &bench->frames[i], &bench->error));
        tp_inbox_read(&inbox, bench->schema, tp_outbox_peek(outbox));
        tp_outbox_pop(outbox);
    }
    tp_outbox_destroy(outbox);
}

static void match_moves(void *user) {
    static const char *const motions[] = {"236236", "632146", "41236", "623", "236", "214", "[4]6", "[2]8", "22", "66"};
    call_bench *bench = user;
    tp_move moves[MOVES];
    for (int i = 0; i < MOVES; i++) moves[i] = (tp_move){motions[i % 10], {{button_at(bench, i / 10)}}};
    tp_fighter fighter = {0};
    for (int i = 1; i <= TICKS; i++) {
        tp_fighter_add(&fighter, &bench->frames[i], (tp_vec2_action){tp_action_at(bench->input, 0)});
        tp_fighter_take_move(&fighter, moves, MOVES, false);
    }
}

static bool keep_bytes(void *user, const void *bytes, size_t size) {
    call_bench *bench = user;
    if (size > sizeof bench->replay - bench->replay_size) return false;
    memcpy(bench->replay + bench->replay_size, bytes, size);
    bench->replay_size += size;
    return true;
}

static void record_replay(void *user) {
    call_bench *bench = user;
    bench->replay_size = 0;
    tp_recorder_desc desc = {.header = {bench->schema}, .write = keep_bytes, .user = bench};
    tp_recorder *recorder = tp_recorder_create(&desc, &bench->error);
    for (uint64_t tick = 1; tick <= TICKS; tick++) {
        uint64_t hash = tp_hash_bytes(&tick, sizeof tick, 0);
        require(bench, recorder && tp_record(recorder, &bench->frames[tick], &hash, &bench->error));
    }
    require(bench, tp_recorder_close(recorder, &bench->error));
}

static void play_replay(void *user) {
    call_bench *bench = user;
    tp_replay_desc desc = {.bytes = bench->replay, .size = bench->replay_size, .schema = bench->schema};
    tp_replay *replay = tp_replay_open(&desc, &bench->error);
    for (int i = 0; i < TICKS; i++) require(bench, replay && tp_replay_next(replay, &bench->error));
    tp_replay_close(replay);
}

static void declare_and_rebind(call_bench *bench) {
    char chord[TP_LABEL_SIZE];
    strcpy(bench->map, "{\"actions\": {\"move\": {\"type\": \"vec2\", \"bindings\": [\"pad.stick_left\"]}");
    for (int i = 1; i < bench->actions; i++) {
        size_t used = strlen(bench->map);
        name_chord(i, chord);
        snprintf(bench->map + used, sizeof bench->map - used,
                 ", \"action_%d\": {\"type\": \"button\", \"bindings\": [\"%s\"]}%s", i, chord,
                 i == bench->actions - 1 ? "}}" : "");
    }
    bench->input = input_with_map(bench);
    bench->schema = tp_input_schema(bench->input);
    for (int i = 0; i < bench->actions - 1; i++) {
        name_chord(i, chord);
        require(bench, tp_rebind(bench->input, &(tp_rebind_desc){.action = button_at(bench, i)}, chord, &bench->error));
    }
    bench->saved = tp_format_bindings(bench->input, 0, &bench->error);
    bench->screen = tp_screen_create(bench->input, NULL);
    require(bench, bench->saved && bench->screen);
}

/* The aim moves in every tick. Ten times a second, the stick turns and another button is held. */
static void make_frames(call_bench *bench) {
    tp_random random = tp_random_start(1, 0);
    bench->frames[0] = tp_schema_default_frame(bench->schema);
    for (tp_frame *frame = bench->frames + 1; frame <= bench->frames + TICKS; frame++) {
        *frame = frame[-1];
        frame->has_point = true;
        frame->point.x += tp_random_between(&random, -30, 30);
        frame->point.y += tp_random_between(&random, -30, 30);
        if ((frame - bench->frames) % 6 == 0) {
            memset(frame->held, 0, sizeof frame->held);
            tp_frame_hold(frame, button_at(bench, tp_random_between(&random, 0, TP_MAX_ACTIONS)), true);
            for (int axis = 0; axis < 2; axis++) frame->values[axis] = tp_random_between(&random, -1, 1) * 724;
        }
        tp_frame_follow(frame, frame - 1);
    }
}

void bench_calls(bench_run *run) {
    static const struct {
        const char *name;
        void (*call)(void *user);
        int operations;
    } calls[] = {
        {"loading a map", load_map, 1},       {"loading bindings", load_bindings, 1},
        {"a prompt", make_prompts, TICKS},    {"the open screen", show_screen, TICKS},
        {"packing", pack_and_unpack, TICKS},  {"a fixed frame", send_fixed_frames, TICKS},
        {"60 moves", match_moves, TICKS},     {"recording", record_replay, TICKS},
        {"playing back", play_replay, TICKS},
    };
    static const int sizes[] = {40, 250};
    for (size_t size = 0; size < sizeof sizes / sizeof *sizes; size++) {
        call_bench *bench = bench_allocate(1, sizeof *bench);
        bench->actions = sizes[size];
        declare_and_rebind(bench);
        make_frames(bench);
        for (size_t i = 0; i < sizeof calls / sizeof *calls; i++) {
            char name[64];
            snprintf(name, sizeof name, "%s, %d actions", calls[i].name, bench->actions);
            bench_measure(run,
                          &(bench_race){name, .operations = calls[i].operations, .user = bench, .ours = calls[i].call});
        }
        tp_screen_destroy(bench->screen);
        tp_input_destroy(bench->input);
        tp_free(NULL, bench->saved);
        free(bench);
    }
}
