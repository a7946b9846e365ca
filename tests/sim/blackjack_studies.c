/* Comparisons, detail and precision: their numbers, against per-pack rows. */
#include "run/precision.h"
#include "support/studies.h"

enum { PACKS = 3001 };

static double margin_of_rows(int players, int seat, int stick, double influence[PACKS])
{
    static double net[PACKS], games[PACKS];
    struct reference_table table = reference_contest(players);
    for (int i = seat ? seat - 1 : 0; i < (seat ? seat : players); i++)
        table.strategy[i] = reference_stick(stick, stick);
    for (int pack = 0; pack < PACKS; pack++) {
        char letters[PACK_SIZE + 1];
        reference_letters(1, (uint64_t)pack, letters);
        struct reference_counts counts = reference_blackjack(&table, letters);
        games[pack] = counts.games;
        net[pack] = 0;
        for (int i = seat ? seat - 1 : 0; i < (seat ? seat : players); i++)
            net[pack] += (counts.seat[i].wins - counts.seat[i].losses) / (seat ? 1.0 : players);
    }
    return ratio_of_rows(net, games, PACKS, influence);
}

TEST(a_differences_standard_error_equals_one_from_per_pack_rows)
{
    static double first[PACKS], second[PACKS];
    for (int seat = 0; seat <= 3; seat += 2) {
        riffle_result *result =
            run_once(new_compare((riffle_blackjack_compare_options){
                         .players = 3,
                         .seat = seat,
                         .objective = "margin",
                         .strategies = (const char *[]){"stick:14..15", "stick:19"},
                         .strategy_count = 2}),
                     (riffle_run_options){.seed = 1, .packs = PACKS});
        double a = margin_of_rows(3, seat, 14, first), b = margin_of_rows(3, seat, 19, second);
        assert_from_rows(estimate_of(result, "strategies", 2, "margin"), b, second, PACKS);
        for (int pack = 0; pack < PACKS; pack++)
            first[pack] -= second[pack];
        riffle_estimate pair = estimate_of(result, "pairs", 1, "difference");
        assert_from_rows(pair, a - b, first, PACKS);
        assert_from_rows(estimate_of(result, "strategies", 2, "difference"), b - a, first, PACKS);
        assert_near((pair.high - pair.mean) / pair.se, 2.395, 0.001); /* three pairs share the 5% */
        riffle_result_free(result);
    }
}

TEST(a_precision_stops_at_the_first_look_that_meets_it_on_any_threads)
{
    riffle_study *study = new_sim((riffle_blackjack_sim_options){.players = 2});
    uint64_t stop = 0, before = 0;
    for (int threads = 1; threads <= 3; threads++) {
        riffle_result *result =
            run(study, (riffle_run_options){
                           .packs = RIFFLE_MAX_PACKS, .threads = threads, .precision = 0.001});
        stop = stop ? stop : riffle_result_packs(result);
        assert_int_equal(riffle_result_packs(result), stop);
        assert_near(estimate_of(result, "seats", 1, "win_rate").high,
                    estimate_of(result, "seats", 1, "win_rate").mean, 0.001);
        assert_null(riffle_result_note(result));
        riffle_result_free(result);
    }
    while (rf_next_look(before) < stop)
        before = rf_next_look(before);
    riffle_result *capped =
        run_once(study, (riffle_run_options){.packs = before, .precision = 0.001});
    assert_contains(riffle_result_note(capped), "it would take about");
    assert_in_range(capped->run.packs_needed, before + 1, stop);
    riffle_result_free(capped);
}

static double top[PACKS], bottom[PACKS];

/* For seat 2 of 2: wins among the games with a trait, or games with a total among all. */
static void assert_detail(const riffle_result *result, const char *table, int row, int wanted)
{
    static double influence[PACKS];
    struct reference_table plain = reference_contest(2);
    bool is_total = strstr(table, "totals") != NULL;
    for (int pack = 0; pack < PACKS; pack++) {
        char letters[PACK_SIZE + 1];
        reference_letters(1, (uint64_t)pack, letters);
        struct reference_counts counts = reference_blackjack(&plain, letters);
        top[pack] = bottom[pack] = 0;
        for (int i = 0; i < counts.games; i++) {
            const struct reference_game *game = &counts.game[i];
            int mine = game->value[1], dealer = game->value[2];
            int trait = table[0] == 'f'   ? mine
                        : table[0] == 'd' ? (game->dealer_played ? dealer : 0)
                        : table[3] == 'p' ? i + 1
                                          : game->up;
            bool has_it = (trait > 21 ? 22 : trait) == wanted,
                 wins = mine <= 21 && (mine > dealer || dealer > 21);
            top[pack] += has_it && (is_total || wins);
            bottom[pack] += has_it || is_total;
        }
    }
    double mean = ratio_of_rows(top, bottom, PACKS, influence);
    assert_from_rows(estimate_of(result, table, row, is_total ? "share" : "win_rate"), mean,
                     influence, PACKS);
}

static int first_row_of_seat_2(const riffle_result *result, const char *table)
{
    int row = 0;
    while (count_of(result, table, row, "seat") == 1)
        row++;
    return row;
}

TEST(detail_equals_per_pack_rows_on_every_kernel)
{
    FOR_EACH_KERNEL (kernel) {
        riffle_result *result = run_once(
            new_sim((riffle_blackjack_sim_options){.players = 2, .detail = true}),
            (riffle_run_options){.seed = 1, .packs = PACKS, .kernel = rf_kernel_id(kernel)});
        for (int i = 0; i < 6; i++) {
            assert_detail(result, "by_position", first_row_of_seat_2(result, "by_position") + i,
                          i + 1);
            assert_detail(result, "by_up_card", TEN + 4 + i, 6 + i);
            assert_detail(result, "final_totals", 6 + i, 17 + i);
            assert_detail(result, "dealer_totals", i, 17 + i);
        }
        assert_detail(result, "dealer_totals", 6, 0);
        int64_t wins = 0;
        for (int row = 0; row < first_row_of_seat_2(result, "by_wins"); row++)
            wins += count_of(result, "by_wins", row, "wins") *
                    count_of(result, "by_wins", row, "packs");
        assert_int_equal(wins, count_of(result, "seats", 0, "wins"));
        riffle_result_free(result);
    }
}
