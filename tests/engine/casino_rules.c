/* The rarer rules, and a studied seat. A stack runs: each hand, the up card, each hand, the hole
 * card, then the draws. */
#include "support/stacked.h"

static struct casino_table table;

static void two_rounds(bool peeks)
{
    usual_table(&table);
    table.rules.cut = 12;
    table.rules.peeks = peeks;
    set_row(&table, HARD, 11, DOUBLE_OR_HIT);
    set_row(&table, HARD, 12, DOUBLE_OR_HIT);
    set_row(&table, HARD, 16, SURRENDER_OR_HIT);
    set_row(&table, PAIR, 8, SPLIT);
}

TEST(with_obo_a_natural_takes_one_bet_even_from_hands_that_have_bust)
{
    two_rounds(false);
    table.rules.takes_first_bet_only = true;
    assert_net(&table, "6A5 T T", -1);
    assert_net(&table, "8T8 3T T A", -1);
    assert_net(&table, "TA2 T T", -1);
    assert_net(&table, "TA2 T 9", -2);
    assert_net(&table, "8T8 7T 7T A", -1);
    assert_told(&table, "T62 T", "Round 2, from card 5\n");
}

TEST(es10_surrenders_before_the_peek_and_never_to_an_ace)
{
    for (int peeks = 0; peeks < 2; peeks++) {
        two_rounds(peeks);
        table.rules.surrender = EARLY_BUT_FOR_ACE;
        assert_net(&table, "TT6A", -0.5);
        assert_net(&table, "T96T", -0.5);
        assert_told(&table, "TA69", "10 6, hits");
    }
}

TEST(a_charlie_wins_at_once_but_not_against_a_natural)
{
    two_rounds(true);
    table.rules.charlie = 5;
    assert_net(&table, "2T3T 2 2 4", 1);
    assert_net(&table, "2T3T 2 6 T", -1);
    assert_told(&table, "2632 2 2 4", "(13), a Charlie\n    Dealer: 6 2, has no hand");
    assert_net(&table, "8T8T 2 3 2 A T", 0);
    table.rules.peeks = false;
    assert_net(&table, "2T3 2 2 4 A", -1);
    assert_net(&table, "2T3 2 2 4 T", 1);
}

TEST(a_dealers_22_pushes_and_a_double_may_make_a_charlie)
{
    two_rounds(true);
    table.rules.pushes_22 = true;
    assert_net(&table, "T2TT T", 0);
    assert_told(&table, "T2TT T", "hits 10 (22), pushes\n");
    table.rules.doubling = DOUBLE_ANY_CARDS;
    table.rules.charlie = 4;
    set_row(&table, HARD, 11, DOUBLE_OR_HIT);
    assert_net(&table, "2T3T 6 2", 2);
    assert_told(&table, "2T3T 6 2", "doubles 2 (13), a Charlie\n");
}

TEST(burnt_cards_count_towards_the_cut)
{
    two_rounds(true);
    table.rules.burn = 8;
    assert_net(&table, "22222222 ATT9", 1.5);
    assert_int_equal(play_stacked(&table, "22222222 ATT9")->played.rounds, 1);
}

static void study_a_counter(void)
{
    two_rounds(true);
    table.rules.decks = 1;
    table.has_count = table.has_studied = true;
    assert_true(rf_parse_tags("hi-lo", table.system.tag, NULL));
    rf_prepare_count(&table.system, &table.rules);
}

TEST(a_back_counter_stays_in_once_the_count_has_reached_its_mark)
{
    study_a_counter();
    table.rules.cut = 16;
    table.studied.enters_from = count_bucket(&table.system, 2);
    const struct reference_rounds *played = &play_stacked(&table, "4555 8 7 TTTT TTTT")->played;
    assert_true(played->round[0].is_watched);
    assert_false(played->round[1].is_watched || played->round[2].is_watched);
    assert_true(played->round[2].count < 2);
    assert_told(&table, "4555 8 7", "Player 1 watches, and a stand-in plays");
}

TEST(a_counter_leaves_at_its_mark_and_not_above)
{
    study_a_counter();
    table.studied.leaves_below = count_bucket(&table.system, -5) + 1;
    assert_told(&table, "TTTT", "count -5\n    Player 1 leaves for a fresh shoe\n");
    table.studied.leaves_below--;
    assert_false(play_stacked(&table, "TTTT 9999 9999")->played.has_left);
}

TEST(several_hands_take_adjoining_places_and_face_one_dealer)
{
    study_a_counter();
    table.rules.players = 3;
    table.rules.cut = 1;
    table.others[0] = table.others[1] = table.chart;
    table.studied.seat = 1;
    table.studied.more_hands[count_bucket(&table.system, 0)] = 1;
    assert_told(
        &table, "TTT9 T 7A99 8",
        "Player 1: 10 7, stands\n    Player 2: 10 A, a natural\n    Player 2: 10 9, stands\n"
        "    Player 3: 9 9, stands\n    Dealer: 10 8, stands\n    Net: -1 +1.5 +1 +0\n"
        "  Net over the shoe, for player 2: +2.5\n");
}
