/* Vectors of LANES bytes. An instruction set's header defines that, and then includes this. */
#pragma once

#include "lanes/inline.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#if defined(KERNEL_KEEPS_LOOPS)
#define UNROLL
#elif defined(__clang__)
#define UNROLL _Pragma("clang loop unroll(full)")
#else
#define UNROLL _Pragma("GCC unroll 64")
#endif

/* For a loop that a compiler would unroll to no gain. */
#ifdef __clang__
#define KEEP_LOOP _Pragma("clang loop unroll(disable)")
#else
#define KEEP_LOOP _Pragma("GCC unroll 1")
#endif

/* One signed byte a pack. As a mask, -1 is true and 0 is false. */
typedef int8_t lanes __attribute__((vector_size(LANES)));
typedef uint16_t lanes16 __attribute__((vector_size(LANES)));
typedef uint32_t lanes32 __attribute__((vector_size(LANES)));
typedef uint64_t lanes64 __attribute__((vector_size(LANES)));

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "narrow lanes are cut from wide ones");
