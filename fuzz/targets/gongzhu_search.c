/* Any position: the sampler deals the reference's hands, and a search makes its choice. */
#include "fuzz.h"
#include "gongzhu/players/sampler.h"
#include "reference/judges/gongzhu_judge.h"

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
    const struct twin_position twins = twin_position(pick, &picker);
    const struct reference_view plain = twins.plain;
    const int plays = plain.plays.count;
    riffle_gongzhu_view view = view_of(&twins.position);
    view.seed = picker.random;
    REQUIRE(view.legal == reference_set(&plain.legal));
    require_same_samples(&view, &plain);

    /* The choices are thinned once from 48 samples, and twice from 128. */
    const int samples = 1 + pick(&picker, random_below(&picker.random, 8) || plays < 24 ? 8 : 200);
    if (sometimes(&picker.random, 4))
        require_same_choice(&view, &plain, samples);
    return 0;
}
