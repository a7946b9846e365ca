/* The runner gives one result, however the work is spread or cut. */
#include "support/studies.h"

static void assert_same_result(const riffle_result *a, const riffle_result *b)
{
    assert_memory_equal(a->tally, b->tally, (size_t)a->tally_length * sizeof *a->tally);
    char *texts[] = {written(a, RIFFLE_JSON), written(b, RIFFLE_JSON)};
    for (int i = 0; i < 2; i++)
        *strstr(texts[i], "\"run\"") = '\0';
    assert_string_equal(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
}

TEST(results_are_identical_across_kernels_and_threads)
{
    riffle_study *study = new_sim((riffle_blackjack_sim_options){.players = 3});
    riffle_run_options options = {
        .seed = 1, .first = UINT32_MAX - 20000, .packs = 50001, .threads = 1};
    riffle_result *alone = run(study, options);
    FOR_EACH_KERNEL (kernel) {
        options.kernel = rf_kernel_id(kernel);
        for (options.threads = 1; options.threads <= 9; options.threads += 2) {
            riffle_result *spread = run(study, options);
            assert_same_result(alone, spread);
            riffle_result_free(spread);
        }
    }
    riffle_result_free(alone);
    riffle_study_free(study);
}

static void assert_splits_add_up(const riffle_study *study, uint64_t first)
{
    enum { PACKS = 9000 };
    static const uint64_t CUTS[] = {1,  31,  32,  33,  63,   64,   65,   78,
                                    79, 511, 512, 513, 8191, 8192, 8193, 8999};
    riffle_result *whole =
        run(study, (riffle_run_options){.seed = 1, .first = first, .packs = PACKS});
    for (int i = 0; i < COUNT_OF(CUTS); i++) {
        riffle_result *front =
            run(study, (riffle_run_options){.seed = 1, .first = first, .packs = CUTS[i]});
        riffle_result *back = run(
            study,
            (riffle_run_options){.seed = 1, .first = first + CUTS[i], .packs = PACKS - CUTS[i]});
        for (int at = 0; at < whole->tally_length; at++)
            assert_int_equal(front->tally[at] + back->tally[at], whole->tally[at]);
        riffle_result_free(front);
        riffle_result_free(back);
    }
    riffle_result_free(whole);
}

TEST(any_split_of_a_range_adds_up_to_the_whole)
{
    riffle_study *study = new_sim((riffle_blackjack_sim_options){.players = 2});
    assert_splits_add_up(study, 3000); /* pack 3078 has a word drawn again */
    assert_splits_add_up(study, (UINT64_C(1) << 32) - 78);
    assert_splits_add_up(study, UINT64_MAX - 8999);
    riffle_study_free(study);
}

static bool stop_at_second_look(void *looks, const riffle_progress *progress)
{
    assert_in_range(progress->packs, 1, progress->expected_packs);
    return ++*(int *)looks < 2;
}

TEST(a_stopped_run_is_partial_and_equals_a_run_of_its_length)
{
    int looks = 0;
    riffle_study *study = new_sim((riffle_blackjack_sim_options){0});
    riffle_result *stopped = run(study, (riffle_run_options){.packs = RIFFLE_MAX_PACKS,
                                                             .threads = 3,
                                                             .watch = stop_at_second_look,
                                                             .context = &looks});
    riffle_result *whole =
        run_once(study, (riffle_run_options){.packs = riffle_result_packs(stopped)});
    assert_true(stopped->run.partial);
    assert_false(whole->run.partial);
    assert_same_result(stopped, whole);
    riffle_result_free(stopped);
    riffle_result_free(whole);
}

static void assert_run_fails(const riffle_study *study, riffle_run_options options, const char *why)
{
    riffle_error error;
    options.size = sizeof options;
    assert_null(riffle_run(study, &options, &error));
    assert_contains(error.message, why);
}

TEST(runs_that_cannot_be_right_are_refused)
{
    riffle_study *study = new_sim((riffle_blackjack_sim_options){0});
    assert_run_fails(study, (riffle_run_options){0}, "at least 1");
    assert_run_fails(study, (riffle_run_options){.packs = RIFFLE_MAX_PACKS + 1}, "at most");
    assert_run_fails(study, (riffle_run_options){.first = UINT64_MAX, .packs = 2}, "last pack");
    assert_run_fails(study, (riffle_run_options){.packs = 1, .threads = -1}, "threads");
    assert_run_fails(study, (riffle_run_options){.packs = 1, .confidence = 95}, "fraction");
    assert_run_fails(study, (riffle_run_options){.packs = 1, .confidence = NAN}, "fraction");
    assert_run_fails(study, (riffle_run_options){.packs = 1, .kernel = "fast"}, "portable");
    riffle_study_free(study);
}

static bool fail_from_pack_50000(const riffle_study *study, void *worker, struct packs packs,
                                 int64_t *tally, riffle_error *error)
{
    (void)study, (void)worker;
    tally[0] += (int64_t)packs.count;
    return packs.first < 50000 || rf_fail(error, RIFFLE_BAD_INPUT, "pack %d", (int)packs.first);
}

TEST(a_failing_study_reports_its_earliest_failure_on_any_number_of_threads)
{
    riffle_study *study = new_sim((riffle_blackjack_sim_options){0});
    struct study_kind failing = *study->kind;
    failing.add = fail_from_pack_50000;
    study->chunk = 10;
    study->kind = &failing;
    for (int threads = 1; threads <= 4; threads++)
        assert_run_fails(study, (riffle_run_options){.packs = 99999, .threads = threads},
                         "pack 50000");
    riffle_study_free(study);
}
