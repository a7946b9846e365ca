/* The luck of a shoe's count. The compiler puts these loops into lanes by itself. */
#include "casino/luck/count_luck.h"
#include "lanes/lanes.h"

#include <math.h>

/* A power is in these parts of that of the count's last standard deviation. */
enum { PARTS = 64 };

/* The count is looked at this often. Among the last cards it is too wild to say much. */
enum { EVERY = 4, LEAST_LEFT_OF = 8 };

/* Of the tags for betting, about their mean. */
struct tag_moments {
    double mean, second, third;
};

static struct tag_moments moments_of_tags(const struct shoes *shoes)
{
    struct tag_moments its = {0};
    int tag[TEN + 1];
    memcpy(tag, shoes->system->tag, sizeof tag);
    tag[ACE] -= side_count_weight(shoes->system);
    its.mean = (double)rf_sum_of_tags(tag, shoes->whole) / shoes->size;
    /* Red Seven's sevens lie on either side of their mean tag. */
    for (int value = ACE; value <= TEN; value++) {
        const double off = tag[value] - its.mean,
                     share = (double)shoes->whole.of[value] / shoes->size,
                     spread =
                         value == 7 && shoes->system->has_red_sevens ? tag[value] * tag[value] : 0;
        its.second += share * off * off + share * spread;
        its.third += share * off * off * off + 3 * share * off * spread;
    }
    return its;
}

/* The moments of a sum of cards drawn without replacement give the expectations. */
void KERNEL_BUILD(rf_find_count_luck)(const struct shoes *shoes, int count,
                                      const struct casino_rules *rules,
                                      struct wide_column powers[COUNT_POWERS], int first)
{
    const int16_t(*running)[SHOE_LANES] =
        shoes->system->has_side_count ? shoes->with_aces_left : shoes->running;
    const struct tag_moments tags = moments_of_tags(shoes);
    const double size = shoes->size;
    double sum[COUNT_POWERS][SHOE_LANES] = {0}, expected[COUNT_POWERS] = {0}, variance = 0;
    int looks = 0;
    for (int t = shoes->burn + EVERY;
         t < usual_depth(rules) && (shoes->size - t) * LEAST_LEFT_OF >= shoes->size;
         t += EVERY, looks++) {
        const double seen = t - shoes->burn, left = size - seen,
                     usual = **running + seen * tags.mean, a_card = 1 / left;
        expected[1] += variance = tags.second * seen / (size - 1) * a_card;
        expected[2] +=
            tags.third * seen * (left - seen) / ((size - 1) * (size - 2)) * a_card * a_card;
        KEEP_LOOP
        for (int lane = 0; lane < SHOE_LANES; lane++) {
            const double true_count = (running[t][lane] - usual) * a_card;
            sum[0][lane] += true_count;
            sum[1][lane] += true_count * true_count;
            sum[2][lane] += true_count * true_count * true_count;
        }
    }
    double scale = variance > 0 ? (double)LUCK_A_BET / looks : 0;
    for (int power = 0; scale > 0 && power < COUNT_POWERS; power++) {
        scale /= sqrt(variance);
        for (int lane = 0; lane < count; lane++)
            powers[power].of[first + lane] = (int16_t)rounded_luck(
                (int64_t)((sum[power][lane] - expected[power]) * scale), PARTS, MOST_IN_RATIO,
                dither_of(shoes->seed, shoes->first + (uint64_t)lane));
    }
}
