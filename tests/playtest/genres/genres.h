/* Six small games of very different kinds, each with a bug at the end of a long chain of right moves. They test the
 * explorer, and are its benchmark. All have the noise of real games beside their rules: a clock, random numbers,
 * wandering bodies and particles, a pause and a restart. */
#ifndef TICKPOINT_TEST_GENRES_H
#define TICKPOINT_TEST_GENRES_H

#include <tickpoint/playtest.h>

enum { GENRES = 6, GENRE_ACTIONS = 4, RULES_SIZE = 96, WANDERERS = 6, PARTICLES = 16 };

typedef struct genre {
    const char *name;
    tp_action_info actions[GENRE_ACTIONS];
    tp_pointer_desc pointer;
    void (*start)(void *rules);
    bool (*step)(void *rules, const tp_frame *frame, const tp_action *actions); /* returns true at the bug */
    tp_point (*body)(const void *rules);                                        /* may be NULL */
    uint64_t (*hint)(const void *rules); /* of position or progress, as one would write for a fuzzer */
} genre;

extern const genre dungeon, tower, forge, escape_room, hanoi, rally;
extern const genre *const genres[GENRES];

typedef struct particle {
    float x, y, speed;
    int32_t life;
} particle;

typedef struct genre_state {
    tp_random random;
    uint32_t ticks, paused;
    tp_point wanderers[WANDERERS];
    uint64_t rules[RULES_SIZE / 8];
    particle particles[PARTICLES];
    uint64_t broken;
} genre_state;

typedef struct genre_game {
    genre_state state;
    const genre *kind;
    tp_schema *schema;
    tp_action actions[GENRE_ACTIONS], pause, restart;
} genre_game;

/* Returns the genre with this name, or NULL. */
const genre *find_genre(const char *name);

tp_game genre_open(genre_game *game, const genre *kind, bool with_hint);
void genre_close(genre_game *game);

#endif
