/* The Gongzhu commands and players' programs, as a user runs them. */
#include "support/shell.h"
#include "support/test.h"

#define RUN                                                                                        \
    " --seed 1 --first 7 --packs 300 --strategy heuristic --strategy random --strategy random "    \
    "--strategy search:2"
#define SIM "riffle gongzhu sim --seed 1 --first 5 --packs 3 --strategy "

SLOW_TEST(play_piped_to_score_adds_up_to_sim_and_a_file_plays_as_its_seed_does)
{
    output_of("riffle gongzhu play" RUN
              " >piles; riffle gongzhu score --strict piles | awk '{s += $4} END {print s}' >sum;"
              "riffle gongzhu sim" RUN
              " --format json | jq '.seats[3].score.mean * 300 | round' | cmp - sum &&"
              "riffle gongzhu deal --seed 1 --first 7 --packs 300 | riffle gongzhu play --deals - "
              "$(echo" RUN " | sed 's/--first 7 --packs 300//') | cmp - piles");
}

/* A change here needs a new version of that player. */
SLOW_TEST(the_built_in_players_have_not_changed)
{
    assert_string_equal(output_of("riffle gongzhu play" RUN " --teams | cksum"),
                        "656797909 18993\n");
}

TEST(explain_shows_every_trick)
{
    assert_string_equal(output_of("riffle gongzhu play --seed 1 --lead c2 --explain >out; grep -c "
                                  "'takes it' out; grep -c ' 1: seat . leads C2 ' out"),
                        "13\n1\n");
}

TEST(each_process_keeps_one_seat_and_sees_one_hand_of_a_pack)
{
    assert_string_equal(
        output_of("riffle gongzhu compare random \"exec:tee seen.\\$\\$ | "
                  "$SOURCE/examples/lowest-card.sh\" --seed 1 --packs 3 --threads 1 >/dev/null;"
                  "for f in seen.*; do jq -sc 'select(.[0].probe | not) | [(map(.seat) | unique), "
                  "length, (.[0] | keys)]' $f; "
                  "done | sort | sed 's/^..[1-4]//' | uniq -c | tr -s ' '"),
        " 4 "
        "],39,[\"hand\",\"legal\",\"pack\",\"piles\",\"plays\",\"rules\",\"seat\",\"seed\","
        "\"trick\"]]\n");
}

TEST(a_program_that_fails_stops_the_run_with_the_pack_and_the_move)
{
    assert_refused(SIM "'exec:exit 3'", 1,
                   "pack 5, move 1 (trick 1), the player in seat 2: its program ended without an "
                   "answer (exit status 3)");
    assert_refused(SIM "'exec:while read -r x; do echo hello; done'", 1, "it answered 'hello'");
    assert_refused(SIM "'exec:jq --unbuffered .hand[0]'", 1,
                   "which is illegal: it must follow suit");
    assert_refused("riffle gongzhu compare random heuristic bad=exec:false", 1, "bad in seat");
    assert_refused(SIM "'exec:yes S1'", 1, "not one card");
}

SLOW_TEST(a_program_that_stalls_is_ended_with_all_that_it_started)
{
    assert_refused(SIM
                   "'exec:read -r x; sleep 99 & echo $! >>pids; wait' --timeout 0.5 --threads 1",
                   1, "the timeout of 0.5 s");
    assert_refused(SIM "'exec:sleep 99 & echo $! >>pids; wait' --load-timeout 0.5 --threads 1", 1,
                   "--load-timeout of 0.5 s");
    output_of("for pid in $(cat pids); do for i in $(seq 100); do grep -qs '^State:.[^Z]' "
              "/proc/$pid/status || continue 2; sleep 0.05; done; exit 1; done");
}

TEST(wrong_players_are_refused)
{
    assert_refused(SIM "search:0", 2, "not a player");
    assert_refused("riffle gongzhu compare random", 2, "two players");
    assert_refused("riffle gongzhu compare $(yes random | head -9)", 2, "up to eight");
    assert_refused("riffle gongzhu compare a=random a=heuristic", 2,
                   "two different players are named a");
    assert_refused(SIM "heuristic:5", 2, "not a player");
    assert_refused(SIM "v1:2=random", 2, "and no colon");
    assert_refused(SIM "random --expose", 2, "--expose needs --scoring common");
    assert_refused("riffle gongzhu sim --packs 2e12", 2, "at most 1,000,000,000,000");
}

TEST(no_board_of_a_pbn_file_is_dropped_or_misnumbered_in_silence)
{
    output_of("riffle gongzhu deal --seed 1 --first 6 --packs 2 >d.pbn && riffle gongzhu play "
              "--seed 1 --deals d.pbn >wanted &&"
              "(printf '{a note\\n%% of it}\\n'; sed 's/Board \"/& /' d.pbn) | riffle gongzhu play "
              "--seed 1 --deals - | cmp - wanted");
    assert_refused("sed '0,/\\[Deal /s//[Dael /' d.pbn | riffle gongzhu play --deals -", 1,
                   "the board before this one has no Deal tag");
    assert_refused("(cat d.pbn; echo '[Board \"9\"]') | riffle gongzhu play --deals -", 1,
                   "the last board has no Deal tag");
}

TEST(what_is_left_out_or_is_not_as_named_gets_a_note)
{
    assert_refused("riffle gongzhu deal --seed 1 --packs 3 --output 3.pbn &&"
                   "riffle gongzhu deal --seed 2 --packs 2 --output 2.pbn &&"
                   "riffle gongzhu sim --seed 1 --vary deals=3.pbn,2.pbn",
                   0, "as many deals as the shortest file has");
    assert_refused("riffle gongzhu play --seed 1 --output piles.csv", 0, "this writes text");
    assert_string_equal(shell("riffle gongzhu play --seed 1 --output piles.txt").err, "");
}

TEST(a_failed_run_names_the_seed_that_it_drew)
{
    assert_refused("riffle gongzhu sim --strategy exec:false", 1, "the seed was ");
}

#define EXPOSING " --scoring common --expose --teams"

SLOW_TEST(loading_is_not_counted_against_the_first_move)
{
    output_of(
        "riffle gongzhu play --seed 1 --timeout 1.5 --strategy \"exec:sleep 2; "
        "$SOURCE/examples/lowest-card.sh\" --strategy random --strategy random --strategy random");
}

SLOW_TEST(with_exposed_cards_piles_records_and_sim_all_agree)
{
    output_of(
        "riffle gongzhu play" RUN EXPOSING " --format json >records &&"
        "riffle gongzhu play" RUN EXPOSING
        " | riffle gongzhu score --scoring common --expose | tr -d + >scores &&"
        "jq -r '.scores | join(\" \")' records | cmp - scores && riffle gongzhu sim" RUN EXPOSING
        " --output sim.json && riffle merge sim.json --format json | jq -e --slurpfile all records"
        " '($all | map(.team_scores[1])) as $its | (.teams[1].score.mean * 300 | round) == ($its | "
        "add) and"
        " (.team_scores[] | select(.team == 2 and .from == -200) | .deals) =="
        " ($its | map(select(. >= -200 and . < 0)) | length) and ($its | min) < -650'");
}

TEST(a_program_of_the_first_protocol_plays_on_and_exposes_nothing)
{
    output_of("riffle gongzhu play --seed 1 --packs 3 --format json --strategy "
              "\"exec:$SOURCE/examples/lowest-card.sh\"" EXPOSING
              " | jq -se 'length == 3 and all(.exposed == [[], [], [], []])'");
    assert_refused(SIM "'exec:jq -c --unbuffered \"{expose: .hand}\"'" EXPOSING, 1,
                   "before the first lead, the player in seat 1: it exposed");
    assert_refused(SIM "'exec:jq -c --unbuffered \"{crad: .legal[0]}\"'", 1, "not one card");
}

TEST(the_python_example_exposes_and_is_told_each_end)
{
    const struct ran ran = shell("riffle gongzhu play --seed 1 --packs 20 --format json --strategy "
                                 "\"mine=exec:$SOURCE/examples/player.py\"" EXPOSING
                                 " | jq -sj 'select((map(.exposed[][]) | unique) == [\"S12\"] and "
                                 ".[0].players[0] == \"mine\") |"
                                 " \"20 deals in one seat, \\(map(.scores[2]) | add) points\"'");
    assert_contains(ran.out, "20 deals");
    assert_contains(ran.err, ran.out);
}

TEST(explain_gives_the_teams_totals)
{
    output_of(
        "riffle gongzhu play --seed 1 --teams --explain | grep -x \"  Team 2, seats 2 and 4: +\\?$("
        "riffle gongzhu play --seed 1 --teams --format json | jq .team_scores[1])\"");
}

#define TOURNAMENT "riffle gongzhu compare --seed 1 --format json"

SLOW_TEST(a_tournaments_pairs_are_their_own_comparisons)
{
    output_of(
        TOURNAMENT
        " --packs 120 random best=search:3 heuristic random >all.json &&" TOURNAMENT
        " --packs 120 search:3 heuristic >pair.json && riffle merge all.json --format json |"
        " jq -e --slurpfile pair pair.json '.pairs[3] as $its | $pair[0].difference as "
        "$alone | $its.a == \"best\" and"
        " ($its.difference | (.mean - $alone.mean | fabs) + (.se - $alone.se | fabs) < 1e-9 "
        "and .low < $alone.low) and"
        " (.strategies[2].margin.mean * 3 + .pairs[1].difference.mean + $its.difference.mean - "
        ".pairs[5].difference.mean | fabs) < 1e-9 and"
        " (.strategies[0] | [.rank, .best_rank, .worst_rank]) == [3, 3, 4]'");
}

TEST(a_file_of_deals_gives_what_its_seed_does_in_shards_and_without_repeats)
{
    output_of("riffle gongzhu deal --seed 1 --first 50 --packs 300 >d.pbn && cat d.pbn d.pbn "
              ">twice.pbn &&" TOURNAMENT
              " random heuristic --first 50 --packs 300 | jq .tallies >wanted &&" TOURNAMENT
              " random heuristic --deals d.pbn --shard 0/2 >0.json &&" TOURNAMENT
              " random heuristic --deals - --shard 1/2 <twice.pbn >1.json 2>said && grep '300 of "
              "the file' said &&"
              "riffle merge 0.json 1.json --format json | jq .tallies | cmp - wanted");
    assert_refused("riffle gongzhu sim --deals d.pbn --vary teams --first 1 --packs 300", 2,
                   "only 300 deals");
    assert_refused("grep Deal.\\\" d.pbn | sed '2s/^.//' | riffle gongzhu sim --deals -", 1,
                   "<stdin>:2:7: this deal is not in a tag");
    assert_refused("sed 's/Board \"/&1/' d.pbn |" TOURNAMENT
                   " random heuristic --deals - --shard 1/2 >1.json;"
                   "riffle merge 0.json 1.json",
                   1, "deal_set");
}

TEST(the_points_of_a_sweep_share_deals_that_come_from_a_pipe)
{
    output_of("riffle gongzhu deal --seed 1 --packs 50 >a.pbn && sed 's/Board \"/&1/' a.pbn >b.pbn;"
              "sim() { riffle gongzhu sim --seed 1 --format json --vary scoring \"$@\" |"
              " jq -e '[.points[].tallies]'; };"
              "sim --deals a.pbn >wanted && cat a.pbn | sim --deals - | cmp - wanted &&"
              "sim --deals <(cat a.pbn) | cmp - wanted && sim --vary deals=a.pbn,b.pbn >wanted &&"
              "cat a.pbn | sim --vary deals=-,b.pbn | cmp - wanted");
}

#define ONE_BOARD                                                                                  \
    "riffle gongzhu deal --seed 1 --packs 400 | sed 's/Board \".*\"/Board \"1\"/' >one.pbn &&"

/* With shared choices, the first lead is the same one of 13 cards in every deal. */
TEST(deals_that_have_the_same_board_have_their_own_random_choices)
{
    assert_string_equal(
        output_of(ONE_BOARD "riffle gongzhu play --seed 1 --deals one.pbn --format json >records &&"
                            "jq -s 'map(.plays[0].card as $card | .hands[0] | index($card)) |"
                            " unique | length' records && riffle gongzhu sim --seed 1 --deals"
                            " one.pbn --format json | jq --slurpfile all records"
                            " '(.seats[0].score.mean * 400 | round) == ($all | map(.scores[0]) |"
                            " add)'"),
        "13\ntrue\n");
}

TEST(boards_that_do_not_repeat_play_as_their_seed_does_in_any_order)
{
    output_of("for first in 20 0 10; do riffle gongzhu deal --seed 1 --first $first --packs 10;"
              " done |" TOURNAMENT " random heuristic --deals - | jq -e .tallies >got &&" TOURNAMENT
              " random heuristic --packs 30 | jq .tallies | cmp - got");
}

TEST(advice_names_every_card_that_ties)
{
    assert_contains(output_of("riffle gongzhu advise --hand AKQJT98765432... --seed 1 --samples 100"
                              " --strategy heuristic --format json | jq .finding"),
                    "Play S2, S3, S4, S5, S6, S7, S8, S9, S10, S11, S12, S13 or S1, which are not");
    assert_contains(output_of("riffle gongzhu advise --played S9 --hand 32.AKQJT98765.A. --seed 1"
                              " --samples 1 --strategy heuristic --format json | jq .finding"),
                    "Play S2 or S3: the legal cards all do just the same.");
    assert_contains(output_of("riffle gongzhu advise --played S4 --hand Q2.AKQJT98765.A. --seed 1"
                              " --samples 500 --strategy heuristic --format json | jq .finding"),
                    "Play S2: it is ahead of S12 by");
    assert_contains(output_of("riffle gongzhu advise --played SA --hand Q32.AKQJT9876.A. --seed 1"
                              " --samples 900 --strategy heuristic --format json | jq .finding"),
                    "Play S2 or S3: they do just the same, and are ahead of S12 by");
}

#define AGAINST_RANDOM " --strategy random --strategy random --strategy random"

/* script gives riffle a terminal. */
TEST(a_player_that_the_terminal_stopped_is_not_blamed_for_its_output)
{
    assert_contains(
        shell("%s",
              "for player in 'read -r x </dev/tty' 'read -r x; read -r x </dev/tty'"
              " 'read -r x; stty -echo </dev/tty'; do player=$player SHELL=/bin/sh script -qc"
              " 'riffle gongzhu play --timeout 99 --strategy \"exec:$player\"' /dev/null |"
              " grep -o 'the terminal stopped its program, which tried to [a-z]*' | cut -d' ' -f9;"
              "done </dev/null")
            .out,
        "read\nread\nwrite\n");
}

TEST(time_that_riffle_spends_stopped_is_not_the_players)
{
    output_of("riffle gongzhu play --seed 1 --timeout 0.7 --strategy \"exec:read -r request;"
              " sleep 0.05; kill -STOP \\$PPID; sleep 1; kill -CONT \\$PPID; sleep 0.05;"
              " echo \\\"\\$request\\\" | grep -o 'legal....[^,]*' | grep -o '[SHDC][0-9]*';"
              " exec $SOURCE/examples/lowest-card.sh\"" AGAINST_RANDOM);
}
