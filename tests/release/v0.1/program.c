/* A user's program that calls every function of version 0.1. program.txt is what it printed then,
 * but for the casino's runs, whose luck is now subtracted, and the finding that ends a long text.
 */
#include <inttypes.h>
#include <riffle/riffle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPTIONS(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
#define NAMES(...) ((const char *const[]){__VA_ARGS__})

static riffle_error error;

static void check(bool is_fine)
{
    if (!is_fine) {
        printf("failed: %s\n", error.message);
        exit(1);
    }
}

static bool print(void *context, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, context) == size;
}

static bool drop(void *context, const char *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

#define OUT ((riffle_writer){print, stdout})
#define NOWHERE ((riffle_writer){drop, NULL})

static void show(riffle_result *result)
{
    check(result && riffle_result_write(result, RIFFLE_CSV, NOWHERE, &error) &&
          riffle_result_write(result, RIFFLE_TEXT, OUT, &error));
    riffle_result_free(result);
}

static riffle_result *run(riffle_study *study, uint64_t packs)
{
    check(study && !riffle_study_note(study));
    printf("at most %" PRIu64 "\n", riffle_study_max_packs(study));
    riffle_result *result = riffle_run(
        study, OPTIONS(riffle_run_options, .seed = 5, .first = 9, .packs = packs), &error);
    riffle_study_free(study);
    check(result && riffle_result_packs(result) == packs);
    return result;
}

static void score(riffle_scorer *scorer, const char *text)
{
    check(scorer && riffle_scorer_feed(scorer, text, strlen(text), &error) &&
          riffle_scorer_finish(scorer, &error) && riffle_scorer_terminated(scorer));
    riffle_scorer_free(scorer);
}

static void use_engine(void)
{
    riffle_card cards[RIFFLE_PACK_SIZE];
    riffle_pile piles[] = {0xFFFF, riffle_pile_of_card(RIFFLE_CARD(RIFFLE_SPADES, 12))};
    int16_t scores[2];
    riffle_pack(1, 2, cards);
    riffle_pile_scores(piles, 2, RIFFLE_SCORING_COMMON, scores);
    printf("%s %d %d %d %d %d\n", riffle_kernel_name(0), cards[0], cards[51], scores[0], scores[1],
           riffle_pile_score(0xFFFF, RIFFLE_SCORING_SCROFAZERO));
    check(*riffle_version() &&
          riffle_blackjack_deal(OPTIONS(riffle_blackjack_deal_options, OUT, 1, 2, 1, 3), &error) &&
          riffle_gongzhu_deal(OPTIONS(riffle_gongzhu_deal_options, OUT, 1, 2, 1), &error));
    score(riffle_blackjack_scorer_new(OPTIONS(riffle_score_options, .output = OUT), &error),
          "A23456789TJQKA23456789TJQKA23456789TJQKA23456789TJQK\nAda Bo\n#\n");
    score(riffle_gongzhu_scorer_new(
              OPTIONS(riffle_score_options, OUT, false, true, "common", "portable"), &error),
          "2 S12 C10\n1 D11\n2 H1 H5\n0\n0\n0\n0\n0\n");
}

static void use_blackjack(void)
{
    riffle_result *result =
        run(riffle_blackjack_sim_new(
                OPTIONS(riffle_blackjack_sim_options, 2, NAMES("best", "stick:16"), 2, 3, true),
                &error),
            500);
    riffle_estimate rate;
    int64_t games = 0;
    check(riffle_result_estimate(result, "by_up_card", 3, "win_rate", &rate) &&
          riffle_result_count(result, NULL, 0, "games", &games) && !riffle_result_note(result));
    printf("%.12f %.12f %" PRId64 " %s\n", rate.mean, rate.se, games,
           riffle_result_text(result, "seats", 1, "strategy"));
    riffle_result_free(result);
    show(run(riffle_blackjack_compare_new(OPTIONS(riffle_blackjack_compare_options, 3,
                                                  NAMES("stick:16..17"), 1, 2, "margin"),
                                          &error),
             500));
    double margin = 0;
    result = riffle_blackjack_solve(OPTIONS(riffle_blackjack_solve_options, "margin", "stick:15"),
                                    &error);
    check(result && riffle_result_number(result, NULL, 0, "margin", &margin) &&
          riffle_result_write_chart(result, NOWHERE, &error));
    printf("%.12f\n", margin);
    riffle_result_free(result);
}

/* It reads the last fields of the table and the view, so that a shifted one changes its play. */
static riffle_cards choose(void *shift, const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    uint64_t skips = (view->seed >> *(int *)shift) + table->lacks[view->seat] + table->rules.lead +
                     (table->plays ? table->seat_of_play[table->plays - 1] : 0);
    riffle_cards left = view->legal;
    for (skips %= 3; skips && left & (left - 1); skips--)
        left &= left - 1;
    return left & -left;
}

static void use_gongzhu(void)
{
    int shifts[] = {0, 7};
    const riffle_gongzhu_player players[] = {{"first", choose, &shifts[0]},
                                             {"second", choose, &shifts[1]}};
    riffle_gongzhu_options *table = OPTIONS(riffle_gongzhu_options, NAMES("second", "first"), 2,
                                            players, 2, "common", "S2", true, 5);
    show(run(riffle_gongzhu_compare_new(table, &error), 200));
    table->strategy_count = 1;
    show(run(riffle_gongzhu_sim_new(table, &error), 200));
    check(riffle_gongzhu_play(
        table, OPTIONS(riffle_gongzhu_play_options, OUT, 1, 2, 2, NULL, false), &error));
}

static void use_casino(void)
{
    riffle_casino_options *table = OPTIONS(
        riffle_casino_options, NAMES("basic", "stick:17"), 2, 1, 2, 3, "9-11", "early", "6:5", true,
        true, true, true, true, true, false, 0.5, 0, 0, NULL, NULL, NULL, NULL, NULL);
    show(run(riffle_casino_compare_new(table, &error), 500));
    check(!riffle_casino_sim_new(table, &error) && error.cause == RIFFLE_BAD_SETTING);

    table = OPTIONS(riffle_casino_options, .decks = 4, .has_cut = true, .cut = 150,
                    .index_count = 1, .indices = NAMES("illustrious-18"), .count = "hi-lo",
                    .true_count = "truncate", .deck_estimate = "whole", .bets = "1:1,2:3");
    riffle_result *result = run(riffle_casino_sim_new(table, &error), 2000);
    show(riffle_casino_bets(result, OPTIONS(riffle_casino_bets_options, NULL, "1-4", 200, 0.1),
                            &error));
    riffle_result_free(result);

    table = OPTIONS(riffle_casino_options, .decks = 1, .count = "zen");
    check(riffle_casino_explain(table, 1, 2, 1, OUT, &error));
    show(riffle_casino_solve(table, &error));
    result = run(riffle_casino_indices_new(table, &error), 20000);
    check(riffle_result_write_indices(result, OUT, &error));
    riffle_result_free(result);
    table->count = NULL;
    show(riffle_casino_solve_hand(table, "10,6", "10", "5", &error));
}

static bool watch(void *seen, const riffle_progress *progress)
{
    *(uint64_t *)seen = progress->packs - progress->resumed_packs;
    return true;
}

static void sum_alone(void *context, int64_t *values, size_t count)
{
    (void)context, (void)values, (void)count;
}

static void use_long_runs(void)
{
    riffle_study *study =
        riffle_blackjack_sim_new(OPTIONS(riffle_blackjack_sim_options, .players = 0), &error);
    riffle_cluster cluster = {.ranks = 1, .sum = sum_alone};
    uint64_t seen = 0, first = 0, packs = 1000, seed;
    riffle_format format;
    remove("old-0.json");
    riffle_result_free(riffle_run(study,
                                  OPTIONS(riffle_run_options, 3, 0, 1000, 2, "portable", 0.9, watch,
                                          &seen, 0, 0, 2, "old-0.json", 1, true, &cluster),
                                  &error));
    riffle_cluster_leave(&cluster, "done");
    check(seen == 500 && riffle_shard(1, 2, &first, &packs, &error) &&
          riffle_fresh_seed(&seed, &error) && riffle_format_named("json", &format, &error));
    riffle_result *back = riffle_run(
        study, OPTIONS(riffle_run_options, .seed = 3, .first = first, .packs = packs), &error);
    check(back && riffle_file_check("old-1.json", &error) &&
          riffle_result_save(back, format, "old-1.json", &error));
    show(riffle_merge(
        OPTIONS(riffle_merge_options, NAMES("old-1.json", "old-0.json"), 2, false, 0.99), &error));

    riffle_file *page = riffle_file_new("old.html", &error);
    check(page &&
          riffle_report((const riffle_result *[]){back}, 1, riffle_file_writer(page), &error) &&
          riffle_file_is_sound(page, &error) && riffle_file_commit(page, &error));
    riffle_file_free(page);
    check(!riffle_file_close(NULL, true, &error));
    riffle_result_free(back);
    riffle_study_free(study);
}

int main(void)
{
    use_engine();
    use_blackjack();
    use_gongzhu();
    use_casino();
    use_long_runs();
    return 0;
}
