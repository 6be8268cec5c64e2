/* What every part of Tickpoint shares: errors, memory, exact numbers, targets and random streams.
 *
 * Conventions of the whole API:
 * - A descriptor is a struct whose zero fields mean the default. Its strings are copied.
 * - A handle is a small struct that is null when zero.
 * - A call that can meet bad data returns false, NULL or a null handle, and fills a `tp_error`, which may be NULL.
 * - A caller's bug, such as a null handle or an index out of range, asserts.
 * - There is no global state. One thread at a time may use an object, unless a function says otherwise.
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

/* Follows each field of a descriptor. C++ compilers warn of a field that is left out, unless it has a default. */
#if defined(__cplusplus) && (__cplusplus >= 201402L || defined(_MSVC_LANG))
#define TP_INIT = {}
#else
#define TP_INIT
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Says "really zero" in a descriptor's float field, where a plain 0 asks for the default. */
#define TP_ZERO 1e-30f

enum {
    TP_MAX_PLAYERS = 8,
    TP_NAME_SIZE = 64,    /* bytes in a name, with its terminator */
    TP_VALUE_ONE = 1024,  /* steps in 1.0 of an action's value */
    TP_VALUE_MAX = 16384, /* the largest value, in whole units */
    TP_POINT_ONE = 64,    /* steps in one world unit */
    TP_WORLD_MAX = 250000 /* the furthest world position, in whole units */
};

typedef enum tp_error_code {
    TP_OK,
    TP_ERROR_INVALID, /* the data is wrong */
    TP_ERROR_LIMIT,   /* the data is past a documented limit */
    TP_ERROR_VERSION, /* the data is from a newer Tickpoint */
    TP_ERROR_DAMAGED, /* the data is cut short or corrupt */
    TP_ERROR_MEMORY,
    TP_ERROR_IO,
    TP_ERROR_PLATFORM
} tp_error_code;

/* Show one as "PLACE: MESSAGE". */
typedef struct tp_error {
    tp_error_code code;
    char place[512]; /* such as "map.json:12" or "actions.jump.bindings[1]"; may be empty */
    char message[256];
} tp_error;

/* Fills `error`, unless it is NULL, and returns false. `place` may be NULL. */
TP_API bool tp_fail(tp_error *error, tp_error_code code, const char *place, const char *format, ...) TP_PRINTF(4, 5);

/* Replaces the place of `error`, unless it is NULL, and returns false. The arguments may include the old place. */
TP_API bool tp_fail_at(tp_error *error, const char *format, ...) TP_PRINTF(2, 3);

/* Hears what is worth knowing but stops nothing. All zero is silent. */
typedef struct tp_log {
    void (*write)(void *user, const char *message) TP_INIT;
    void *user TP_INIT;
} tp_log;

/* Formats one message and gives it to `log`, which may be NULL. */
TP_API void tp_log_write(const tp_log *log, const char *format, ...) TP_PRINTF(2, 3);

/* All zero means malloc and free. `allocate` aligns as malloc does, and returns NULL when it can't. */
typedef struct tp_allocator {
    void *(*allocate)(void *user, size_t size)TP_INIT;
    void (*free)(void *user, void *memory) TP_INIT;
    void *user TP_INIT;
} tp_allocator;

/* Returns `count` zeroed items of `size` bytes, or NULL with an error. `allocator` may be NULL. */
TP_API void *tp_allocate(const tp_allocator *allocator, size_t count, size_t size, tp_error *error);

/* Gives back what `tp_allocate` returned. `memory` may be NULL, and may hold the allocator itself. */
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

/* An exact world position, in steps of 1/TP_POINT_ONE. On 3D ground, `y` is the world's z. */
typedef struct tp_point {
    int32_t x, y;
} tp_point;

/* An exact vector value, in steps of 1/TP_VALUE_ONE. */
typedef struct tp_ivec2 {
    int32_t x, y;
} tp_ivec2;

/* Returns a value in exact steps: the nearest, with ties away from zero, within TP_VALUE_MAX. NaN gives 0. */
TP_API int32_t tp_to_value(double value);

/* Returns a world position in exact steps, rounded likewise and within TP_WORLD_MAX. */
TP_API tp_point tp_to_point(double x, double y);

/* Returns the square root rounded down, the same on every target. */
TP_API uint32_t tp_isqrt(uint64_t square);

/* Mouse buttons past these go by their number. */
enum { TP_MOUSE_LEFT = 1, TP_MOUSE_RIGHT, TP_MOUSE_MIDDLE, TP_MOUSE_BACK, TP_MOUSE_FORWARD };

enum { TP_CTRL = 1, TP_SHIFT = 2, TP_ALT = 4, TP_META = 8 };

/* A kind of thing or command. It is a hash of the name, so the order of declaring kinds changes no byte. */
typedef struct tp_kind {
    uint32_t hash;
} tp_kind;

/* A thing or a command, written "villager.2". All zero is none. */
typedef struct tp_target {
    tp_kind kind;
    uint32_t number;
} tp_target;

/* Returns the kind with this name, whatever its letter case. It is never null. */
TP_API tp_kind tp_kind_named(const char *name);

/* Returns whether two targets are the same thing, or both none. */
static inline bool tp_same_target(tp_target a, tp_target b) {
    return a.kind.hash == b.kind.hash && a.number == b.number;
}

/* A random stream as plain data, the same on every target. */
typedef struct tp_random {
    uint64_t state;
} tp_random;

/* Returns stream number `stream` of `seed`. Drawing from one stream doesn't disturb another. */
TP_API tp_random tp_random_start(uint64_t seed, uint32_t stream);

/* Returns the next 32 random bits. */
TP_API uint32_t tp_random_next(tp_random *random);

/* Returns a number from `low` to `high`, both included. */
TP_API int32_t tp_random_between(tp_random *random, int32_t low, int32_t high);

#ifdef __cplusplus
}
#endif

#endif
