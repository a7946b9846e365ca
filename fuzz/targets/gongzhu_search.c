/* Any position: the sampler deals the reference's hands, and a search makes its choice. */
#include "fuzz.h"
#include "gongzhu/sampler.h"
#include "reference/heuristic.h"
#include "reference/samples.h"

static void require_same_samples(const riffle_gongzhu_view *view,
                                 const struct reference_view *plain)
{
    static struct sampler sampler;
    uint64_t random = view->seed, wanted[GONGZHU_SEATS];
    rf_start_sampler(&sampler, view);
    for (int i = 0; i < 2; i++) {
        riffle_cards hands[GONGZHU_SEATS];
        rf_sample_hands(&sampler, hands);
        hands[view->seat] = view->hand;
        reference_sample(plain, &random, wanted);
        REQUIRE(memcmp(hands, wanted, sizeof hands) == 0);
    }
}

static void require_same_choice(const riffle_gongzhu_view *view, const struct reference_view *plain,
                                int samples)
{
    const riffle_cards wanted = reference_bit(
        reference_search(plain, SCORING_NAMES[view->table->rules.scoring], samples, view->seed));
    FOR_EACH_KERNEL (kernel)
        REQUIRE(KERNEL_PICK(kernel, rf_search)(
                    view, &(struct player){SEARCH_PLAYER, .samples = samples}) == wanted);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    riffle_gongzhu_table table = {.rules = {.scoring = (riffle_scoring)pick(&picker, 3)}};
    table.rules.teams = pick(&picker, 2);
    const int plays = pick(&picker, PACK_SIZE - GONGZHU_SEATS);
    struct reference_deal deal = reference_deal(0, (uint64_t)pick(&picker, 1 << 16), "rotate");
    deal.teams = table.rules.teams;
    struct reference_view plain = reference_first_view(&deal);

    /* Leading one suit again and again shows voids early, when most cards are still hidden. */
    const bool drains_a_suit = pick(&picker, 2);
    table.winner = plain.seat;
    for (int i = 0; i < plays; i++) {
        const struct reference_card card =
            plain.legal.at[drains_a_suit ? 0 : pick(&picker, plain.legal.count)];
        lay_card(&table, i % GONGZHU_SEATS, plain.seat, reference_bit(card));
        REQUIRE(reference_play(&deal, &plain, card));
    }
    const riffle_cards hand = reference_set(&plain.hand);
    const riffle_gongzhu_view view = {&table, plain.seat, hand, legal_cards(&table, hand),
                                      picker.random};
    REQUIRE(view.legal == reference_set(&plain.legal));
    require_same_samples(&view, &plain);

    /* The choices are thinned once from 48 samples, and twice from 128. */
    const int samples = 1 + pick(&picker, random_below(&picker.random, 8) || plays < 24 ? 8 : 200);
    if (sometimes(&picker.random, 4))
        require_same_choice(&view, &plain, samples);
    return 0;
}
