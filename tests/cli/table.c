/* Gongzhu at a real table: a person's seat, matches, names, lists of cards, exposing and values. */
#include "support/shell.h"
#include "support/test.h"

#define PLAY "riffle gongzhu play --seed 1 "
#define REVIEW " riffle gongzhu review --strategy random --samples 100 --top 2 --seed 1 "
#define HUMAN PLAY "--strategy human --strategy heuristic "

/* `person N COMMAND` answers through a pseudo-terminal with the first legal card that it is shown,
 * and at the Nth turn with $LAST. The screen goes to the file of that name. */
#define PERSON                                                                                     \
    "person() { rm -f screen; coproc TTY { script -qec \"$2\" /dev/null; }; local line turn=0 "    \
    "pid=$TTY_PID;"                                                                                \
    " exec 3<&${TTY[0]} 4>&${TTY[1]}; while IFS= read -r line <&3; do echo \"$line\" >>screen;"    \
    " if [[ $line =~ ^\\ \\ Legal\\ +([^[:space:]]+) ]]; then if ((++turn == $1)); then printf "   \
    "\"$LAST\" >&4;"                                                                               \
    " else echo ${BASH_REMATCH[1]} >&4; fi; fi; done; wait $pid; };"

/* Only seat 1's hand is the same in these two. */
#define TWIN_DEALS                                                                                 \
    "hand=AQ92.K94.J73.T52; echo '[Deal \"N:'$hand' KJT.AQJT.AKQ.AKQ 876.876.T986.J98 "            \
    "543.532.542.7643\"]' >a.pbn;"                                                                 \
    "echo '[Deal \"N:'$hand' 543.532.542.7643 KJT.AQJT.AKQ.AKQ 876.876.T986.J98\"]' >b.pbn;"

TEST(a_person_plays_a_deal_at_a_terminal_and_is_shown_a_review)
{
    const char *screen = output_of(PERSON "person 0 '" HUMAN "' && tr -d '\\r' <screen");
    assert_contains(screen, "  Hand     SJ S10 S8 S6   DK DQ D9 D5 D2   CQ C9 C8 C5\n");
    assert_contains(screen, "\nTrick 1 went to seat 2: you SJ, seat 2 SK, seat 3 S7, seat 4 ");
    assert_contains(screen, "\nTrick 13 of 13\n  Points   ");
    assert_contains(screen, "The deal is over.\n  Seat 1: ");
    assert_contains(screen, "The costliest play found is by seat 1");
    assert_null(strstr(screen, "\n0\n0\n"));
    output_of("! ls gongzhu.*");
}

TEST(a_wrong_answer_is_asked_again_and_a_card_may_have_any_name)
{
    const char *screen =
        shell("printf '%%s\\n' S14 pig 'S6 S8' '' 方块K sj 'two of diamonds' | " HUMAN
              "--checkpoint wrong.json")
            .err;
    assert_contains(screen, "unknown card 'S14'");
    assert_contains(screen, "You cannot play SQ: you do not hold it.");
    assert_contains(screen, "Type one of the legal cards");
    assert_contains(screen, ": you DK, seat 2 D3");
    output_of("jq -e '.deals[0].plays[0].card == \"D13\"' wrong.json");
}

SLOW_TEST(a_game_that_is_left_in_any_way_is_saved_and_ends_as_an_unbroken_one)
{
    output_of(PERSON
              "person 0 '" HUMAN
              "--format json --output whole.json' && for LAST in 'quit\\n' '\\4' '\\3'; do"
              " rm -f gongzhu.saved.json; person 5 '" HUMAN
              "'; grep -q -- '--checkpoint gongzhu.saved.json' screen &&"
              " jq -e '.deals[0].plays | length >= 16' gongzhu.saved.json || exit; done;"
              "riffle gongzhu review gongzhu.saved.json --strategy random --samples 1 >/dev/null &&"
              "person 0 'riffle gongzhu play --checkpoint gongzhu.saved.json --format json "
              "--output resumed.json' &&"
              "cmp whole.json resumed.json && ! grep -q 'Trick 4 of' screen");
}

TEST(a_saved_game_is_never_replaced_by_another_and_never_runs_a_program)
{
    output_of("rm -f gongzhu.*; for seed in 1 2; do riffle gongzhu play --strategy human --match "
              "--seed $seed </dev/null; done;"
              "jq -e '.seed == \"1\"' gongzhu.saved.json && jq -e '.seed == \"2\"' "
              "gongzhu.saved-2.json && cp gongzhu.saved.json was.json &&"
              "jq '.settings.strategies[1] = \"exec:touch ran\"' was.json >hostile.json");
    assert_refused("riffle gongzhu play --checkpoint gongzhu.saved.json --teams </dev/null", 1,
                   "other rules or deals");
    assert_refused("riffle gongzhu play --checkpoint gongzhu.saved.json --seed 3 </dev/null", 1,
                   "has --seed 1");
    assert_refused("riffle gongzhu play --checkpoint hostile.json </dev/null", 1,
                   "give its --strategy again");
    assert_refused("echo '{}' >other.json;" HUMAN "--checkpoint other.json </dev/null", 1,
                   "no saved game");
    output_of("cmp was.json gongzhu.saved.json && [ ! -e ran ] && [ $(cat other.json) = {} ]");
    assert_refused("riffle gongzhu sim --strategy human", 2, "only in gongzhu play");
    assert_refused(PLAY "--strategy human --strategy human", 2, "one human");
}

SLOW_TEST(no_screen_hint_or_value_depends_on_a_hidden_card)
{
    output_of(
        TWIN_DEALS
        "for deal in a b; do rm -f kept.json; echo hint | " HUMAN
        "--deals $deal.pbn --checkpoint kept.json 2>$deal.screen;"
        " rm kept.json; echo hint | " HUMAN
        "--deals $deal.pbn --scoring common --expose --checkpoint kept.json 2>>$deal.screen;" PLAY
        "--deals $deal.pbn --values --samples 100 >$deal.values || exit; done;"
        "grep -q 'Hint: Play' a.screen && grep -q 'Hint: Expose' a.screen && cmp a.screen b.screen "
        "&&"
        "cmp <(head -1 a.values) <(head -1 b.values) && ! cmp -s a.values b.values");
}

/* At any position, a line's own words give advise its very values. */
TEST(values_are_the_advice_for_what_the_seat_sees_on_any_number_of_threads)
{
    output_of("values() { riffle gongzhu play --seed 1 --values --samples 100 --teams"
              " --strategy heuristic \"$@\"; }; values --threads 1 >one &&"
              "values --threads 3 | cmp - one && [ $(wc -l <one) = 52 ] &&"
              "for play in 7 18 34; do sed -n ${play}p one >line &&"
              " riffle gongzhu advise --teams --samples 100 --format json $(jq -r '"
              " \"--seed \\(.seed) --hand \\(.hand | join(\",\"))"
              " --played \\([.plays[].card] | join(\",\"))\"' line) |"
              " jq -e --slurpfile line line '[.cards, $line[0].values] | map(sort_by(.card)) |"
              " transpose | length > 0 and all((.[0].value.mean - .[1].value | fabs) < 0.051)' ||"
              " exit; done");
}

SLOW_TEST(a_match_ends_at_minus_1000_and_the_pigs_taker_leads)
{
    output_of(
        PLAY
        "--match --packs 3 --strategy expert:1 --threads 2 --format json >match.json && jq -se '"
        "(map(select(.match.winners)) | length == 3) and all((.match.totals | min <= -1000) == "
        "(.match | has(\"winners\"))) and"
        " ([.[:-1], .[1:]] | transpose | all(if .[1].match.deal == 1 then .[1].plays[0].card == "
        "\"S2\" else"
        " .[0].piles[.[1].plays[0].seat - 1] | index(\"S12\") end))' match.json");
    output_of("riffle gongzhu sim --seed 1 --match --packs 3 --strategy expert:1 --format json |"
              " jq -e --slurpfile played match.json '3 * .deals_per_match.mean | round == ($played "
              "| length)'");
    assert_contains(output_of(PLAY "--match --teams --explain | tail -12"), " wins the match\n");
    assert_refused(PLAY "--match --lead C2", 2, "no other --lead");
    assert_refused("riffle gongzhu sim --vary match", 2, "cannot be one sweep");
}

TEST(a_list_of_cards_is_reviewed_as_its_record_is)
{
    output_of(PLAY
              "--first 2 --scoring common --teams --expose --format json >deal.json &&"
              "review() { riffle gongzhu review --strategy heuristic --samples 100 --seed 1 "
              "--format json \"$@\" | jq -c '.plays | map(del(.pack))'; };"
              "review deal.json >wanted && grep -q cost wanted && rules=\"--scoring common --teams "
              "--leader 3 --exposed $(jq -r '.exposed | add | join(\",\")' deal.json)\" &&"
              "review $rules --played \"$(jq -r '.plays[].card' deal.json)\" | cmp - wanted &&" PLAY
              "--first 2 --scoring common --teams --expose --explain --names chinese | sed -n "
              "'s/seat . leads//; s/seat . takes it//p' >list.txt &&"
              "grep -q 猪 list.txt && review $rules list.txt | cmp - wanted");
    assert_refused("riffle gongzhu review --played \"$(sed 13d list.txt)\"", 2,
                   "48 of the 52 cards");
    assert_refused("sed '3s/ [^ ]* *$//' list.txt | riffle gongzhu review", 1,
                   "the number 4 before");
    assert_refused("riffle gongzhu review deal.json --scoring p1148", 2, "for a plain list");
}

TEST(names_are_read_everywhere_and_change_only_what_people_are_shown)
{
    assert_string_equal(output_of("printf '%s\\n' '2 猪 变压器' '1 goat' '2 A♥ 红桃5' 0 0 0 0 0 | "
                                  "riffle gongzhu score --names chinese"),
                        "-200 +100 -55 0\n");
    assert_contains(output_of("printf '%s\\n' '2 S12 H1' 0 0 0 0 0 0 0 | riffle gongzhu score "
                              "--explain --names letters"),
                    "HA -50, SQ (the pig)");
    assert_refused("echo '1 猪' | riffle gongzhu score --strict", 1,
                   "1:3: the statement does not allow a card's name");
    output_of("for format in text json; do cmp <(" PLAY "--format $format) <(" PLAY
              "--format $format --names chinese) || exit; done");
    assert_contains(output_of("riffle gongzhu advise --played 'two of spades' --hand '黑桃Q3 "
                              "红桃AKQJT98765 方块2' --names chinese --samples 100"),
                    "猪 ");
}

TEST(advice_exposes_a_guarded_pig_and_not_a_bare_one)
{
    const char *advice =
        output_of("advise() { riffle gongzhu advise --scoring common --expose --teams --seed 1 "
                  "--samples 2000 \"$@\"; };"
                  "advise --hand Q65432.432.432.2; advise --hand AKQ.KQJ.432.AKQJ --lead C2");
    assert_contains(advice, "Expose S12: that is ahead of exposing nothing by");
    assert_contains(advice, "exposed, lead H2");
    assert_contains(advice, "Expose nothing: that is ahead of exposing S12 by");
}

TEST(a_written_list_may_have_titles_headers_numbers_and_names)
{
    static const char *const LAYOUTS[] = {
        "printf 'Friday\\n\\ntrick,first,last\\n'; nl -w1 -s, | tr ' ' ,; echo Scores: -100 50",
        "awk '{print \"| \" NR \" |\", $0}' | tr '\\n' '\\r'",
        "awk '{print \"#\" NR, \"[\" $0 \"]\"}'",
        "sed 's/^/一、/'",
        "sed -E 's/(\\S+)/张三：\\1/g'",
    };
    output_of(PLAY "--format json | jq -r '.plays[].card' | xargs -n 4 >plain && " REVIEW
                   "plain >wanted");
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++)
        assert_int_equal(
            shell("{ %s; } <plain >list && " REVIEW "list | cmp - wanted", LAYOUTS[i]).status, 0);
    assert_refused("sed '3s/ / x/' plain |" REVIEW, 1, "line 3 has the unknown card 'x");
    assert_refused("printf '\\326\\355' |" REVIEW, 1, "line 1 is not UTF-8");
    assert_refused("sed '1s/^/2:/' plain |" REVIEW "--leader 4", 1, "seat 2 made the first lead");
}

/* Pack 18 is legal whichever way its rows are read. */
TEST(a_column_for_each_seat_is_never_taken_for_the_order_of_play)
{
    output_of("for pack in 0 18; do riffle gongzhu play --strategy heuristic --seed 6 --first "
              "$pack --format json >deal &&"
              " jq -r '.plays | range(0; 52; 4) as $i | .[$i:$i + 4] | sort_by(.seat) | map(.card) "
              "| join(\" \")' deal >seats$pack &&"
              " leader=$((pack % 4 + 1)) && cmp <(" REVIEW
              "seats$pack --leader $leader --order seat) <(" REVIEW
              "--leader $leader --played \"$(jq -r '.plays[].card' deal)\") || exit; done");
    assert_refused(REVIEW "seats0", 1, "only with a column for each seat");
    assert_refused(REVIEW "seats18 --leader 3", 1, "give --order play or --order seat");
    assert_contains(output_of(REVIEW "seats18 --leader 3 --order play"), "a review by random");
}

TEST(a_game_outlives_a_kill_and_leaving_it_replaces_no_output)
{
    output_of(
        "rm -f gongzhu.* keys; mkfifo keys; " HUMAN "<keys 2>screen & exec 3>keys; echo SJ >&3;"
        "await 'jq -e .deals[0] gongzhu.saved.json'; kill -9 $!; echo old >out;"
        "riffle gongzhu play --checkpoint gongzhu.saved.json --output out </dev/null 2>screen &&"
        "grep -q 'Trick 2 of' screen && [ $(cat out) = old ]");
    assert_contains(shell(HUMAN "--checkpoint \"it's.json\" </dev/null").err,
                    "--checkpoint 'it'\\''s.json'\n");
}
