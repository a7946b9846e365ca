/* Seeded shoes for a caller: as values, or as text. */
#include "casino/shoe/deal.h"

#include "casino/shoe/shoes.h"

#include <stdlib.h>

/* Each shoe goes to `cards` if that is not NULL, and otherwise to the output. */
static bool deal(uint64_t seed, uint64_t first, uint64_t count, struct casino_rules rules,
                 uint8_t *cards, struct output *output, riffle_error *error)
{
    if (rules.decks < 1 || rules.decks > MAX_DECKS)
        return rf_fail(error, RIFFLE_BAD_SETTING, "a shoe has 1 to %d decks, not %d", MAX_DECKS,
                       rules.decks);
    struct shoes *shoes = rf_allocate(sizeof *shoes, error);
    const bool is_ready = shoes && (!count || rf_check_range(first, count, error)) &&
                          rf_choose_kernel(NULL, &shoes->kernel, error);
    for (uint64_t done = 0; is_ready && done < count && (cards || !output->failed); done++) {
        const size_t lane = done % SHOE_LANES;
        if (!lane) {
            rf_start_shoes(shoes, &rules, seed, first + done);
            rf_deal_to(shoes, shoes->size);
        }
        const int size = shoes->size;
        if (cards) {
            for (int t = 0; t < size; t++)
                *cards++ = shoes->value[t][lane];
            continue;
        }
        char *line = output_room(output, MAX_SHOE + 1);
        for (int t = 0; t < size; t++)
            line[t] = RANK_LETTERS[shoes->value[t][lane] - ACE];
        line[size] = '\n';
        output_advance(output, line + size + 1);
    }
    free(shoes);
    return is_ready;
}

bool riffle_shoes(uint64_t seed, uint64_t first, size_t count, int decks, uint8_t *values,
                  riffle_error *error)
{
    return count && !values ? rf_fail(error, RIFFLE_BAD_SETTING, "the values are NULL")
                            : deal(seed, first, count, (struct casino_rules){.decks = decks},
                                   values, NULL, error);
}

bool rf_write_shoes(uint64_t seed, uint64_t first, uint64_t count, struct casino_rules rules,
                    riffle_writer writer, riffle_error *error)
{
    struct output output;
    if (!rf_open_output(&output, writer, error))
        return false;
    const bool is_dealt = deal(seed, first, count, rules, NULL, &output, error);
    return rf_finish_output(&output, error) && is_dealt;
}
