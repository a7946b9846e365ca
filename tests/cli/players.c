/* How results know a player's program, and that they never hold its secrets. */
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

/* `run` goes on from c.json for one more pack, and `shard` writes half of a run. */
#define SET_UP                                                                                     \
    "old=$SOURCE/tests/release/b0891ae/players; cp \"$old/player.sh\" p; rm -f c.json; packs=0;"   \
    "run() { riffle gongzhu compare \"$1\" random --seed 1 --packs $((packs += 1))"                \
    " --checkpoint c.json; };"                                                                     \
    "shard() { riffle gongzhu compare \"$2\" random --seed 1 --packs 2 --shard $1/2"               \
    " --output $1.json; };"

TEST(a_program_whose_file_is_edited_neither_resumes_nor_merges)
{
    assert_refused(SET_UP "run 'me=exec:sh ./p' && shard 0 'me=exec:sh ./p' && echo '#' >>p &&"
                          "shard 1 'me=exec:sh ./p' && run 'me=exec:sh ./p'",
                   1, "a file of me has been edited, the one that word 2 of its command names");
    assert_refused("riffle merge 0.json 1.json", 1, "a file of me has been edited");
}

TEST(its_files_are_found_in_options_in_other_folders_and_on_the_path)
{
    assert_refused(SET_UP "mkdir d; echo 1 >'d/a b'; me='exec:cd d && ../p --weights=\"a b\"';"
                          "run \"$me\" && echo 2 >'d/a b' && run \"$me\"",
                   1, "word 6 of its command");
    assert_refused(SET_UP "cp p d/bot; PATH=$PWD/d:$PATH; run exec:bot && echo '#' >>d/bot &&"
                          "run exec:bot",
                   1, "a file of exec:bot has been edited");
}

TEST(a_program_that_answers_otherwise_or_has_other_arguments_is_refused)
{
    assert_refused(SET_UP "run 'me=exec:PICK=first ./p' && run 'me=exec:PICK=last ./p'", 1,
                   "me gives other answers on the same fixed deals");
    assert_refused(SET_UP "run 'me=exec:./p --depth=3' && run 'me=exec:./p --depth=4'", 1,
                   "me has another command");
}

TEST(a_program_may_move_and_change_its_secret)
{
    output_of(SET_UP "mkdir moved; run 'exec:KEY=one ./p' && jq -e .settings c.json >first &&"
                     "run 'exec:KEY=\"and two\" ./p' && jq .settings c.json | cmp - first &&"
                     "mv p moved/q && run \"exec:KEY=three $PWD/moved/q\"");
}

TEST(what_a_program_writes_is_none_of_its_files)
{
    output_of(SET_UP "echo >log; echo >errors; me='exec:tee -a log | ./p 2>>errors';"
                     "run \"$me\" && echo >>errors && run \"$me\"");
    output_of(SET_UP "echo >ends; echo 'exec jq -c --unbuffered \"select(.legal) |"
                     " {card: .legal[0], tell_end: true}\"' >keen; me='exec:sh keen ends';"
                     "run \"$me\" && echo >>ends && run \"$me\"");
}

/* One has its own dice, and the other a habit that each process draws for itself. */
TEST(a_program_that_does_not_go_by_the_seed_resumes)
{
    output_of(SET_UP "cat >dice <<'END'\n"
                     "$| = 1; $habit = rand;\n"
                     "while (<STDIN>) {\n"
                     "  @legal = split /,/, (/\"legal\":.([^]]*)/)[0];\n"
                     "  print $legal[@legal * (@ARGV ? $habit : rand)], \"\\n\";\n"
                     "}\nEND\n"
                     "for me in 'exec:perl dice' 'exec:perl dice habit'; do rm -f c.json;"
                     " run \"$me\" && run \"$me\" || exit; done");
}

TEST(fixed_deals_are_kept_out_of_the_run)
{
    const struct ran ran =
        shell("%s", SET_UP "riffle gongzhu sim --seed 1 --packs 2 --threads 1 --strategy"
                           " 'exec:tee seen.$$ | ./p; wc -l <seen.$$ >&2' --strategy random"
                           " --strategy random --strategy random >out");
    assert_int_equal(ran.status, 0);
    assert_string_equal(ran.err, "26\n");
    output_of(SET_UP "me='exec:sed -u /probe/Q | ./p'; run \"$me\" && run \"$me\"");
}

#define SHOW_ALL                                                                                   \
    "show() { for format in text json csv html; do riffle merge $1 --format $format || exit;"      \
    " done; };"

TEST(no_form_of_a_result_holds_a_variables_value)
{
    const char *shown = output_of(
        SET_UP SHOW_ALL
        "set -- 'me=exec:KEY=hunter2 ./p --level 3' 'exec:env \"A=x hunter2\" B=x\\ hunter2 ./p'"
        " 'exec:export KEY=$(echo \"x) hunter2\"); ./p' \"exec:sh -c 'K=\\\"x hunter2\\\" ./p'\";"
        "riffle gongzhu compare \"$@\" --seed 1 --packs 1 --checkpoint c.json && cat c.json &&"
        "show c.json && riffle gongzhu play --seed 1 --format json \"${@/#/--strategy=}\" &&"
        "riffle gongzhu sim --strategy \"$1\" --vary teams --seed 1 --packs 1 --output given.json "
        "&&"
        "jq .settings given.json");
    assert_null(strstr(shown, "hunter2"));
    assert_null(strstr(shown, "--level"));
    assert_contains(shown, "\"players\":[\"me\",\"exec:env \\\"A=${A?}\\\" B=${B?} ./p\","
                           "\"exec:export KEY=${KEY?}; ./p\",\"exec:sh -c 'K=${K?}'\"]");
    assert_contains(shown, "me=exec:COMMAND");
}

TEST(a_sweep_labels_players_by_name_and_tells_apart_those_that_look_alike)
{
    assert_string_equal(
        output_of(SET_UP "riffle gongzhu sim --seed 1 --packs 1 --output s.json --vary 'strategy="
                         "me=exec:K=1 ./p,exec:K=1 ./p,exec:K=2 ./p,quick=search:1' &&"
                         "riffle merge s.json | sed -n 's/  .*//p' | sed 1d"),
        "me\nexec:K=${K?} ./p\nexec:K=${K?} ./p #2\nquick\n");
}

TEST(no_message_holds_a_variables_value)
{
    const struct ran ran =
        shell("%s", "for player in 'KEY=hunter2 ./p' 'KEY=hunter2 exec:./p' 'me=exce:KEY=hunter2'"
                    " 'exec:KEY=hunter2 false' 'exec:KEY=\"x,hunter2\" false'"
                    " 'a-name-that-is-much-too-long=exec:KEY=hunter2 ./p'; do"
                    " riffle gongzhu compare \"$player\" random random --seed 1;"
                    " riffle gongzhu sim --vary \"strategy=$player\" --seed 1; done 2>&1");
    assert_contains(ran.out, "several words are not a player");
    assert_contains(ran.out, "exec:KEY=${KEY?} false in seat");
    assert_null(strstr(ran.out, "hunter2"));
}

TEST(results_of_version_0_1_lose_their_secrets_and_the_hashes_of_them)
{
    const char *shown =
        output_of(SET_UP SHOW_ALL "for name in sweep long; do show \"$old/program-$name.json\" &&"
                                  " riffle merge \"$old/program-$name.json\" --output again.json &&"
                                  " riffle merge again.json || exit; done");
    assert_null(strstr(shown, "hunter2"));
    output_of(SET_UP "version=$(jq -e .settings.versions[0] \"$old/program-sweep.json\") &&"
                     "riffle merge \"$old/program-sweep.json\" --output again.json &&"
                     "! grep -c $version again.json");
}

TEST(checkpoints_of_version_0_1_resume_only_with_their_commands)
{
    assert_string_equal(
        output_of(SET_UP
                  "cp \"$old/program-sweep.json\" s.json; riffle gongzhu sim --packs 2 --vary"
                  " 'strategy=me=exec:KEY=hunter2 ./p,exec:KEY=hunter2 ./p' --checkpoint s.json"
                  " >out && cp \"$old/program-long.json\" c.json && packs=1 &&"
                  "me=\"exec:KEY=$(printf 'hunter2%.0s' $(seq 50)) ./p\" &&"
                  "run \"$me\" >out && run \"$me\" >out && ! grep hunter2 s.json c.json &&"
                  "jq .packs s.json c.json"),
        "2\n3\n");
    assert_refused(SET_UP "cp \"$old/program-first.json\" c.json; run 'me=exec:PICK=last ./p'", 1,
                   "the checkpoint had another command for me");
}

TEST(a_checkpoint_of_version_0_1_goes_on_sharing_a_boards_choices)
{
    const struct ran ran = shell(
        "%s", SET_UP "cp \"$old/one-board.json\" c.json; riffle gongzhu deal --seed 1 --packs 4 |"
                     " sed 's/Board \".*\"/Board \"1\"/' | riffle gongzhu compare random heuristic"
                     " --deals - --checkpoint c.json --format json | jq -c .tallies");
    assert_string_equal(ran.out, "[\"-2901\",\"-13\",\"2179317\",\"-10282\",\"9945\"]\n");
    assert_contains(ran.err, "its error bars may be too narrow");
}

TEST(shards_of_version_0_1_merge_only_if_their_variables_were_the_same)
{
    assert_refused(SET_UP "riffle merge \"$old\"/program-{first,last}.json", 1,
                   "its variables have other values");
    output_of(SET_UP "shard 1 'me=exec:PICK=first ./p' &&"
                     "riffle merge \"$old/program-first.json\" 1.json");
}

TEST(a_player_in_the_wrong_place_is_not_quoted_with_its_secret)
{
    assert_refused("riffle gongzhu sim 'exec:KEY=hunter2 ./p'", 2, "not 'exec:KEY=...'");
    assert_refused("riffle gongzhu advise --strategy 'exec:KEY=hunter2 ./p'", 2,
                   "not 'exec:KEY=...'");
}
