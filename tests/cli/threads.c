/* Every study and scorer on several threads. Under TSan, a race makes riffle fail. */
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
    "gongzhu sim --packs 2k --match",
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

SLOW_TEST(every_study_gives_on_three_threads_what_it_gives_on_one)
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

static const char *const PLAYS[] = {"blackjack play --players 2 --packs 20k",
                                    "casino play --strategy stick:17 --players 3 --shoes 2k",
                                    "gongzhu play --values --samples 100 --packs 1"};

SLOW_TEST(rows_are_the_same_on_any_number_of_threads)
{
    for (int i = 0; i < COUNT_OF(PLAYS); i++)
        assert_int_equal(
            shell("riffle %s --seed 1 --threads 1 >1 && riffle %s --seed 1 --threads 3 | cmp - 1",
                  PLAYS[i], PLAYS[i])
                .status,
            0);
}

/* Each scorer with a command that writes a few MiB for it, and the lines that end its text. */
static const struct {
    const char *scorer, *writer;
    int last_lines;
} SCORERS[] = {
    {"blackjack score", "blackjack deal --seed 1 --players 3 --packs 60k", 1},
    {"gongzhu score", "gongzhu play --seed 1 --packs 60k", 4},
};

/* What is done to the text, and what its scorer must then say. */
static const char *const EDITS[][2] = {
    {"cat", "status 0"},
    {"printf '\\357\\273\\277\\n'; sed 's/$/ \\r/; 0~7s/^/\\n\\t/' | head -c -3", "status 0"},
    {"head -n -$last", "without its terminator"},
    {"head -n 100001", "cut off"},
    {"sed '100001s/^/?/; 110001s/^/!/'", ":100001:1: "},
    {"head -n 100000; tail -n $last whole; yes | head -c 1M", "status 0"},
    {"head -n 100000; printf '%70000s\\n' x; cat whole", ":100001:65537: "},
};

TEST(a_text_is_scored_alike_on_any_number_of_threads_from_a_file_or_a_pipe)
{
    for (int i = 0; i < COUNT_OF(SCORERS) * COUNT_OF(EDITS); i++) {
        const int game = i / COUNT_OF(EDITS), edit = i % COUNT_OF(EDITS);
        if (!edit)
            assert_int_equal(shell("riffle %s >whole", SCORERS[game].writer).status, 0);
        struct ran ran = shell("last=%d; { %s; } <whole >text; score() { riffle %s --threads $1 "
                               "2>&1; echo status $?; };"
                               " score 1 <text >1; score 3 <text >file; cat text | score 3 >pipe;"
                               " cmp 1 file && cmp 1 pipe && tail -n 2 1",
                               SCORERS[game].last_lines, EDITS[edit][0], SCORERS[game].scorer);
        if (ran.status || !strstr(ran.out, EDITS[edit][1]))
            fail_msg("%s after %s:\n%s%s", SCORERS[game].scorer, EDITS[edit][0], ran.out, ran.err);
    }
}

SLOW_TEST(explanations_are_numbered_alike_on_any_number_of_threads)
{
    output_of("riffle gongzhu play --seed 1 --packs 40k >text; for n in 1 3; do"
              " riffle gongzhu score --explain --threads $n text | cksum >$n; done; cmp 1 3");
}

#define LONG_TEXT "riffle blackjack deal --seed 1 --packs 200k >text; rm -f in; mkfifo in;"

/* The pipe stays open, so a thread that waited to read from it would hang. */
TEST(threads_answer_all_that_has_arrived_and_end_at_the_terminator)
{
    assert_string_equal(
        output_of(LONG_TEXT
                  " : >out; timeout 60 riffle blackjack score --threads 3 <in >out & exec 3>in;"
                  " head -n -1 text >&3; await '[ $(wc -l <out) = 200000 ]';"
                  " cat text >&3; wait $! && wc -l <out"),
        "400000\n");
}

TEST(threads_end_when_their_output_is_closed)
{
    for (int ignores = 0; ignores < 2; ignores++) {
        struct ran ran = shell(LONG_TEXT " %s timeout 60 riffle blackjack score --threads 3 text |"
                                         " head -n 150000 >out",
                               ignores ? "trap '' PIPE;" : "");
        assert_int_equal(ran.status, 141);
        assert_string_equal(ran.err, "");
    }
}

TEST(only_a_long_text_starts_threads)
{
    const char *threads = output_of(
        LONG_TEXT
        " : >out; riffle blackjack score --threads 3 <in >out & exec 3>in;"
        " head -n 2000 text >&3; await '[ $(wc -l <out) = 1000 ]'; ls /proc/$!/task | wc -l;"
        " head -n -1 text >cases; for try in {1..20}; do cat cases >&3;"
        " [ $(ls /proc/$!/task | wc -l) -lt 3 ] || break; done;"
        " ls /proc/$!/task | wc -l; echo '#' >&3; wait $!");
    char *second;
    const long few = strtol(threads, &second, 10);
    assert_in_range(strtol(second, NULL, 10), few + 2, few + 3); /* TSan has one of its own */
}

/* Its threads share a study and a text, and it checks each one's answers itself. */
THOROUGH_TEST(the_benchmark_runs_on_several_threads)
{
    assert_contains(output_of("riffle bench --seconds 0.01 --threads 2"), "on 2 threads");
}

TEST(every_command_of_a_game_that_takes_threads_is_among_those_runs)
{
    const char *names = output_of(
        "riffle --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]* [a-z][a-z]*\\) .*/\\1/p' |"
        " while read -r name; do if riffle $name --help | grep -e --threads >found; then echo "
        "$name; fi; done");
    assert_contains(names, "casino indices\n");
    for (int length; *names; names += length + 1) {
        length = (int)strcspn(names, "\n");
        bool is_run = false;
        for (int i = 0; i < COUNT_OF(RUNS); i++)
            is_run |= strncmp(RUNS[i], names, (size_t)length) == 0;
        for (int i = 0; i < COUNT_OF(SCORERS); i++)
            is_run |= strncmp(SCORERS[i].scorer, names, (size_t)length) == 0;
        for (int i = 0; i < COUNT_OF(PLAYS); i++)
            is_run |= strncmp(PLAYS[i], names, (size_t)length) == 0;
        if (!is_run)
            fail_msg("%.*s is not run on several threads", length, names);
    }
}
