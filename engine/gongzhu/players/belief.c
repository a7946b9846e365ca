/* Weighing deals of the hidden cards by the plays so far. */
#include "gongzhu/players/belief.h"

#include "gongzhu/players/policy.h"

void rf_draw_weighed(enum kernel kernel, const riffle_gongzhu_view *view, struct sampler *sampler,
                     double chance_of_random, int count, struct open_deal deals[], double weights[])
{
    const unsigned opponents = opponents_of(view->table->rules, view->seat);
    struct likelihood likelihoods[MOST_WEIGHED];
    for (int i = 0; i < count; i++)
        deals[i] = sample_deal(sampler, view);
    KERNEL_PICK(kernel, rf_weigh_deals)(RF_POLICY_WEIGHTS, view->table, deals, count, likelihoods);
    for (int i = 0; i < count; i++) {
        double skilled = 1 - chance_of_random, random = chance_of_random;
        for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
            const struct likelihood *its = &likelihoods[i];
            skilled *= its->if_skilled[seat];
            random *= opponents >> seat & 1 ? its->if_random[seat] : its->if_skilled[seat];
        }
        weights[i] = skilled + random;
        deals[i].random_seats = weights[i] * rf_sample_fraction(sampler) < random ? opponents : 0;
    }
}
