/* Any position: the policy equals its reference, the expert's choice is legal and the same on every
 * kernel, and advice is drawn from deals that fit. */
#include "fuzz.h"
#include "gongzhu/players/advice.h"
#include "reference/judges/gongzhu_judge.h"

static void require_sound_advice(enum kernel kernel, enum player_kind kind,
                                 riffle_gongzhu_view view)
{
    static struct adviser adviser;
    struct open_deal deal;
    struct wide_column outcomes[HAND_SIZE], alone;
    rf_start_adviser(&adviser, kernel, kind, view);
    rf_draw_samples(&adviser, view.seed, 0, 1, &deal);
    REQUIRE(could_be_dealt(view.table, deal.hands));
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
    REQUIRE(!policy_fault(&twins, random_seats, view.seed, (int)(view.seed % lanes)));

    const enum player_kind kind = (enum player_kind)pick(&picker, OUTSIDE_PLAYER);
    const enum kernel kernel = any_kernel(&picker.random);
    if (sometimes(&picker.random, 4))
        require_sound_advice(kernel, kind, view);
    const struct player expert = {EXPERT_PLAYER, .samples = 1 + pick(&picker, 400)};
    if (sometimes(&picker.random, 32)) {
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
