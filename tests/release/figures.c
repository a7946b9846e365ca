/* Version 0.1's figures still come out after the upgrade steps, and what it stored still opens,
 * merges and resumes.
 *
 * That version wrote the files in v0.1/ and ../results/v1/. Add to them, and never change one. */
#include "support/shell.h"
#include "support/test.h"

#define OLD "\"$SOURCE\"/tests/release/v0.1"
#define FIGURES_ONLY "\"$SOURCE\"/tests/release/figures_only"
#define SET_UP                                                                                     \
    "cp " OLD "/*.csv . && cp \"$SOURCE/examples/lowest-card.sh\" player;"                         \
    "upgraded() { sed -E 's/casino (sim|compare|indices)/& --no-variance-reduction/;"              \
    " /--players [2-5]/s/ best/ best:alone/;"                                                      \
    " /solve --strategy.*csv$/s/$/ | grep -v -e ^best, -e ^costs,/'; };"                           \
    "keeps() { jq -n --slurpfile old \"$1\" \"input | $(cat "                                      \
    "\"$SOURCE/tests/release/keeps.jq\")\"; };"

/* Each line of runs.txt has the name of a stored run, its packs and its command. NAME.half.json is
 * the checkpoint of its first half. */
static void assert_every_run_gives_its_figures(const char *filter, const char *script)
{
    struct ran ran = shell(SET_UP "while read -r name packs command; do echo $name;"
                                  " run=\"riffle $command --seed 7 --format json\";"
                                  " half=" OLD "/runs/$name.half.json;"
                                  " { %s; } </dev/null | keeps " OLD "/runs/$name.json || exit;"
                                  "done < <(%s <" OLD "/runs.txt)",
                           script, filter);
    if (ran.status)
        fail_msg("%s%s", ran.out, ran.err);
    assert_contains(ran.out, "casino-indices");
}

TEST(the_same_seeds_give_the_same_figures)
{
    assert_every_run_gives_its_figures("upgraded", "$run --first 3 --packs $packs");
}

TEST(its_checkpoints_resume)
{
    assert_every_run_gives_its_figures("cat",
                                       "cp \"$half\" c.json &&"
                                       " $run --first 3 --packs $packs --checkpoint c.json >out &&"
                                       " riffle merge c.json --format json");
}

TEST(its_results_merge_with_new_shards)
{
    assert_every_run_gives_its_figures("upgraded",
                                       "$run --first 3 --packs $packs --shard 1/2 >new.json &&"
                                       " riffle merge \"$half\" new.json --format json");
}

TEST(results_of_every_format_version_still_open_whole)
{
    output_of(SET_UP "for file in \"$SOURCE\"/tests/results/*/*.json " OLD "/runs/*.json; do"
                     " echo $file; riffle merge \"$file\" --format json | keeps \"$file\" || exit;"
                     "done");
}

/* Real play is as it was. The luck is today's: no reference defines the guesses, so a change to
 * them changes this sum. Under a Charlie, the old chart is played, as the changelog advises. */
TEST(the_same_seeds_give_the_same_figures_with_the_luck_subtracted)
{
    assert_string_equal(
        output_of(
            SET_UP
            "v2=\"$SOURCE\"/tests/results/v2;"
            "raw() { jq -c '[.. | objects | .raw_ev, .rounds, .sd | values]' \"$1\"; };"
            "while read -r name command; do echo $name >&2;"
            " [[ $command != *--charlie* ]] || { command+=' --strategy old.csv';"
            " jq -r '.settings.charts[0][]' \"$v2/$name.json\" >old.csv; };"
            " [[ $command != compare*--count* ]] || command+=' --indices none';"
            " riffle casino $command --seed 7 --format json >new.json && jq -c .tallies new.json &&"
            " [[ $name == counter-compare || $(raw new.json) == \"$(raw \"$v2/$name.json\")\" ]] "
            "|| exit;"
            "done <\"$v2/luck.txt\" | cksum"),
        "1500539938 82068\n");
}

/* Each line of figures.txt has the cksum of the figures that a command printed, and the command. */
TEST(its_commands_print_the_same_figures)
{
    assert_string_equal(output_of(SET_UP "while read -r sum size command; do"
                                         " [ \"$(sh -c \"$command\" </dev/null | " FIGURES_ONLY
                                         " | cksum)\" = \"$sum $size\" ] ||"
                                         " echo \"$command\"; done < <(upgraded <" OLD
                                         "/figures.txt)"),
                        "");
}

TEST(a_changed_figure_is_noticed)
{
    assert_refused(SET_UP "jq '.seats[1].ties += 1' " OLD "/runs/blackjack-sim.json |"
                          " keeps " OLD "/runs/blackjack-sim.json",
                   5, "[\"seats\",1,\"ties\"]");
}

THOROUGH_TEST(its_programs_run_with_todays_library_and_build_with_todays_headers)
{
    output_of(FIGURES_ONLY " <" OLD "/program.txt >old && [ -s old ] &&"
                           " for program in old_program_as_built old_program_rebuilt; do"
                           " \"$BUILD/tests/$program\" >out && " FIGURES_ONLY
                           " <out | diff old - || exit; done");
}
