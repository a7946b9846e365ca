/* Stands between the library and the allocator, by the linker's --wrap. It fails an allocation on
 * request, and keeps large blocks for the next input, since ASan would map each of them anew. */
#include "allocations.h"

#include <errno.h>
#include <malloc.h>
#include <stdint.h>

#define WRAP(type, name, ...)                                                                      \
    type real_##name(__VA_ARGS__) __asm__("__real_" #name);                                        \
    type wrapped_##name(__VA_ARGS__) __asm__("__wrap_" #name);                                     \
    type wrapped_##name(__VA_ARGS__)

/* These are NULL without ASan. */
typedef void poison_fn(const volatile void *start, size_t size);
__attribute__((weak)) poison_fn poison __asm__("__asan_poison_memory_region");
__attribute__((weak)) poison_fn unpoison __asm__("__asan_unpoison_memory_region");

static _Thread_local int until_failure = -1;
static bool has_failed;

void fail_allocation_after(int count)
{
    until_failure = count;
    has_failed = false;
}

bool stop_failing_allocations(void)
{
    until_failure = -1;
    return has_failed;
}

static bool must_fail(void)
{
    if (until_failure < 0 || until_failure-- > 0)
        return false;
    errno = ENOMEM;
    return has_failed = true;
}

enum { LARGE = 16 << 10, KEPT = 32, MALLOC_ALIGNMENT = 16 };

/* A block is poisoned while it is here, and goes only to a request for its exact size. */
static _Thread_local struct kept {
    void *block;
    size_t size;
} kept[KEPT];

static void *reuse(size_t alignment, size_t size)
{
    for (struct kept *its = kept; size >= LARGE && its < kept + KEPT; its++) {
        void *block = its->block;
        if (its->size == size && (uintptr_t)block % alignment == 0) {
            *its = (struct kept){0};
            unpoison(block, size);
            return block;
        }
    }
    return NULL;
}

WRAP(void, free, void *block)
{
    const size_t size = block && poison ? malloc_usable_size(block) : 0;
    if (size >= LARGE) {
        /* If the block is here already, it has been freed twice, and ASan reports this read. */
        (void)*(volatile char *)block;
        poison(block, size);
        struct kept *slot = kept;
        while (slot->block && slot < kept + KEPT - 1)
            slot++;
        slot = slot->block ? &kept[size / LARGE % KEPT] : slot;
        const struct kept displaced = *slot;
        *slot = (struct kept){block, size};
        block = displaced.block;
    }
    real_free(block);
}

WRAP(int, posix_memalign, void **block, size_t alignment, size_t size)
{
    if (must_fail())
        return ENOMEM;
    *block = reuse(alignment, size);
    return *block ? 0 : real_posix_memalign(block, alignment, size);
}

WRAP(void *, aligned_alloc, size_t alignment, size_t size)
{
    if (must_fail())
        return NULL;
    void *block = reuse(alignment, size);
    return block ? block : real_aligned_alloc(alignment, size);
}

WRAP(void *, malloc, size_t size)
{
    if (must_fail())
        return NULL;
    void *block = reuse(MALLOC_ALIGNMENT, size);
    return block ? block : real_malloc(size);
}

WRAP(void *, calloc, size_t count, size_t size)
{
    return must_fail() ? NULL : real_calloc(count, size);
}

WRAP(void *, reallocarray, void *block, size_t count, size_t size)
{
    return must_fail() ? NULL : real_reallocarray(block, count, size);
}
