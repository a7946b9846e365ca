/* Counts shoes in lanes. count.h defines the counts. */
#include "casino/shoe/shoes.h"
#include "lanes/lanes.h"

typedef int16_t counts __attribute__((vector_size(LANES)));
typedef uint8_t buckets __attribute__((vector_size(LANES / 2)));

/* A tag is the ace's, plus each change on the way up to its card. */
static void keep_running_counts(const struct shoes *shoes, const int tag[TEN + 1],
                                bool has_red_sevens, int from, int16_t (*before)[SHOE_LANES])
{
    for (; from < shoes->burn && from < shoes->dealt; from++)
        memcpy(before[from + 1], before[from], sizeof *before);
    lanes below[TEN], change[TEN];
    int changes = 0;
    for (int value = ACE; value < TEN; value++) {
        below[changes] = lanes_of(value);
        change[changes] = lanes_of(tag[value + 1] - tag[value]);
        changes += tag[value + 1] != tag[value];
    }
    for (int t = from, end = shoes->dealt; t < end; t++) {
        int8_t tags[SHOE_LANES];
        for (int lane = 0; lane < SHOE_LANES; lane += LANES) {
            const lanes value = lanes_load(&shoes->value[t][lane]);
            lanes its = lanes_of(tag[ACE]);
            for (int i = 0; i < changes; i++)
                its += lanes_opaque(value > below[i]) & change[i];
            if (has_red_sevens) {
                const lanes card = lanes_load(&shoes->card[t][lane]),
                            is_red = (card == RIFFLE_CARD(RIFFLE_HEARTS, 7)) |
                                     (card == RIFFLE_CARD(RIFFLE_DIAMONDS, 7));
                its += (is_red & lanes_of(2 * tag[7])) - ((value == 7) & lanes_of(tag[7]));
            }
            lanes_store(&tags[lane], its);
        }
        for (int lane = 0; lane < SHOE_LANES; lane++)
            before[t + 1][lane] = (int16_t)(before[t][lane] + tags[lane]);
    }
}

KERNEL_INLINE counts counts_of(int value)
{
    return (counts)lanes16_of((uint32_t)value);
}

KERNEL_INLINE counts clamped(counts value, counts least, counts most)
{
    for (int lane = 0; lane < LANES / 2; lane++) {
        int16_t at_least = (int16_t)(value[lane] > least[lane] ? value[lane] : least[lane]);
        value[lane] = (int16_t)(at_least < most[lane] ? at_least : most[lane]);
    }
    return value;
}

KERNEL_INLINE void find_buckets(const struct shoes *shoes, const struct count_system *system,
                                int from, bool has_side_count, int16_t (*before)[SHOE_LANES],
                                uint8_t (*found)[SHOE_LANES])
{
    const counts least = counts_of(system->least_running), most = counts_of(system->most_running),
                 zero = {0};
    const struct bucketing *bucketing = &system->bucketing[shoes->size - from];
    for (int t = from, end = shoes->dealt; t < end; t++, bucketing--) {
        for (int lane = 0; lane < SHOE_LANES; lane += LANES / 2) {
            const counts running =
                clamped((counts)lanes_load(&before[t][lane]) -
                            counts_of(has_side_count ? bucketing->usual_aces : 0),
                        least, most);
            const counts is_negative =
                (has_side_count ? running - counts_of(bucketing->has_part) : running) >> 15;
            counts over = running * counts_of(bucketing->scale) + counts_of(bucketing->start) +
                          (is_negative & counts_of(bucketing->more_if_negative));
            lanes16 bucket =
                lanes16_multiply_high((lanes16)clamped(over, zero, counts_of(bucketing->last)),
                                      lanes16_of(bucketing->reciprocal));
            buckets narrow = __builtin_convertvector(bucket >> bucketing->shift, buckets);
            memcpy(&found[t][lane], &narrow, sizeof narrow);
        }
    }
}

static void keep_cards_left(struct shoes *shoes, int from)
{
    typedef int16_t values __attribute__((vector_size(sizeof(struct by_card))));
    static const values ONLY[TEN + 1] = {{1},
                                         {0, 1},
                                         {0, 0, 1},
                                         {0, 0, 0, 1},
                                         {0, 0, 0, 0, 1},
                                         {0, 0, 0, 0, 0, 1},
                                         {0, 0, 0, 0, 0, 0, 1},
                                         {0, 0, 0, 0, 0, 0, 0, 1},
                                         {0, 0, 0, 0, 0, 0, 0, 0, 1},
                                         {0, 0, 0, 0, 0, 0, 0, 0, 0, 1},
                                         {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}};
    values *left = (values *)shoes->left, (*weighted)[SHOE_ROWS] = (void *)shoes->weighted_left;
    if (!from) {
        values whole = {0};
        for (int value = ACE; value <= TEN; value++)
            whole[value] = (int16_t)shoes->whole.of[value];
        for (int lane = 0; lane < SHOE_LANES; lane++)
            weighted[lane][0] = (left[lane] = whole) * (int16_t)weight_among(shoes->size);
    }
    /* A shoe's size is a multiple of its suits. */
    for (int t = from; t < shoes->dealt; t += SUITS) {
        values weight[SUITS];
        for (int i = 0; i < SUITS; i++)
            weight[i] = (values){0} + (int16_t)weight_among(shoes->size - t - i - 1);
        for (int lane = 0; lane < SHOE_LANES; lane++) {
            values its = left[lane];
            UNROLL
            for (int i = 0; i < SUITS; i++) {
                its -= ONLY[shoes->value[t + i][lane]];
                weighted[lane][t + i + 1] = its * weight[i];
            }
            left[lane] = its;
        }
    }
}

void KERNEL_BUILD(rf_count_shoes)(struct shoes *shoes, int from)
{
    const struct count_system *system = shoes->system, *side = shoes->side_system;
    if (side) {
        keep_running_counts(shoes, side->tag, side->has_red_sevens, from, shoes->side_running);
        find_buckets(shoes, side, from, false, shoes->side_running, shoes->side_bucket);
    }
    if (!system)
        return;
    if (shoes->keeps_cards_left)
        keep_cards_left(shoes, from);
    keep_running_counts(shoes, system->tag, system->has_red_sevens, from, shoes->running);
    if (!system->has_side_count) {
        find_buckets(shoes, system, from, false, shoes->running, shoes->bucket);
        return;
    }
    int tag[TEN + 1];
    memcpy(tag, system->tag, sizeof tag);
    tag[ACE] -= side_count_weight(system);
    keep_running_counts(shoes, tag, system->has_red_sevens, from, shoes->with_aces_left);
    find_buckets(shoes, system, from, true, shoes->with_aces_left, shoes->bucket);
}
