/* What every fuzz target uses. */
#include "fuzz.h"

#include "core/fnv.h"

#include <unistd.h>

void property_broken(const char *property, const char *file, int line)
{
    dprintf(STDERR_FILENO, "%s:%d: property broken: %s\n", file, line, property);
    abort();
}

uint64_t read_bytes(struct input *input, int count)
{
    uint64_t value = 0;
    for (int i = 0; i < count && input->size; i++, input->size--)
        value |= (uint64_t)*input->data++ << 8 * i;
    return value;
}

int read_between(struct input *input, int least, int most)
{
    uint64_t choices = (uint64_t)most - (uint64_t)least + 1;
    REQUIRE(choices > 0);
    return least + (int)(read_bytes(input, choices > 65536 ? 4 : choices > 256 ? 2 : 1) % choices);
}

char *copy_as_string(const uint8_t *data, size_t size)
{
    char *copy = calloc(size + 1, 1);
    REQUIRE(copy);
    return size ? memcpy(copy, data, size) : copy;
}

uint64_t hash_of(const uint8_t *data, size_t size)
{
    return fnv_add(FNV_64, FNV_64.basis, data, size);
}

bool is_replaying;

bool sometimes(uint64_t *variety, uint32_t one_in)
{
    return random_below(variety, one_in) == 0 || is_replaying;
}

enum kernel any_kernel(uint64_t *variety)
{
    enum kernel chosen = KERNEL_PORTABLE;
    uint64_t random = random_below(variety, UINT32_MAX);
    uint32_t weights = 0;
    for (enum kernel kernel = 0; kernel < KERNELS; kernel = rf_next_kernel(kernel)) {
        /* The one without a name is many times slower, and no user runs it. */
        const uint32_t weight = *rf_kernel_name(kernel) ? 100 : 1;
        chosen = random_below(&random, weights += weight) < weight ? kernel : chosen;
    }
    return chosen;
}

struct picker start_picking(const uint8_t *data, size_t size)
{
    struct picker picker = {{data, size}, hash_of(data, size)};
    const enum kernel kernel = any_kernel(&picker.random);
    only_kernel = is_replaying ? KERNELS : kernel;
    return picker;
}

int pick(void *source, int limit)
{
    struct picker *picker = source;
    return picker->input.size ? read_between(&picker->input, 0, limit - 1)
                              : (int)random_below(&picker->random, (uint32_t)limit);
}

int pick_between(struct picker *picker, int least, int most)
{
    const int way = pick(picker, 8);
    return way == 6 ? least : way == 7 ? most : least + pick(picker, most - least + 1);
}

const char *pick_string(struct picker *picker, const char *const choices[])
{
    int count = 0;
    while (choices[count])
        count++;
    return choices[pick(picker, count)];
}

bool matches(struct pattern *pattern, const char *text)
{
    if (!pattern->is_compiled)
        REQUIRE(regcomp(&pattern->regex, pattern->text, REG_EXTENDED | REG_ICASE | REG_NOSUB) == 0);
    pattern->is_compiled = true;
    return regexec(&pattern->regex, text, 0, NULL, 0) == 0;
}

void require_sound_refusal(const riffle_error *error, size_t size)
{
    REQUIRE(error->cause == RIFFLE_BAD_INPUT && error->message[0]);
    REQUIRE(error->line <= size + 1 && error->column <= size + 1 &&
            !strchr(error->message, '\033'));
}

void require_refusal_at(const riffle_error *error, size_t size,
                        struct reference_text_position position)
{
    require_sound_refusal(error, size);
    REQUIRE(error->line == position.line && error->column >= (position.line > 0));
    /* A file in another encoding is refused as a whole. */
    REQUIRE(!position.column || error->column == position.column ||
            (error->line == 1 && error->column == 1 && strstr(error->message, "UTF-16")));
}
