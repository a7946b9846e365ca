/* What every fuzz target uses: a way to state a property, and to take values from the input. */
#pragma once

#include "core/error.h"
#include "reference/judge.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert, no build flag turns this off. */
#define REQUIRE(property) ((property) ? (void)0 : property_broken(#property, __FILE__, __LINE__))

_Noreturn void property_broken(const char *property, const char *file, int line);

/* Once the bytes run out, every value taken is the least that it can be. */
struct input {
    const uint8_t *data;
    size_t size;
};

uint64_t take_bytes(struct input *input, int count);

/* From `least` to `most`, both included. */
int take_between(struct input *input, int least, int most);

/* A copy with a NUL after it, to be freed. */
char *copy_as_string(const uint8_t *data, size_t size);

/* Lets an input be plain text and still vary the settings that it is read with. */
uint64_t hash_of(const uint8_t *data, size_t size);

/* Of a text of `size` bytes: it has a cause, a position within the text, and nothing that acts on a
 * terminal. */
void require_sound_refusal(const riffle_error *error, size_t size);
