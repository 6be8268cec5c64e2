/* Whether to use SSE2. Defining TICKPOINT_NO_SIMD gives the portable paths, which have the same answers. */
#ifndef TICKPOINT_BASE_SIMD_H
#define TICKPOINT_BASE_SIMD_H

#if !defined(TICKPOINT_NO_SIMD) && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>
#define TPI_SSE2 1
#define TPI_PREFETCH(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)
#else
#define TPI_SSE2 0
#define TPI_PREFETCH(address) ((void)(address))
#endif

#endif
