#include "base/memory.h"

#include <stdlib.h>

static void *allocate_zeroed(const tp_allocator *allocator, size_t bytes) {
    if (!allocator || !allocator->allocate) return calloc(1, bytes);
    void *memory = allocator->allocate(allocator->user, bytes);
    return memory ? memset(memory, 0, bytes) : NULL;
}

void *tp_allocate(const tp_allocator *allocator, size_t count, size_t size, tp_error *error) {
    void *memory = NULL;
    if (!count || !size) {
        memory = allocate_zeroed(allocator, 1);
    } else if (count <= SIZE_MAX / size) {
        memory = allocate_zeroed(allocator, count * size);
    }
    if (!memory) tpi_fail_memory(error);
    return memory;
}

void tp_free(const tp_allocator *allocator, void *memory) {
    if (!allocator || !allocator->allocate) {
        free(memory);
    } else if (memory && allocator->free) {
        allocator->free(allocator->user, memory);
    }
}
