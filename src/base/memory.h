#ifndef TICKPOINT_BASE_MEMORY_H
#define TICKPOINT_BASE_MEMORY_H

#include <string.h>

#include <tickpoint/base.h>

#define TPI_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

static inline bool tpi_fail_memory(tp_error *error) {
    return tp_fail(error, TP_ERROR_MEMORY, NULL, "out of memory");
}

/* Returns `items` with room for `needed`, which is at least 1: moved if need be, with the new room zeroed. Returns NULL
 * if it can't, and then `items` is untouched. */
static inline void *tpi_reserve(const tp_allocator *allocator, void *items, int *capacity, int needed, size_t size,
                                tp_error *error) {
    if (needed <= *capacity) return items;
    int grown = *capacity < INT32_MAX / 2 && *capacity * 2 > needed ? *capacity * 2 : needed;
    void *moved = tp_allocate(allocator, (size_t)grown, size, error);
    if (!moved) return NULL;
    if (items) memcpy(moved, items, (size_t)*capacity * size);
    tp_free(allocator, items);
    *capacity = grown;
    return moved;
}

#endif
