/* riffle bench: its result, its signature, and saved results side by side. */
#include "bench/jobs.h"
#include "support/shell.h"
#include "support/test.h"

#define SAVED "\"$SOURCE\"/tests/results/v2/bench.json"

SLOW_TEST(it_gives_a_score_rates_a_signature_and_the_machine)
{
    assert_string_equal(
        output_of("riffle bench --seconds 0.01 --threads 2 --output run.json && jq -r '"
                  "([.jobs[] | .rate | .low < .mean and .se > 0 and .mean > 0] | length, all),"
                  " .machine.threads, (.machine.processor + .machine.compiler | length > 8),"
                  " (.signature | length), ((.jobs | map(.batches.mean | log) | add / length | "
                  "exp) / .score | . > 0.8 and . < 1.5)' run.json"),
        "8\ntrue\n2\ntrue\n16\ntrue\n");
    output_of("riffle bench run.json --format json | jq 'del(.settings)' >again &&"
              " jq 'del(.settings)' run.json | cmp - again");
}

SLOW_TEST(every_kernel_gives_every_job_its_signature_and_other_work_does_not)
{
    riffle_error error;
    for (int i = 0; i < BENCH_JOBS; i++)
        for (int kernel = 0; riffle_kernel_name(kernel); kernel++) {
            struct bench_job job = RF_BENCH_JOBS[i];
            struct ready_job ready;
            assert_true(rf_prepare_job(&job, riffle_kernel_name(kernel), &ready, &error));
            if (!rf_do_batch(&ready, &error))
                fail_msg("%s: %s", riffle_kernel_name(kernel), error.message);
            if (!riffle_kernel_name(kernel + 1)) {
                job.items++;
                char *blanked = ready.text.bytes;
                for (int lines = 0; job.dealer.name && lines < 4; blanked++) /* a case or two */
                    *blanked == '\n' ? lines++ : (*blanked = ' ');
                assert_false(rf_do_batch(&ready, &error));
                assert_contains(error.message, "gave a wrong answer");
            }
            rf_free_job(&ready);
        }
}

/* The other machine takes twice as long over everything. */
#define SLOWER                                                                                     \
    "jq '.settings.timings[0].jobs[].nanoseconds[] *= 2' " SAVED " >slow.json; cp " SAVED          \
    " fast.json;"

TEST(saved_results_stand_side_by_side)
{
    assert_string_equal(
        output_of(SLOWER
                  "riffle bench slow.json fast.json --format json | jq -c '[.results[].result],"
                  " ([.jobs[] | select(.result == \"fast.json\") | .ratio.mean * 1e6 | round] | "
                  "unique)'"),
        "[\"slow.json\",\"fast.json\"]\n[2000000]\n");
    assert_contains(output_of("riffle bench slow.json fast.json"),
                    "fast.json has the highest score");
    assert_contains(output_of("riffle bench fast.json fast.json"), "these runs cannot tell them");
    output_of("riffle bench slow.json fast.json --output page.html && grep -q '<svg' page.html &&"
              " riffle report slow.json fast.json | grep -c 'riffle bench'");
}

TEST(results_of_different_work_are_not_ranked)
{
    struct ran ran = shell("jq '.settings.timings[0].signature = \"<b>\"' " SAVED " >other.json;"
                           "riffle bench " SAVED " other.json --format html");
    assert_contains(ran.out, "did not all do the same work");
    assert_null(strstr(ran.out, "<b>"));
    assert_contains(ran.err, "the signatures differ");
}

TEST(what_is_no_benchmark_is_refused)
{
    assert_refused("riffle blackjack solve --output solved.json; riffle bench solved.json", 1,
                   "not from bench");
    assert_refused("jq '.settings.timings[0].jobs[0].nanoseconds[3] = 0' " SAVED
                   " >bad.json; riffle bench bad.json",
                   1, "damaged");
    assert_refused("riffle bench --seconds 1 " SAVED, 2, "only sets them side by side");
    assert_refused("cp " SAVED " mine.json; riffle bench mine.json --output mine.json", 2,
                   "would replace");
}
