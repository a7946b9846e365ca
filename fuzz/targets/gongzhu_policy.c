/* Any position: the policy equals its reference, the expert's choice is legal and the same on every
 * kernel, and advice is drawn from deals that fit. */
#include "fuzz.h"
#include "gongzhu/players/advice.h"
#include "gongzhu/players/belief.h"
#include "gongzhu/players/policy.h"
#include "reference/judges/gongzhu_judge.h"

#include <math.h>

/* A deal weighs as much as the plays so far are likely, with skilled opponents or random ones. */
static void require_bayes_rule(enum kernel kernel, riffle_gongzhu_view view,
                               double chance_of_random)
{
    static struct sampler sampler;
    struct open_deal deal;
    struct likelihood its;
    double weight, if_skilled = 1, if_random = 1;
    unsigned opponents = 0;
    rf_start_sampler(&sampler, &view);
    rf_draw_weighed(kernel, &view, &sampler, chance_of_random, 1, &deal, &weight);
    KERNEL_PICK(kernel, rf_weigh_deals)(RF_POLICY_WEIGHTS, view.table, &deal, 1, &its);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const bool is_opponent =
            view.table->rules.teams ? (seat + view.seat) % 2 : seat != view.seat;
        opponents |= (unsigned)is_opponent << seat;
        if_skilled *= its.if_skilled[seat];
        if_random *= is_opponent ? its.if_random[seat] : its.if_skilled[seat];
    }
    REQUIRE(fabs(weight / ((1 - chance_of_random) * if_skilled + chance_of_random * if_random) -
                 1) < 1e-9);
    REQUIRE(deal.random_seats ? deal.random_seats == opponents && chance_of_random > 0
                              : chance_of_random < 1);
}

static void require_sound_advice(enum kernel kernel, enum player_kind kind,
                                 riffle_gongzhu_view view)
{
    static struct adviser adviser;
    struct open_deal deal;
    struct wide_column outcomes[HAND_SIZE], alone;
    rf_start_adviser(&adviser, kernel, kind, view);
    rf_draw_samples(&adviser, view.seed, 0, 1, &deal);
    REQUIRE(could_be_dealt(view.table, deal.hands));
    REQUIRE(kind == RANDOM_PLAYER ? deal.random_seats == 0xF
            : kind == HEURISTIC_PLAYER
                ? !deal.random_seats
                : !(deal.random_seats & ~opponents_of(view.table->rules, view.seat)));
    rf_try_cards(&adviser, view.legal, &deal, 1, outcomes);
    rf_try_cards(&adviser, highest(view.legal), &deal, 1, &alone);
    REQUIRE(memcmp(&alone, &outcomes[count_cards(view.legal) - 1], sizeof alone) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    const struct twin_position twins = twin_position(pick, &picker);
    riffle_gongzhu_view view = view_of(&twins.position);
    view.seed = picker.random;
    const unsigned random_seats = (unsigned)pick(&picker, 16);
    /* Each lane costs a whole play-out on every kernel. */
    const unsigned lanes = sometimes(&picker.random, 16) ? JUDGED_LANES : 2;
    if (sometimes(&picker.random, 4))
        REQUIRE(!policy_fault(&twins, random_seats, view.seed, (int)(view.seed % lanes)));

    const enum player_kind kind = (enum player_kind)pick(&picker, OUTSIDE_PLAYER);
    const enum kernel kernel = any_kernel(&picker.random);
    if (sometimes(&picker.random, 16))
        require_sound_advice(kernel, kind, view);
    if (sometimes(&picker.random, 4))
        require_bayes_rule(kernel, view, pick_between(&picker, 0, 10) / 10.0);
    if (sometimes(&picker.random, 256))
        REQUIRE(exposing_agrees(kernel, pick, &picker));
    const struct player expert = {EXPERT_PLAYER,
                                  .samples = 1 + pick(&picker, 1 + pick(&picker, 400))};
    if (sometimes(&picker.random, 256)) {
        const riffle_cards card = rf_expert(kernel, &view, &expert);
        REQUIRE(card & view.legal && card == rf_expert(KERNEL_PORTABLE, &view, &expert));
    }
    /* Once it is stopped, it has an answer only where it need not look. */
    int is_stopped = 1;
    const struct player stopped = {EXPERT_PLAYER, 1, .stop = {riffle_is_raised, &is_stopped}};
    const riffle_cards card = rf_expert(kernel, &view, &stopped);
    REQUIRE(card & view.legal || (!card && view.legal != lowest(view.legal)));
    return 0;
}
