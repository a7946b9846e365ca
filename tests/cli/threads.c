/* Every study on several threads. Under TSan, a race makes riffle fail. */
#include "support/shell.h"
#include "support/test.h"

#define RAW " --no-variance-reduction"

/* Each has several chunks of work for every thread. */
static const char *const RUNS[] = {
    "blackjack sim --packs 100k --players 3",
    "blackjack sim --packs 100k --detail",
    "blackjack sim --precision 0.001 --strategy best",
    "blackjack compare stick:15..17 --packs 20k",
    "blackjack sim --packs 50k --vary players=1,2",
    "gongzhu sim --packs 10k",
    "gongzhu sim --packs 6k --strategy heuristic --teams",
    "gongzhu sim --packs 16 --strategy search:4",
    "gongzhu sim --packs 8 --strategy \"exec:$SOURCE/examples/lowest-card.sh\"",
    "gongzhu compare heuristic random --packs 2k",
    "gongzhu review --samples 400 --strategy random $SOURCE/fuzz/corpus/gongzhu_records/short",
    "gongzhu compare heuristic random expert:1 --packs 3 --scoring common --expose",
    "gongzhu advise --samples 400 --strategy search --played D2 --hand A32.K94.973.K952",
    "casino sim --shoes 6k --decks 4 --count hi-lo --indices illustrious-18 --bets 1:1,2:4" RAW,
    "casino sim --shoes 6k --decks 1 --players 7 --penetration 1 --strategy stick:17" RAW,
    "casino sim --shoes 3k --decks 1 --strategy stick:17 --vary cut=20,30 --vary h17" RAW,
    "casino compare stick:16 stick:17 --shoes 6k --decks 1" RAW,
    "casino indices --shoes 2k --decks 1 --count hi-lo --strategy stick:17" RAW,
    "casino sim --shoes 6k --decks 1 --players 2 --strategy stick:17 --variance-reduction",
    "casino indices --shoes 1k --decks 1 --count hi-lo --strategy stick:17 --variance-reduction",
};

TEST(every_study_gives_on_three_threads_what_it_gives_on_one)
{
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        struct ran ran = shell(
            "for n in 1 3; do rm -f c.json;"
            " riffle %s --seed 1 --threads $n --checkpoint c.json --output $n.json || exit;"
            "done; jq -se '.[1].run.threads == 3 and (map(del(.run)) | .[0] == .[1])' [13].json",
            RUNS[i]);
        if (ran.status)
            fail_msg("%s\nexited %d with:\n%s%s", RUNS[i], ran.status, ran.out, ran.err);
    }
}

TEST(every_command_that_takes_threads_is_among_those_runs)
{
    const char *names = output_of(
        "riffle --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]* [a-z]*\\) .*/\\1/p' |"
        " while read -r name; do if riffle $name --help | grep -e --threads >found; then echo "
        "$name; fi; done");
    assert_contains(names, "casino indices\n");
    for (int length; *names; names += length + 1) {
        length = (int)strcspn(names, "\n");
        bool is_run = false;
        for (int i = 0; i < COUNT_OF(RUNS); i++)
            is_run |= strncmp(RUNS[i], names, (size_t)length) == 0;
        if (!is_run)
            fail_msg("%.*s is not run on several threads", length, names);
    }
}
