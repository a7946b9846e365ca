/* No write replaces a running job's checkpoint, and the writer loses nothing. */
#include "support/shell.h"
#include "support/test.h"

/* The job is held still once it has saved, so that any change to its file is another's doing. */
#define JOB                                                                                        \
    "start_job() { rm -f job.json; riffle blackjack sim --packs 1e13 --threads 1 --save-every 999" \
    " --checkpoint job.json >job.out 2>&1 & job=$!; await '[ -f job.json ]'; kill -STOP $job;"     \
    " cp job.json before; }; trap 'kill -9 $job' EXIT;"

TEST(every_writer_is_refused_before_it_works)
{
    const struct ran ran = shell(
        JOB "riffle casino sim --strategy stick:17 --count hi-lo --shoes 9 --output r.json;"
            "start_job; ln -s job.json link; ln -s . here; for command in"
            " 'blackjack sim --packs 1e13 --output job.json' 'casino sim --shoes 1e9 --output link'"
            " 'blackjack solve --output here/job.json' 'blackjack solve --chart job.json'"
            " 'casino indices --count hi-lo --shoes 1e9 --save-indices job.json'"
            " 'merge r.json --output job.json' 'report r.json --output link'"
            " 'casino bets r.json --output job.json' 'blackjack deal --packs 1e13 --output link'"
            " 'gongzhu play --packs 1e13 --output link' 'blackjack check --save job.json cat'"
            " 'blackjack solve --output job.json.lock' 'gongzhu sim --checkpoint link'; do"
            " riffle $command 2>&1 | grep -c 'is in use by another run'; done | uniq -c | xargs;"
            "cmp before job.json");
    assert_string_equal(ran.out, "13 1\n");
    assert_int_equal(ran.status, 0);
}

/* Each writer waits on the pipe, after it has found that the name is free. */
TEST(a_writer_that_started_first_saves_beside_the_checkpoint)
{
    const struct ran ran = shell(
        JOB "riffle blackjack sim --packs 9 --output small.json; mkfifo pipe;"
            "late() { \"$@\" >out & writer=$!; exec 3<>pipe;"
            " await 'readlink /proc/$writer/fd/* | grep /pipe$ >/dev/null'; start_job 3>&-; cat "
            "small.json >&3;"
            " exec 3>&-; wait $writer; echo $?; cmp before job.json; kill -9 $job; wait $job;"
            " rm job.json; }; late riffle merge pipe --output job.json; jq .packs job.new.json;"
            "ln -sf job.json link; touch job.json; late riffle report pipe --output link;"
            "grep -c '</html>' job.new-2.json; trap - EXIT");
    assert_string_equal(ran.out, "1\n9\n1\n1\n");
    assert_contains(ran.err,
                    "job.json is in use by another run, as its checkpoint, so this was saved");
    assert_contains(ran.err, "job.new.json");
}

TEST(a_run_may_write_its_json_onto_its_own_checkpoint)
{
    assert_string_equal(
        output_of("mkdir own; cd own; for packs in 100 200; do riffle blackjack sim --packs $packs"
                  " --checkpoint c.json --output c.json || exit; done; jq .packs c.json; ls -A"),
        "200\nc.json\n");
}

TEST(a_lock_file_that_nobody_holds_stops_nothing_and_is_left_alone)
{
    assert_string_equal(output_of("echo mine >r.txt.lock; riffle blackjack solve --output r.txt &&"
                                  "[ -s r.txt ] && cat r.txt.lock"),
                        "mine\n");
}
