/* What commit b0891ae stored still opens and resumes, and its manual's commands and programs run.
 *
 * That commit wrote the files in b0891ae/. Add to them, and never change one. */
#include "support/shell.h"
#include "support/test.h"

#define SET_UP                                                                                     \
    "old=$SOURCE/tests/release/b0891ae; cp \"$old\"/{deals.*,player} \"$old\"/../v0.1/*.csv .;"

/* Each line of runs.txt has a run's name, its packs, the cksum of its tallies and its command. The
 * file of that name is the checkpoint of its first half. Today's guesses take another luck out of
 * the second half, so luck.txt has an estimate of each such run, and that commit's mean for it. */
TEST(the_command_that_wrote_a_checkpoint_resumes_it)
{
    assert_contains(
        output_of(SET_UP
                  "while read -r name packs sum command; do echo $name;"
                  " cp \"$old/runs/$name.json\" c.json;"
                  " eval riffle $command --packs $packs --checkpoint c.json </dev/null >out &&"
                  " if read -r _ path mean < <(grep \"^$name \" \"$old/luck.txt\"); then"
                  " jq \".packs == $packs and ($path | (.mean - $mean | fabs) < .se / 2)\" c.json "
                  "| grep true; else"
                  " jq -c '[.tallies, .points[]?.tallies]' c.json | cksum | grep \"^$sum \"; fi ||"
                  " exit; done <\"$old/runs.txt\""),
        "casino-indices");
}

TEST(its_results_open_whole)
{
    output_of(SET_UP "for file in \"$old\"/{runs,results}/*.json; do echo $file;"
                     " riffle merge \"$file\" --format json | jq -n --slurpfile old \"$file\""
                     " \"input | $(cat \"$old/../keeps.jq\")\" || exit; done");
}

TEST(its_deal_records_are_reviewed)
{
    assert_string_equal(output_of(SET_UP "riffle gongzhu review deals.jsonl --strategy heuristic"
                                         " --samples 1 --format json | jq .deals"),
                        "4\n");
}

/* The last --packs holds, so the runs are cut short. */
THOROUGH_TEST(the_commands_of_its_manual_run)
{
    output_of(SET_UP "ln -s \"$SOURCE/examples\" \"$BUILD/tests/blackjack_solution\" .;"
                     "riffle() { case $2 in sim | compare | indices) set -- \"$@\" --packs 1000;;"
                     " advise | review) set -- \"$@\" --packs 100;; esac; command riffle \"$@\"; };"
                     "riffle casino sim --count ko --decks 2 --output two-decks.json &&"
                     "riffle casino sim --count ko --output six-decks.json &&"
                     "cp two-decks.json sweep.json && cp six-decks.json chart.json &&"
                     "while read -r command; do echo \"$command\" >&2;"
                     " [[ $command != *--checkpoint* ]] || rm -f run.json;"
                     " eval \"$command\" </dev/null >out || exit; done <\"$old/manual.txt\"");
}

TEST(the_programs_of_its_manual_run_with_todays_library)
{
    assert_contains(output_of("\"$BUILD/tests/old_manual\""), " to -0.00");
    assert_contains(output_of("\"$BUILD/tests/old_player\""), "mine leads random by ");
    assert_string_equal(
        output_of(
            "printf '%s\\n' '2 S12 C10' '1 D11' '2 H1 H5' 0 0 0 0 0 | \"$BUILD/tests/old_score\""),
        "-200 +100 -55 0\n");
}
