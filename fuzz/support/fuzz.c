/* What every fuzz target uses. */
#include "fuzz.h"

#include "core/fnv.h"

#include <unistd.h>

void property_broken(const char *property, const char *file, int line)
{
    dprintf(STDERR_FILENO, "%s:%d: property broken: %s\n", file, line, property);
    abort();
}

uint64_t take_bytes(struct input *input, int count)
{
    uint64_t value = 0;
    for (int i = 0; i < count && input->size; i++, input->size--)
        value |= (uint64_t)*input->data++ << 8 * i;
    return value;
}

int take_between(struct input *input, int least, int most)
{
    uint64_t choices = (uint64_t)most - (uint64_t)least + 1;
    return least + (int)(take_bytes(input, choices > 65536 ? 4 : choices > 256 ? 2 : 1) % choices);
}

char *copy_as_string(const uint8_t *data, size_t size)
{
    char *copy = strndup(size ? (const char *)data : "", size);
    REQUIRE(copy);
    return copy;
}

/* FNV-1a, over enough of the text to tell inputs apart. */
uint64_t hash_of(const uint8_t *data, size_t size)
{
    uint64_t hash = FNV_64.basis + size;
    for (size_t i = 0; i < size; i += 1 + size / 16)
        hash = fnv_add(FNV_64, hash, &data[i], 1);
    return hash;
}

void require_sound_refusal(const riffle_error *error, size_t size)
{
    REQUIRE(error->cause == RIFFLE_BAD_INPUT && error->message[0]);
    REQUIRE(error->line <= size + 1 && error->column <= size + 1 &&
            !strchr(error->message, '\033'));
}
