/* Counts and indices that are valid, but unlikely to be what was meant. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle casino sim --seed 1 --shoes 10 --strategy stick:17 "
#define WITH(plays) "printf '" plays "' >plays.csv && " SIM "--count hi-lo --indices plays.csv"

#define OWN_HEADER "hand,up,action_at_or_above,index\\n"
#define ODD_TAGS "A=1,2=1,3=1,4=1,5=1,6=0,7=0,8=0,9=-1,T=-1"

TEST(an_index_that_points_the_losing_way_is_refused_only_where_it_is_ambiguous)
{
    assert_refused(WITH(OWN_HEADER "14,2,hit,-4"), 0, "if below was meant, write H14,2,stand,-4");
    assert_refused(WITH("hand,up,action_below,index\\n14,2,stand,-4"), 0, "the losing way");
    assert_refused(WITH(OWN_HEADER "insurance,A,no-insure,3\\nTT,5,no-split,5"), 0,
                   "and 1 more like it");
    assert_refused(WITH("Hand,Dealer,Action,Index\\n\\n14,2,hit,-4"), 1,
                   "plays.csv:3:1: this is ambiguous");
    assert_refused(WITH("14,2,hit,-4"), 1, "with no header");
}

TEST(a_hit_that_stands_for_not_doubling_is_noticed)
{
    assert_refused(WITH(OWN_HEADER "9,3,hit,-1"), 0, "write no-double");
    assert_refused(WITH("Hand,Dealer,Deviation,Index\\n9,3,hit,-1"), 1, "write no-double");
}

SLOW_TEST(an_index_that_loses_money_needs_a_header)
{
    /* The up card comes first, or the index has lost its sign. */
    assert_refused(WITH("7,9,double,3"), 1, "H7,9,double,3 loses money");
    assert_refused("echo 13,3,stand,2 >plays.csv && riffle casino sim --shoes 10 --count hi-lo "
                   "--indices plays.csv",
                   1, "plays.csv:1:1: this is ambiguous, with no header");
    assert_refused(WITH(OWN_HEADER "7,9,double,3"), 0, "loses money");
    output_of(
        "echo 10,10,double,4 >plays.csv && riffle casino sim --shoes 10 --count hi-lo --no-peek "
        "--indices plays.csv");
}

TEST(an_index_must_be_of_the_count_that_is_kept)
{
    assert_refused(WITH("hand,up,action,running count\\n16,10,stand,1"), 1, "is a running count");
    assert_refused(WITH("15,10,stand,RC>=4"), 1, "is a running count");
    output_of(WITH("hand,up,action,RC\\n16,10,stand,0"));
    output_of("printf 'hand,up,action,RC\\n16,10,stand,1' >rc.csv && " SIM
              "--count ko --indices rc.csv");
    assert_refused("printf 'hand,up,action,TC\\n16,10,stand,1' >tc.csv && " SIM
                   "--count ko --indices tc.csv",
                   1, "is a true count");
}

TEST(sound_indices_draw_no_remark)
{
    struct ran ran = shell(
        "%s", WITH("Hand,Up,Action,Index\\n17,A,no-surrender,2\\nA8,5,D,1") " --indices both "
                                                                            "--surrender late");
    assert_int_equal(ran.status, 0);
    assert_null(strstr(ran.err, "index"));
}

TEST(tags_with_the_ace_last_are_refused_unless_they_are_named)
{
    assert_refused("riffle casino solve --count 1,1,1,1,1,0,0,0,-1,-1", 2, "write --count hi-lo");
    assert_refused(SIM "--count 1,1,1,1,1,0,0,0,-1,-1", 2, "as they are: --count " ODD_TAGS);
    assert_refused(SIM "--count 0,1,1,1,1,0,0,0,-1,0", 2, "write --count hi-opt-1");
    assert_refused(SIM "--count 1,2,2,3,2,1,0,-1,-2,-2", 2, "write --count -2,1,2,2,3,2,1,0,-1,-2");
    assert_refused(SIM "--vary count=A=-1,5=1", 2, "semicolons");
    output_of(SIM "--count hi-opt-1 && " SIM "--count -1,0,0,0,1,0,0,0,0,0");
    assert_refused("riffle casino compare --count hi-lo --count 0,1,1,1,1,0,0,0,-1,0", 2,
                   "write --count hi-opt-1");
}

TEST(a_checkpoint_with_odd_tags_resumes_however_they_are_typed)
{
    assert_string_equal(
        output_of("run='riffle casino sim --seed 1 --checkpoint odd.json --format json'; "
                  "$run --shoes 64 --count " ODD_TAGS " >first.json && "
                  "$run --shoes 128 --count 1,1,1,1,1,0,0,0,-1,-1 | jq .packs"),
        "128\n");
}

TEST(a_counting_option_without_effect_is_remarked_on)
{
    assert_refused(SIM "--count ko --true-count round", 0, "--true-count has no effect");
    assert_refused(SIM "--count ko --deck-estimate exact", 0, "--deck-estimate has no effect");
    assert_refused(WITH("A8,5,double,1") " --double 9-11", 0, "do not allow the play S19,5");
    /* Half tags leave a running count to be made whole. */
    assert_null(
        strstr(shell(SIM "--count -1,1,1,1,1,1,.5,0,0,-1 --true-count round").err, "effect"));
}
