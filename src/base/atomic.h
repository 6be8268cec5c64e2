/* A word that two threads share. MSVC has C11's atomics only behind an experimental flag, so it gets intrinsics. */
#ifndef TICKPOINT_BASE_ATOMIC_H
#define TICKPOINT_BASE_ATOMIC_H

#include <tickpoint/base.h>

#ifdef _MSC_VER
#include <intrin.h>

typedef volatile long tpi_atomic;

static inline uint32_t tpi_atomic_load(const tpi_atomic *word) {
    return (uint32_t)_InterlockedOr((tpi_atomic *)word, 0);
}

static inline uint32_t tpi_atomic_exchange(tpi_atomic *word, uint32_t value) {
    return (uint32_t)_InterlockedExchange(word, (long)value);
}

static inline void tpi_atomic_store(tpi_atomic *word, uint32_t value) {
    tpi_atomic_exchange(word, value);
}

static inline bool tpi_atomic_replace(tpi_atomic *word, uint32_t expected, uint32_t value) {
    return _InterlockedCompareExchange(word, (long)value, (long)expected) == (long)expected;
}
#else
#include <stdatomic.h>

typedef _Atomic uint32_t tpi_atomic;

static inline uint32_t tpi_atomic_load(const tpi_atomic *word) {
    /* Some compilers' atomic loads don't take a pointer to const. */
    return atomic_load_explicit((tpi_atomic *)word, memory_order_acquire);
}

static inline uint32_t tpi_atomic_exchange(tpi_atomic *word, uint32_t value) {
    return atomic_exchange(word, value);
}

static inline void tpi_atomic_store(tpi_atomic *word, uint32_t value) {
    atomic_store_explicit(word, value, memory_order_release);
}

static inline bool tpi_atomic_replace(tpi_atomic *word, uint32_t expected, uint32_t value) {
    return atomic_compare_exchange_strong(word, &expected, value);
}
#endif

#endif
