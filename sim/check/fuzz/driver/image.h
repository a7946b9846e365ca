/* Running a user's program many times in one process, each time as if it had just been started. */
#pragma once

#include <stddef.h>

/* Call it once, before the first run. */
void riffle_image_save(void);

/* Runs its constructors, its main and its exit handlers, and returns its exit status. */
int riffle_image_run(void);

/* These stand in for the C library's, as image.names lists them. */
_Noreturn void riffle_image_exit(int status);
_Noreturn void riffle_image_exit_at_once(int status);
_Noreturn void riffle_image_exit_now(int status);
int riffle_image_atexit(void (*handler)(void));
int riffle_image_cxa_atexit(void (*handler)(void *), void *argument, void *module);
void *riffle_image_malloc(size_t size);
void *riffle_image_calloc(size_t count, size_t size);
void *riffle_image_realloc(void *block, size_t size);
