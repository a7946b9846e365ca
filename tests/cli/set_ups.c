/* The work before the first pack: it is kept, and is not begun in vain. */
#include "support/shell.h"
#include "support/test.h"

#define DEALS(count)                                                                               \
    "riffle gongzhu play --seed 1 --strategy heuristic --format json --packs " #count " >deals;"
#define REVIEW "riffle gongzhu review deals --strategy heuristic --top 3 --samples 100 --threads 1"

SLOW_TEST(a_review_goes_on_after_a_signal_or_a_kill)
{
    output_of(DEALS(150));
    const struct ran ran = shell(
        "done_in() { jq .set_up.deals k.json; }; was=0; for signal in KILL TERM; do " REVIEW
        " --checkpoint k.json --save-every 1e-9 $([ -e k.json ] || echo --seed 7) & pid=$!;"
        " await '[ -f k.json ] && [ $(done_in) -gt $was ]'; kill -$signal $pid; wait $pid;"
        " was=$(done_in); done; [ $was -gt 1 ] &&" REVIEW
        " --checkpoint k.json --output resumed.json &&" REVIEW " --seed 7 --output whole.json &&"
        "jq -s 'map(del(.run)) | .[0] == .[1]' resumed.json whole.json");
    assert_string_equal(ran.out, "true\n");
}

#define STOPPED_REVIEW                                                                             \
    DEALS(300)                                                                                     \
    "rm -f s.json;" REVIEW " --seed 1 --checkpoint s.json --save-every 1e-9 &"                     \
    "await '[ -f s.json ]'; kill $!; wait $!; [ $? = 143 ] && cp s.json before"

TEST(a_set_up_of_other_deals_or_settings_is_refused_and_untouched)
{
    output_of(STOPPED_REVIEW " && sed 1d deals >others && jq '.set_up.deals += 1' s.json >d.json");
    assert_refused(REVIEW " --checkpoint s.json --top 4", 1, "top is 3, not 4");
    assert_refused(REVIEW " --checkpoint s.json --seat 1", 1, "seat is not set, not 1");
    assert_refused(REVIEW " --checkpoint s.json --seed 2", 1, "its seed is 1, not 2");
    assert_refused("riffle gongzhu review others --strategy heuristic --top 3 --checkpoint s.json",
                   1, "s.json: its deals are not those of this run");
    assert_refused("riffle gongzhu sim --checkpoint s.json", 1, "it is from gongzhu review");
    assert_refused(REVIEW " --checkpoint d.json", 1, "d.json: it is damaged: its checksum");
    assert_refused("riffle merge s.json", 1, "s.json: it has no result yet");
    output_of("cmp before s.json");
}

/* The pipe is never opened for writing, so a set-up that began would never end. */
TEST(a_bad_checkpoint_or_output_is_refused_before_the_set_up)
{
#define WAITS "timeout 60 riffle gongzhu review pipe "
    output_of("mkfifo pipe; echo '{' >cut.json");
    assert_refused(WAITS "--checkpoint cut.json", 1, "cut.json: it is damaged");
    assert_refused(WAITS "--checkpoint nowhere/c.json", 1, "cannot write nowhere/c.json");
    assert_refused("flock held.json.lock " WAITS "--checkpoint held.json", 1,
                   "in use by another run");
    assert_refused(WAITS "--output nowhere/r.json", 1, "cannot write nowhere/r.json");
    assert_refused(WAITS "--output r.pdf", 2, "a kind of file that riffle does not write");
}
