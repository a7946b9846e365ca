/* Counts and index plays. */
#include "casino/indices/index_text.h"
#include "support/stacked.h"

static struct casino_table table;

static void counted(const char *system, int decks, const char *indices)
{
    usual_table(&table);
    table.rules.decks = decks;
    table.rules.cut = 0;
    table.has_count = true;
    table.has_indices = indices != NULL;
    assert_true(rf_parse_tags(system, table.system.tag, NULL));
    rf_prepare_count(&table.system, &table.rules);
    assert_true(!indices || rf_read_indices(indices, strlen(indices), &table.indices, NULL));
}

TEST(a_bet_is_chosen_before_its_cards_are_seen)
{
    counted("hi-lo", 1, NULL);
    table.rules.cut = 5;
    const struct reference_rounds *played = &play_stacked(&table, "TTTT 2222")->played;
    assert_int_equal(played->round[0].count, 0);
    assert_int_equal(played->round[1].count, -5);
}

TEST(the_hole_card_joins_the_count_only_when_the_round_ends)
{
    /* Three tens are seen: -3 over 49 cards floors to -4. The hole card would make it -3 or -5. */
    counted("hi-lo", 1, "20,10,hit,-3");
    assert_told(&table, "TTT5", "10 10, stands");
    counted("hi-lo", 1, "20,10,hit,-4");
    assert_told(&table, "TTTT", "10 10, hits");
    table.rules.cut = 6;
    assert_told(&table, "TTT5 7", "Round 2, from card 6; running count -2,");
}

TEST(the_cards_left_are_exactly_those_not_seen)
{
    /* The running count is 20, over 49 cards: 21.2. Over 50 it would floor to 20, and over 48 round
     * to 22. */
    counted("0,10,10,-10,-10,0,0,0,0,0", 1, "5,8,stand,21");
    assert_told(&table, "2839", "2 3, stands");
    counted("0,10,10,-10,-10,0,0,0,0,0", 1, "5,8,stand,22");
    table.system.rounding = ROUNDED;
    rf_prepare_count(&table.system, &table.rules);
    assert_told(&table, "2839", "2 3, hits");
}

TEST(a_negative_count_is_made_whole_in_the_way_that_was_asked)
{
    static const int WANTED[][4] = {{-1, -1, 0, 0},   {-2, -1, 0, -1},  {-4, -1, -1, -1},
                                    {-5, -2, -1, -1}, {-6, -2, -1, -2}, {6, 1, 1, 2}};
    counted("hi-lo", 6, NULL);
    for (int i = 0; i < COUNT_OF(WANTED); i++) {
        for (enum rounding how = FLOORED; how <= ROUNDED; how++) {
            table.system.rounding = how;
            struct exact_count exact = exact_count(&table.system, 2 * WANTED[i][0], 4 * PACK_SIZE);
            assert_int_equal(whole_count(&table.system, exact), WANTED[i][1 + how]);
            assert_true(count_reaches(exact, count_edge(&table.system, WANTED[i][1 + how])));
            assert_false(count_reaches(exact, count_edge(&table.system, WANTED[i][1 + how] + 1)));
        }
    }
}

TEST(an_index_applies_at_and_above_its_count_and_the_opposite_below)
{
    counted("hi-lo", 6, "16,10,stand,0\n12,4,stand,0\ninsurance,A,insure,0");
    assert_told(&table, "9T77", "9 7, hits");
    assert_told(&table, "7T57 4", "hits 4 (16), stands");
    table.chart = rf_threshold_chart(12, 12);
    assert_told(&table, "9T77", "9 7, hits");
    assert_net(&table, "5A4T", 0);
    assert_net(&table, "9A9T", -1);
}

TEST(surrender_is_asked_before_split_before_double_before_stand)
{
    static const char *const PLAYS[] = {"P5,6,surrender,-9", "P5,6,split,-9", "10,6,double,-9",
                                        "10,6,stand,-9"};
    static const char *const TOLD[] = {"5 5, surrenders", "5 5, splits", "5 5, doubles",
                                       "5 5, stands"};
    counted("hi-lo", 6, PLAYS[3]);
    table.rules.surrender = LATE_SURRENDER;
    for (int i = 3; i >= 0; i--) {
        assert_true(rf_read_indices(PLAYS[i], strlen(PLAYS[i]), &table.indices, NULL));
        assert_told(&table, "5657", TOLD[i]);
    }
}

TEST(an_unbalanced_count_runs_from_its_own_start)
{
    counted("ko", 6, NULL);
    table.rules.cut = 5;
    assert_told(&table, "T77T", "from card 1; running count -20, count -20");
    assert_told(&table, "T7TT", "from card 5; running count -22, count -22");
}

TEST(tags_are_read_as_people_type_them)
{
    static const char *const HALVES[] = {"Halves",
                                         "-1,0.5,1,1,1.5,1,.5,0,-0.5,-1",
                                         " -1 +0.5 1 1 1.50 1 0.5 0 -0.5 -1.0 ",
                                         "-1; 0.5; 1; 1; 1.5; 1; 0.5; 0; -0.5; -1",
                                         "−1,0.5,1,1,1.5,1,.5,0,–0.5,−1",
                                         "A=-1,2=.5,3=1,4=1,5=1.5,6=1,7=0.5,9=-0.5,T=-1",
                                         "10-A = −1; k=-1; 9=-.5; 2=.5 3–4=+1 five=1.5 6=1 7=.5"};
    static const char *const WRONG[] = {"",
                                        "hilo",
                                        "1,1,1,1,1,1,1,1,1",
                                        "1,1,1,1,1,1,1,1,1,1,1",
                                        "-1;0,5;1;1;1,5;1;0,5;0;-0,5;-1",
                                        "0.3,0,0,0,0,0,0,0,0,0",
                                        "11,0,0,0,0,0,0,0,0,0",
                                        "A=-1,5",
                                        "T=-1,K=-2",
                                        "6-2=1",
                                        "X=1",
                                        "5=0,5",
                                        "A=11"};
    int tag[TEN + 1];
    for (int i = 0; i < COUNT_OF(HALVES); i++) {
        assert_true(rf_parse_tags(HALVES[i], tag, NULL));
        assert_string_equal(rf_count_name(tag).text, "halves");
    }
    for (int i = 0; i < COUNT_OF(WRONG); i++)
        assert_false(rf_parse_tags(WRONG[i], tag, NULL));
}

TEST(indices_are_read_as_people_save_them)
{
    static const char *const SAME[] = {
        "\xEF\xBB\xBFMy "
        "plays\r\n\r\nHand;Up;Action_at_or_above;Index\r\n\"H16\";T;STAND;+0\r\n;;;\r\nP10;5;split;"
        "5.0\r\nA7;A;hit;−1\r\n",
        "6 decks, double after split, "
        "S17\nHard\n16,10,stand,0\nPairs\nTT,5,split,5\nSoft:\nA7,A,hit,-1",
        INDICES_HEADER "\r16,10,stand,0\rTT,5,split,5\r\rS18,A,hit,-1",
        "# a comment\nhard 16\t10\ts\t0\n10,10\t5\tp\t5\nsoft 18\t11\th\t-1"};
    counted("hi-lo", 6, INDICES_HEADER "\n16,10,stand,0\nTT,5,split,5\nS18,A,hit,-1\n");
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        struct indices read = {0};
        riffle_error error = {0};
        rf_read_indices(SAME[i], strlen(SAME[i]), &read, &error);
        assert_string_equal(error.message, "");
        assert_memory_equal(read.at, table.indices.at, sizeof read.at);
    }
}

static void assert_plays(const char *text, const char *wanted)
{
    struct indices read = {0};
    riffle_error error = {0};
    counted("hi-lo", 6, wanted);
    if (!rf_read_indices(text, strlen(text), &read, &error) ||
        memcmp(read.at, table.indices.at, sizeof read.at) != 0)
        fail_msg("%s\nwas not read as %s: %s", text, wanted, error.message);
}

TEST(an_action_is_taken_on_the_side_that_its_header_or_its_cell_says)
{
    static const char *const SAME[] = {"hand,up,action_below,index\n14,2,hit,-4",
                                       "Hand;Dealer;Play at or below;TC\n14;2;hit;-5",
                                       "Player,Upcard,Deviation,Index\n14,2,Hit,-4",
                                       "Hand,Up,Index,Below,At or above\n14,2,-4,H,S",
                                       "hand,up,action,when,index\n14,2,hit,<,-4",
                                       "14,2,hit,< −4",
                                       "14 2 hit TC<=-5",
                                       "14 vs 2: hit at -5 or lower",
                                       "14v2,stand,>-5",
                                       "14,2,stand,-4+"};
    for (int i = 0; i < COUNT_OF(SAME); i++)
        assert_plays(SAME[i], "14,2,stand,-4");
}

TEST(the_usual_play_tells_which_question_an_index_answers)
{
    assert_plays("Play,Basic,Deviation,Index\n9 vs 3,Double,Hit,-1\nA8 vs 6,Double,Stand,0\n"
                 "10,10 vs 4,Stand,Split,6",
                 "9,3,double,-1\nS19,6,double,0\nTT,4,split,6");
}

TEST(columns_may_be_added_and_reordered)
{
    static const char *const SAME[] = {
        ("## Mine\n| # | Play | Index | Action |\n|--:|---|---|---|\n"
         "| 1 | Insurance | **+2** | Take insurance |\n"
         "| 2 | A,8 vs 5 | 1 or more | Double down (else stand) |\n\nFor 2 decks."),
        "hand,hard,up,action,index\ninsurance,,A,insure,2\n19,FALSE,5,double,1",
        "type,hand,up,action,index\n,insurance,A,insure,2\nS,19,5,double,1",
        "kind,hand,up,action,index\n,insurance,A,insure,2\nsoft,S19,5,double,1",
        "Hand;Index;Deviation (from this index)\nInsurance;2;take\nA8 vs 5;1;double",
        "Hand,Up,Play if TC >= index,Index\ninsurance,A,insure,2\nA8,5,double,1",
        "index,up,hand,action\n2,A,insurance,insure\n1,5,A8,double",
        "tc,dealer,total,type,action,notes\n2,A,insurance,,insure,\n1,5,19,soft,D,\"rare, 3%\"",
        ("# partial: stopped at 10 of 20 shoes, so an index or a play may be missing\n"
         "Insurance at +2\nsoft 19 v 5 double 1")};
    for (int i = 0; i < COUNT_OF(SAME); i++)
        assert_plays(SAME[i], "insurance,A,insure,2\nS19,5,double,1");
}

TEST(a_range_of_hands_leaves_out_21)
{
    struct indices read = {0};
    counted("hi-lo", 6, "19,6,hit,9\n20,6,hit,9\nS20,6,double,5");
    const char *text = "19+,6,hit,9\nS20-21,6,double,5";
    assert_true(rf_read_indices(text, strlen(text), &read, NULL));
    assert_memory_equal(read.at, table.indices.at, sizeof read.at);
}

TEST(wrong_indices_are_refused_with_the_cause)
{
    static const char *const WRONG[][2] = {
        {"", "no index play"},
        {"16,10,stand,0.5", "is no index"},
        {"16,10,stand,0\n16,T,stand,1", "disagrees with the earlier play H16,10,stand,0"},
        {"16,10,split,0", "only a pair"},
        {"16 10 stand 0\nS11 2 double 2 or lower", "not a hand"},
        {"16 10 stand 0\npair 9 Ace double +", "more than a play needs"},
        {"16 10 stand 0\n5 + 5 2 wait 3 or more", "is no action"},
        {"16,10,stand,0\nH11,12,don't double,3 or lower", "no up card"},
        {"action,up,index,hand\nstand,10,0,16\nsplit,9,-1000,A + A", "no index"},
        {"16,10,stand,0\n15,12,stand,0", "no up card"},
        {"Soft totals\n19,6,double,1", "write H or S before it"},
        {"16,10,stand,0\n# Pairs\n10,6,double,1", "write H or P before it"},
        {"Take insurance from +3\n12,2,stand,3", "if this line is a title"},
        {"H1G,10,stand,TCO0\n12,2,stand,3", "is no index"},
        {"H1G,10,stand,TC0\n12,2,stand,3", "'H1G' is not a hand"},
        {"Seguro,TC +3,si\n12,2,stand,3", "if this line is a title"},
        {"16,10,stand (rarely),0", "more than a play needs"},
        {"16 vs 10\n12,2,stand,3", "this has no index"},
        {"Sixteen,+4,Stand,ten\n12,2,stand,3", "if this line is a title"},
        {"12,2,stand,3\n1G,10,stnad,0", "no action"},
        {"Hand,Up,Action,Index S17,Index H17\n", "has the same job"},
        {"Hand Soft Up Action Index\n", "column of yes and no"},
        {"Hand,Soft,Up,Action,Index\n19,maybe,5,double,1", "neither yes nor no"},
        {"Hand,Pair,Up,Action,Index\n10,yes,5,split,5", "a pair's card or its total"},
        {"16,10,0,stand", "need a header"},
        {"PK\3\4", "a workbook"},
        {"|Play|Index|\n|12 vs 2|3|", "this has no action"},
        {"{\"game\": \"casino\"}", "it is JSON"},
        {"16,10,stnad,0", "no action"},
        {"insurance,10,insure,3", "insurance is written as"},
        {"16,10,stand,>0 or less", "both above and below"}};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        riffle_error error;
        assert_false(
            rf_read_indices(WRONG[i][0], strlen(WRONG[i][0]), &(struct indices){0}, &error));
        assert_contains(error.message, WRONG[i][1]);
    }
}

TEST(burnt_cards_are_not_counted_and_are_among_those_left)
{
    /* Three fives over 49 cards make 3. Over the 39 that are still to be dealt they would make 4.
     */
    counted("hi-lo", 1, "10,5,stand,4");
    table.rules.burn = 10;
    rf_prepare_count(&table.system, &table.rules);
    assert_told(&table, "TTTTTTTTTT 5557", "from card 11; running count +0, count +0");
    assert_told(&table, "TTTTTTTTTT 5557", "5 5, hits");
}

TEST(a_side_count_moves_the_bet_by_the_spare_aces_and_no_play)
{
    /* With 4 aces among 48 cards, 4/13 of one is spare; with none, 48/13 are lacking. */
    counted("hi-opt-2", 1, NULL);
    table.system.has_side_count = true;
    table.rules.cut = 5;
    rf_prepare_count(&table.system, &table.rules);
    assert_told(&table, "9999", "running count +0, count +0, for betting +0");
    assert_told(&table, "AA9A A9", "from card 1; running count +0, count +0, for betting +0");
    table.chart = rf_threshold_chart(12, 12);
    table.rules.cut = 6;
    assert_int_equal(play_stacked(&table, "AAAA 9")->played.round[1].count, -8);
    assert_told(&table, "AAAA 9", "from card 6; running count +0, count +0, for betting -8");
}

TEST(a_quarter_of_a_deck_is_thirteen_cards)
{
    counted("hi-lo", 1, NULL);
    table.system.card_step = 13;
    rf_prepare_count(&table.system, &table.rules);
    assert_int_equal(whole_count(&table.system, exact_count(&table.system, 2 * 3, 19)), 12);
    assert_int_equal(whole_count(&table.system, exact_count(&table.system, 2 * 3, 20)), 6);
}

TEST(a_true_count_is_for_each_deck_of_the_shoes_make_up)
{
    /* Hi-Lo has four tens too few to be balanced in a Spanish deck, and is used as it runs. */
    static struct count_system system = {.card_step = 1};
    const struct casino_rules rules = {.decks = 6, .has_spanish_decks = true};
    assert_true(rf_parse_tags("hi-lo", system.tag, NULL));
    rf_prepare_count(&system, &rules);
    assert_int_equal(system.start, 2 * -20);
    assert_int_equal(whole_count(&system, exact_count(&system, 2 * 49, 100)), 49);

    /* Two decks of 48 are left. */
    assert_true(rf_parse_tags("4-6=1,T=-1", system.tag, NULL));
    system.has_side_count = true;
    rf_prepare_count(&system, &rules);
    assert_int_equal(whole_count(&system, exact_count(&system, 2 * 24, 96)), 12);
    assert_int_equal(system.bucketing[96].usual_aces, 2 * 8);
    assert_false(system.bucketing[96].has_part);
}
