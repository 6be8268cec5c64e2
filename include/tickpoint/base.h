/* The conventions of the API, and what all its parts share: errors, allocators, fixed-point numbers, targets and random
 * numbers.
 *
 * - A descriptor is a struct of options, usually named `tp_..._desc`. A field that you leave zero takes its default.
 *   The call copies the descriptor and its strings, so it can be a temporary. A field says so if what it points to must
 *   outlive the call.
 * - A handle, such as an action or a context, is a small struct that is passed by value and never freed. It is "null"
 *   when all zero.
 * - You own what a `create` or `open` function returns, and free it with the matching `destroy` or `close`. Any other
 *   pointer that a function returns belongs to the library, unless the function says otherwise.
 * - A call that can fail on bad data returns false, NULL or a null handle, and fills the `tp_error` that you pass. Pass
 *   NULL if you don't want the details. A bug in the caller, such as a null handle or an index out of range, asserts.
 * - A name, such as an action's, is up to 63 bytes of printable UTF-8. Letter case and surrounding spaces are ignored.
 * - The core library has no global state. Only one thread at a time may use an object, unless a function says
 *   otherwise.
 */
#ifndef TICKPOINT_BASE_H
#define TICKPOINT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define TP_API __attribute__((visibility("default")))
#define TP_PRINTF(text, first) __attribute__((format(printf, text, first)))
#elif defined(TP_BUILD_DLL) /* A game needs no such mark to call a DLL's functions. */
#define TP_API __declspec(dllexport)
#define TP_PRINTF(text, first)
#else
#define TP_API
#define TP_PRINTF(text, first)
#endif

/* TP_INIT follows each field of a descriptor, and is empty in C. In C++ it gives the field a default of zero, so that
 * compilers don't warn when an initializer leaves the field out. */
#if defined(__cplusplus) && (__cplusplus >= 201402L || defined(_MSVC_LANG))
#define TP_INIT = {}
#else
#define TP_INIT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Use this for a real zero in a descriptor's float field, where a plain 0 means the default. */
#define TP_ZERO 1e-30f

enum {
    TP_MAX_PLAYERS = 8,
    TP_NAME_SIZE = 64,    /* Bytes in a name, including the terminating zero. */
    TP_VALUE_ONE = 1024,  /* Action values are fixed point, and this is 1.0. The unit is called a "step". */
    TP_VALUE_MAX = 16384, /* The largest action value, in whole units. */
    TP_POINT_ONE = 64,    /* World positions are fixed point too, and this is one world unit. */
    TP_WORLD_MAX = 250000 /* The largest world coordinate, in whole units. */
};

typedef enum tp_error_code {
    TP_OK,
    TP_ERROR_INVALID, /* The data is wrong. */
    TP_ERROR_LIMIT,   /* The data is past a documented limit. */
    TP_ERROR_VERSION, /* The data is from a newer version of Tickpoint. */
    TP_ERROR_DAMAGED, /* The data is truncated or corrupt. */
    TP_ERROR_MEMORY,
    TP_ERROR_IO,
    TP_ERROR_PLATFORM
} tp_error_code;

/* What went wrong, and where. Show it as "PLACE: MESSAGE". It is plain data, with nothing to free. */
typedef struct tp_error {
    tp_error_code code;
    char place[512]; /* Such as "map.json:12" or "actions.jump.bindings[1]". It may be empty. */
    char message[256];
} tp_error;

/* Fills `error` with a printf-style message, and always returns false. `error` and `place` may be NULL. */
TP_API bool tp_fail(tp_error *error, tp_error_code code, const char *place, const char *format, ...) TP_PRINTF(4, 5);

/* Replaces the place of `error` with a printf-style string, whose arguments may include the old place. It always
 * returns false. `error` may be NULL. */
TP_API bool tp_fail_at(tp_error *error, const char *format, ...) TP_PRINTF(2, 3);

/* A callback for warnings. `message` is valid only during the call. A zeroed log discards them. */
typedef struct tp_log {
    void (*write)(void *user, const char *message) TP_INIT;
    void *user TP_INIT;
} tp_log;

/* Formats a printf-style message and passes it to `log`, which may be NULL. */
TP_API void tp_log_write(const tp_log *log, const char *format, ...) TP_PRINTF(2, 3);

/* A custom allocator. A zeroed one uses malloc and free. `allocate` must align as malloc does, and return NULL on
 * failure. `free` may be NULL, as for an arena. */
typedef struct tp_allocator {
    void *(*allocate)(void *user, size_t size)TP_INIT;
    void (*free)(void *user, void *memory) TP_INIT;
    void *user TP_INIT;
} tp_allocator;

/* Allocates `count` zeroed items of `size` bytes, or returns NULL with an error. A NULL `allocator` uses malloc. */
TP_API void *tp_allocate(const tp_allocator *allocator, size_t count, size_t size, tp_error *error);

/* Frees memory from `tp_allocate`, with the same allocator. `memory` may be NULL, and may contain the allocator. */
TP_API void tp_free(const tp_allocator *allocator, void *memory);

typedef struct tp_vec2 {
    float x, y;
} tp_vec2;

typedef struct tp_dvec2 {
    double x, y;
} tp_dvec2;

typedef struct tp_vec3 {
    float x, y, z;
} tp_vec3;

typedef struct tp_rect {
    float x, y, width, height;
} tp_rect;

/* A world position in fixed point: divide by TP_POINT_ONE for world units. In 3D it lies on the ground, and `y` is the
 * world's z. */
typedef struct tp_point {
    int32_t x, y;
} tp_point;

/* A vector in fixed point. For an action's value or a direction, divide by TP_VALUE_ONE. */
typedef struct tp_ivec2 {
    int32_t x, y;
} tp_ivec2;

/* Converts an action value to fixed point. It rounds to the nearest step, with ties away from zero, and clamps to
 * ±TP_VALUE_MAX. NaN gives 0. */
TP_API int32_t tp_to_value(double value);

/* Converts world units to a `tp_point`. It rounds as `tp_to_value` does, and clamps to ±TP_WORLD_MAX. */
TP_API tp_point tp_to_point(double x, double y);

/* Returns the integer square root, rounded down. The result is the same on every platform. */
TP_API uint32_t tp_isqrt(uint64_t square);

/* Mouse buttons. Further ones have no name, and are numbered from 6. */
enum { TP_MOUSE_LEFT = 1, TP_MOUSE_RIGHT, TP_MOUSE_MIDDLE, TP_MOUSE_BACK, TP_MOUSE_FORWARD };

/* Modifier keys, as bits. Meta is the Windows or Command key. */
enum { TP_CTRL = 1, TP_SHIFT = 2, TP_ALT = 4, TP_META = 8 };

/* A kind of game object ("thing") or of UI command, such as "villager" or "choose". It holds a hash of the name, so it
 * doesn't depend on the order in which kinds are declared. */
typedef struct tp_kind {
    uint32_t hash;
} tp_kind;

/* Identifies one game object or UI command, by its kind and a number that you choose, such as an entity ID. In text it
 * is written "villager.2". All zero means no target. */
typedef struct tp_target {
    tp_kind kind;
    uint32_t number;
} tp_target;

/* Returns the kind with this name, ignoring letter case. It only hashes the name, so the result is never null. */
TP_API tp_kind tp_kind_named(const char *name);

/* Returns whether two targets are equal. Two empty targets are. */
static inline bool tp_same_target(tp_target a, tp_target b) {
    return a.kind.hash == b.kind.hash && a.number == b.number;
}

/* A deterministic random number generator (RNG), which gives the same numbers on every platform. It is plain data, so
 * keep it in your game's state. */
typedef struct tp_random {
    uint64_t state;
} tp_random;

/* Returns a generator for `seed`. Each `stream` number gives a separate sequence, so that drawing numbers for
 * particles, say, doesn't change those for loot. */
TP_API tp_random tp_random_start(uint64_t seed, uint32_t stream);

/* Returns the next 32 random bits. */
TP_API uint32_t tp_random_next(tp_random *random);

/* Returns a random number from `low` to `high`, inclusive. */
TP_API int32_t tp_random_between(tp_random *random, int32_t low, int32_t high);

#ifdef __cplusplus
}
#endif

#endif
