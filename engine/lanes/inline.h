/* How hot functions are compiled. */
#pragma once

/* They are specialised by constant arguments, which only works if they are inlined. With a
 * sanitizer's checks in every copy, that would take seven times as long to compile. */
#if defined(KERNEL_INLINE)
#elif defined(KERNEL_KEEPS_LOOPS)
#define KERNEL_INLINE static inline
#else
#define KERNEL_INLINE static inline __attribute__((always_inline))
#endif
