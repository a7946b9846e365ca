/* The expert's strength, its beliefs, and the making of its weights. */
#include "gongzhu/players/advice.h"
#include "gongzhu/rules/position.h"
#include "support/shell.h"
#include "support/studies.h"

/* At full strength it leads by far more, which would take minutes to show. */
TEST(with_few_samples_it_beats_a_search_with_three_times_as_many)
{
    riffle_result *result = run_once(
        study_of("gongzhu compare", "strategy=expert:100 strategy=search:300 scoring=scrofazero"),
        (riffle_run_options){.seed = 1, .packs = 400});
    assert_true(estimate_of(result, NULL, 0, "difference").low > 15);
    riffle_result_free(result);
}

/* A change here needs a new version of the player. */
TEST(it_has_not_changed)
{
    assert_string_equal(
        output_of("riffle gongzhu play --seed 1 --packs 4 --teams --strategy expert | cksum"),
        "2284727926 262\n");
}

/* The squared error of the chances that it gives each seat of holding each unseen special card. */
static double brier_score(enum kernel kernel, enum player_kind kind,
                          const struct position *position, const struct deal *deal)
{
    enum { SAMPLES = 64 };
    static struct adviser adviser;
    struct open_deal samples[SAMPLES];
    double score = 0;
    rf_start_adviser(&adviser, kernel, kind, view_of(position));
    rf_draw_samples(&adviser, 1, 0, SAMPLES, samples);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        for (riffle_cards left = adviser.sampler.unseen & EXPOSABLE_CARDS; left; left &= left - 1) {
            double error = deal->hands[seat] & lowest(left) ? -1 : 0;
            for (int i = 0; i < SAMPLES; i++)
                error += samples[i].hands[seat] & lowest(left) ? 1.0 / SAMPLES : 0;
            score += error * error;
        }
    }
    return score;
}

TEST(the_plays_of_other_players_tell_it_where_cards_lie)
{
    const struct player player = {.kind = HEURISTIC_PLAYER};
    double weighed = 0, even = 0;
    enum kernel kernel;
    assert_true(rf_choose_kernel(NULL, &kernel, NULL));
    for (uint64_t number = 0; number < 150; number++) {
        const struct deal deal = rf_seeded_deal(1, number);
        riffle_gongzhu_table whole;
        assert_true(rf_play_deal(kernel, (riffle_gongzhu_rules){.teams = true},
                                 (struct player[]){player, player, player, player}, deal, &whole,
                                 NULL));
        struct position position = {.table = table_before(&whole, 20)};
        position.hand = deal.hands[whole.seat_of_play[20]] & ~position.table.played;
        weighed += brier_score(kernel, EXPERT_PLAYER, &position, &deal);
        even += brier_score(kernel, SEARCH_PLAYER, &position, &deal);
    }
    print_message("%.3f\n", weighed / even);
    assert_true(weighed < 0.95 * even);
}

/* The whole run takes minutes. Its first steps show that it has not changed, and that threads do
 * not matter. */
TEST(tuning_gives_the_same_weights_again)
{
    assert_string_equal(
        output_of(
            "for threads in 1 3; do OMP_NUM_THREADS=$threads tune_policy 3 | cksum; done | uniq"),
        "3451054645 81001\n");
}
