/* What every test includes: cmocka, and an allocator that counts and can be made to fail. */
#ifndef TICKPOINT_TEST_H
#define TICKPOINT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include <tickpoint/base.h>

#define TEST(name)                                                                                                     \
    static void name##_body(void);                                                                                     \
    static void name(void **state) {                                                                                   \
        (void)state;                                                                                                   \
        name##_body();                                                                                                 \
    }                                                                                                                  \
    static void name##_body(void)

#define assert_contains(text, part)                                                                                    \
    do {                                                                                                               \
        if (!strstr(text, part)) fail_msg("\"%s\" is not in \"%s\"", part, text);                                      \
    } while (0)

typedef struct test_heap {
    long calls;
    long live;
    long fail_at; /* the call that fails, counted from 1; 0 for none */
    size_t bytes_asked;
} test_heap;

static inline void *test_heap_allocate(void *user, size_t size) {
    test_heap *heap = user;
    if (++heap->calls == heap->fail_at) return NULL;
    heap->live++;
    heap->bytes_asked += size;
    return malloc(size);
}

static inline void test_heap_free(void *user, void *memory) {
    ((test_heap *)user)->live--;
    free(memory);
}

static inline tp_allocator test_allocator(test_heap *heap) {
    return (tp_allocator){test_heap_allocate, test_heap_free, heap};
}

#endif
