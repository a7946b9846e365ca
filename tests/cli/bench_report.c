/* The verdict of ./dev bench --compare, on made-up runs. */
#include "support/shell.h"
#include "support/test.h"

/* Each run's rates spread evenly over `noise` either side of the speeds given. */
static struct ran compare(double machine, double kernel, double noise)
{
    return shell("make_run() { jq -n \"{benchmarks: [range(9) as \\$i | ([\\\"plain\\\", $1], "
                 "[\\\"avx2\\\", $2])"
                 " | {run_name: (\\\"job/\\\" + .[0]), run_type: \\\"iteration\\\","
                 " items_per_second: (.[1] * 1e6 * (1 + %g * (\\$i - 4) / 4))}]}\"; };"
                 "make_run 1 10 >saved; make_run %g %g | jq -r -L \"$SOURCE/bench\""
                 " --slurpfile saved saved 'include \"report\"; table, verdict($saved[0])'",
                 noise, machine, machine * kernel);
}

TEST(a_slowdown_fails_only_if_it_is_large_clear_and_not_the_machines)
{
    assert_contains(compare(1, 10, 0.02).out, "10.0M  10.0x");
    assert_int_equal(compare(1, 10, 0.02).status, 0);
    assert_int_equal(compare(1, 20, 0.02).status, 0);
    assert_int_equal(compare(1, 9.7, 0.001).status, 0);
    assert_int_equal(compare(1, 9, 0.3).status, 0);
    assert_int_equal(compare(0.7, 10, 0.02).status, 0);
    assert_contains(compare(1, 9, 0.02).out, "90%  SLOWER");
    assert_int_not_equal(compare(1.5, 9, 0.02).status, 0);
}

TEST(threads_and_input_are_set_against_the_usual)
{
    assert_contains(output_of("jq -n '{benchmarks: [[1, 10], [2, 19]] | map({run_name: "
                              "\"job/avx2/threads:\\(.[0])/real_time\","
                              " run_type: \"iteration\", items_per_second: .[1]})}' | jq -r -L "
                              "\"$SOURCE/bench\" 'include \"report\"; report' | tr -s ' '"),
                    "usual input\njob threads:2 1.90");
}

TEST(baselines_of_another_version_are_not_taken_for_drift)
{
    assert_contains(compare(1, 10, 0.02).out, "100% of its saved speed");
    assert_contains(
        output_of("jq '.context.baselines = 2 | .benchmarks[].items_per_second *= 3' saved |"
                  "jq -r -L \"$SOURCE/bench\" --slurpfile saved saved 'include \"report\"; "
                  "verdict($saved[0])' | tail -n 2"),
        "300%");
    assert_contains(output_of("jq '.benchmarks[].items_per_second *= 3' saved |"
                              "jq -r -L \"$SOURCE/bench\" --slurpfile saved saved 'include "
                              "\"report\"; verdict($saved[0])' | tail -n 2"),
                    "100%");
}
