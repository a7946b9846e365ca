/* Counts and indices that are valid, but unlikely to be what was meant. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle casino sim --seed 1 --shoes 10 --strategy stick:17 "
#define WITH(plays) "printf '" plays "' >plays.csv && " SIM "--count hi-lo --indices plays.csv"

TEST(an_index_that_points_the_losing_way_is_refused_only_where_it_is_ambiguous)
{
    assert_refused(WITH("14,2,hit,-4"), 0, "if below was meant, write H14,2,stand,-4");
    assert_refused(WITH("hand,up,action_below,index\\n14,2,stand,-4"), 0, "the losing way");
    assert_refused(WITH("insurance,A,no-insure,3\\nTT,5,no-split,5"), 0, "and 1 more like it");
    struct ran ran = shell("%s", WITH("Hand,Dealer,Action,Index\\n\\n14,2,hit,-4"));
    assert_int_not_equal(ran.status, 0);
    assert_contains(ran.err, "plays.csv:3:1: this is ambiguous");
}

TEST(a_hit_that_stands_for_not_doubling_is_noticed)
{
    assert_refused(WITH("9,3,hit,-1"), 0, "write no-double");
    struct ran ran = shell("%s", WITH("Hand,Dealer,Deviation,Index\\n9,3,hit,-1"));
    assert_int_not_equal(ran.status, 0);
    assert_contains(ran.err, "write no-double");
}

TEST(sound_indices_draw_no_remark)
{
    struct ran ran = shell(
        "%s", WITH("Hand,Up,Action,Index\\n17,A,no-surrender,2\\nA8,5,D,1") " --indices both "
                                                                            "--surrender late");
    assert_int_equal(ran.status, 0);
    assert_null(strstr(ran.err, "index"));
}

TEST(tags_with_the_ace_last_are_given_their_right_spelling)
{
    assert_refused("riffle casino solve --count 1,1,1,1,1,0,0,0,-1,-1", 0, "write --count hi-lo");
    assert_refused("riffle casino sim --shoes 10 --count 1,2,2,3,2,1,0,-1,-2,-2", 0,
                   "write --count -2,1,2,2,3,2,1,0,-1,-2");
    assert_null(strstr(shell("riffle casino solve --count hi-opt-1").err, "ace last"));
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
