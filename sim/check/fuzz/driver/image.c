/* Runs a user's program many times in one process, each time as if it had just been started.
 *
 * Under ASan a fork takes a millisecond, which is many times a run. So the program is linked, with
 * a C++ library of its own, into one object whose variables can be put back (image.ld). Whatever
 * this misses can only make a run fail wrongly, and riffle repeats every failure in a real process.
 */
#include "image.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

typedef void function(void);

#define SECTION(type, name)                                                                        \
    extern type name[] __asm__("__start_riffle_" #name) __attribute__((weak));                     \
    extern type name##_end[] __asm__("__stop_riffle_" #name) __attribute__((weak))

SECTION(char, data);
SECTION(char, zeros);
SECTION(function *, constructors);
SECTION(function *, destructors);

int riffle_image_main(int argc, char **argv, char **environment);
int is_allocated(const void *block) __asm__("__sanitizer_get_ownership");

enum { MOST_HANDLERS = 1024, MOST_BLOCKS = 1 << 20 };

static char *saved_data;
static jmp_buf ending;
static int exit_status;

static struct handler {
    function *plain;
    void (*with_argument)(void *);
    void *argument;
} handlers[MOST_HANDLERS];
static size_t handler_count;

static void *blocks[MOST_BLOCKS];
static size_t block_count;

/* ASan would refuse memcpy and memset, which cross the gaps that it keeps between variables. This
 * file is compiled without it, and with no built-in functions. */
static void copy(char *restrict to, const char *restrict from, size_t size)
{
    for (size_t i = 0; i < size; i++)
        to[i] = from[i];
}

static void clear(char *start, const char *end)
{
    while (start < end)
        *start++ = 0;
}

/* Contest programs declare huge arrays and touch little of them, so whole pages are given back. */
static void clear_zeros(void)
{
    enum { WORTH_A_CALL = 256 * 1024 };
    const uintptr_t page = (uintptr_t)getpagesize();
    char *rest = zeros;
    if (zeros_end - zeros > WORTH_A_CALL) {
        char *first = zeros + -(uintptr_t)zeros % page,
             *last = zeros_end - (uintptr_t)zeros_end % page;
        clear(zeros, first);
        rest = madvise(first, (size_t)(last - first), MADV_DONTNEED) == 0 ? last : first;
    }
    clear(rest, zeros_end);
}

void riffle_image_save(void)
{
    if (!(saved_data = malloc((size_t)(data_end - data) + 1)))
        abort();
    copy(saved_data, data, (size_t)(data_end - data));
}

int riffle_image_run(void)
{
    char name[] = "solution", *arguments[] = {name, NULL};
    if (setjmp(ending) == 0) {
        for (function **constructor = constructors; constructor < constructors_end; constructor++)
            (*constructor)();
        riffle_image_exit(riffle_image_main(1, arguments, environ));
    }
    /* The program may have lent them its own buffers. */
    setvbuf(stdin, NULL, _IONBF, 0);
    setvbuf(stdout, NULL, _IONBF, 0);
    while (block_count)
        if (is_allocated(blocks[--block_count]))
            free(blocks[block_count]);
    handler_count = 0;
    copy(data, saved_data, (size_t)(data_end - data));
    clear_zeros();
    return exit_status;
}

void riffle_image_exit(int status)
{
    while (handler_count) {
        const struct handler handler = handlers[--handler_count];
        if (handler.plain)
            handler.plain();
        else
            handler.with_argument(handler.argument);
    }
    for (function **destructor = destructors_end; destructor > destructors;)
        (*--destructor)();
    riffle_image_exit_at_once(status);
}

void riffle_image_exit_at_once(int status)
{
    exit_status = status;
    longjmp(ending, 1);
}

/* objcopy gives no two names the same new one. */
void riffle_image_exit_now(int status)
{
    riffle_image_exit_at_once(status);
}

static int add_handler(struct handler handler)
{
    if (handler_count == MOST_HANDLERS)
        return -1;
    handlers[handler_count++] = handler;
    return 0;
}

int riffle_image_atexit(function *handler)
{
    return add_handler((struct handler){.plain = handler});
}

int riffle_image_cxa_atexit(void (*handler)(void *), void *argument, void *module)
{
    (void)module;
    return add_handler((struct handler){.with_argument = handler, .argument = argument});
}

/* Contest programs seldom free, so what they have allocated is freed after each run. */
static void *noted(void *block)
{
    const size_t index = __atomic_fetch_add(&block_count, 1, __ATOMIC_RELAXED);
    if (index < MOST_BLOCKS)
        blocks[index] = block;
    else
        block_count = MOST_BLOCKS;
    return block;
}

void *riffle_image_malloc(size_t size)
{
    return noted(malloc(size));
}

void *riffle_image_calloc(size_t count, size_t size)
{
    return noted(calloc(count, size));
}

void *riffle_image_realloc(void *block, size_t size)
{
    return noted(realloc(block, size));
}
