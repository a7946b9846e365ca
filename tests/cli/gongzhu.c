/* The Gongzhu commands and players' programs, as a user runs them. */
#include "support/shell.h"
#include "support/test.h"

#define RUN                                                                                        \
    " --seed 1 --first 7 --packs 300 --strategy heuristic --strategy random --strategy random "    \
    "--strategy search:2"
#define SIM "riffle gongzhu sim --seed 1 --first 5 --packs 3 --strategy "

TEST(play_piped_to_score_adds_up_to_sim_and_a_file_plays_as_its_seed_does)
{
    output_of("riffle gongzhu play" RUN
              " >piles; riffle gongzhu score --strict piles | awk '{s += $4} END {print s}' >sum;"
              "riffle gongzhu sim" RUN
              " --format json | jq '.seats[3].score.mean * 300 | round' | cmp - sum &&"
              "riffle gongzhu deal --seed 1 --first 7 --packs 300 | riffle gongzhu play --deals - "
              "$(echo" RUN " | sed 's/--first 7 --packs 300//') | cmp - piles");
}

/* A change here needs a new version of that player. */
TEST(the_built_in_players_have_not_changed)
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
                  "for f in seen.*; do jq -sc '[(map(.seat) | unique), length, (.[0] | keys)]' $f; "
                  "done | sort | sed 's/^..[1-4]//' | uniq -c | tr -s ' '"),
        " 4 ],39,[\"hand\",\"legal\",\"plays\",\"rules\",\"seat\",\"seed\"]]\n");
}

TEST(a_program_that_fails_stops_the_run_with_the_pack_and_the_move)
{
    assert_refused(SIM "'exec:exit 3'", 1,
                   "pack 5, move 1 (trick 1), the player in seat 2: its program ended without an "
                   "answer (exit status 3)");
    assert_refused(SIM "'exec:while read -r x; do echo hello; done'", 1, "it answered 'hello'");
    assert_refused(SIM "'exec:jq --unbuffered .hand[0]'", 1,
                   "which is illegal: it must follow suit");
    assert_refused(SIM "'exec:yes S1'", 1, "not one card");
}

TEST(a_program_that_stalls_is_ended_with_all_that_it_started)
{
    assert_refused(SIM "'exec:sleep 99 & echo $! >>pids; wait' --timeout 0.5 --threads 1", 1,
                   "timeout of 0.5 s");
    output_of("for pid in $(cat pids); do for i in $(seq 100); do grep -qs '^State:.[^Z]' "
              "/proc/$pid/status || continue 2; sleep 0.05; done; exit 1; done");
}

TEST(wrong_players_are_refused)
{
    assert_refused(SIM "search:0", 2, "not a player");
    assert_refused("riffle gongzhu compare random", 2, "two players");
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

TEST(a_failed_run_names_the_seed_that_it_drew)
{
    assert_refused("riffle gongzhu sim --strategy exec:false", 1, "the seed was ");
}
