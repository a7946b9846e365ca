/* What every fuzz target uses: a way to state a property, and to take values from the input. */
#pragma once

#include "core/error.h"
#include "reference/judges/judge.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Unlike assert, no build flag turns this off. */
#define REQUIRE(property) ((property) ? (void)0 : property_broken(#property, __FILE__, __LINE__))

_Noreturn void property_broken(const char *property, const char *file, int line);

/* Once the bytes run out, every value read is the least that it can be. */
struct input {
    const uint8_t *data;
    size_t size;
};

uint64_t read_bytes(struct input *input, int count);

/* From `least` to `most`, both included. */
int read_between(struct input *input, int least, int most);

/* A copy with a NUL after it, to be freed. */
char *copy_as_string(const uint8_t *data, size_t size);

/* Lets an input be plain text and still vary the settings that it is read with. */
uint64_t hash_of(const uint8_t *data, size_t size);

/* Whether files are being replayed, with time for every check. */
extern bool is_replaying;

/* Whether to make a costly check on this input. */
bool sometimes(uint64_t *variety, uint32_t one_in);

enum kernel any_kernel(uint64_t *variety);

/* An input as a list of choices. A short one goes on at random, so that each is a whole case. */
struct picker {
    struct input input;
    uint64_t random;
};

/* Unless the input is being replayed, this also holds FOR_EACH_KERNEL to one kernel. */
struct picker start_picking(const uint8_t *data, size_t size);

/* From 0 and below the limit. The source is a picker. */
int pick(void *source, int limit);

/* Both ends are included, and favoured. */
int pick_between(struct picker *picker, int least, int most);

#define PICK(picker, ...) pick_string(picker, (const char *const[]){__VA_ARGS__, NULL})
const char *pick_string(struct picker *picker, const char *const choices[]);

/* A grammar, as an extended regular expression that ignores case. Keep it static. */
struct pattern {
    const char *text;
    bool is_compiled;
    regex_t regex;
};

bool matches(struct pattern *pattern, const char *text);

/* Of a text of `size` bytes: it has a cause, a position within the text, and nothing that acts on a
 * terminal. */
void require_sound_refusal(const riffle_error *error, size_t size);

/* The same, at this position. */
void require_refusal_at(const riffle_error *error, size_t size,
                        struct reference_text_position position);
