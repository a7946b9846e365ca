/* Reading charts as people keep them. */
#include "hands/chart_sense.h"
#include "hands/read_chart.h"
#include "support/test.h"

#define HITS ",H,H,H,H,H,H,H,H,H,H\n"
#define STANDS ",S,S,S,S,S,S,S,S,S,S\n"
#define STIFF ",S,S,S,S,S,H,H,H,H,H\n"

static struct chart read_chart(const char *text)
{
    struct chart chart;
    riffle_error error;
    if (!rf_read_chart(text, strlen(text), &chart, NULL, &error))
        fail_msg("%s\n%d:%d: %s", text, (int)error.line, (int)error.column, error.message);
    return chart;
}

static void assert_row(const char *text, enum hand_kind kind, int total, const char *wanted)
{
    struct chart chart = read_chart(text);
    char line[CHART_LINE_SIZE];
    rf_chart_line(&chart, (struct chart_row){kind, total}, line);
    assert_string_equal(line, wanted);
}

static void assert_refusal(const char *text, uint64_t line, uint64_t column, const char *cause)
{
    struct chart chart;
    riffle_error error;
    assert_false(rf_read_chart(text, strlen(text), &chart, NULL, &error));
    assert_contains(error.message, cause);
    assert_int_equal(error.line, line);
    assert_int_equal(error.column, column);
}

TEST(separators_titles_headers_comments_and_case_make_no_difference)
{
    static const char *const TEXTS[] = {
        "16,S,S,S,S,Dh,H,H,Rh,Rs,Ds",
        "\xEF\xBB\xBF"
        "6 decks, S17\r\n\r\nhand;2;3;4;5;6;7;8;9;10;A\r\n;;;\r\nH16;s;s;s;s;dh;h;h;rh;rs;ds;;\r\n",
        "\t2\t3\t4\t5\t6\t7\t8\t9\tT\t11\nhard 16\tS\tS\tS\tS\tD\t\tH\tH\tR\tUs\tB # mine, "
        "really\n",
        "# by me\n#    A  T  9  8  7  6  5  4  3  2\nh16  b  rs x  h  h  d  s  s  s  s  \n",
        "\"Dealer's "
        "card\",1,2,3,4,5,6,7,8,9,10,J,Q,K\n\"16\",\"DS\",stand,Stand,S,S,double,hit,H,surrender,"
        "Rs,Rs,Rs,Rs\n",
        "H17 no surrender\nDecks: 1 2 4 6 8\n# A T 9 8 7 6 5 4 3 2 "
        "(dealer)\n|16|Ds|Rs|Rh|H|H|Dh|S|S|S|S|",
        "2 3 4 5 6 7 8 9 10 A\n16, S, S, S, S, D/H, H, H, Sr, R/S, D/S\n",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_row(TEXTS[i], HARD, 16, "H16,S,S,S,S,Dh,H,H,Rh,Rs,Ds");
}

static const struct {
    const char *label;
    enum hand_kind kind;
    int first, last;
} LABELS[] = {
    {"11", HARD, 11, 11},
    {"13-16", HARD, 13, 16},
    {"13 - 16", HARD, 13, 16},
    {"13- 16", HARD, 13, 16},
    {"17+", HARD, 17, 21},
    {"10 to 12", HARD, 10, 12},
    {"9 and 10", HARD, 9, 10},
    {"5-8", HARD, 5, 8},
    {"S18", SOFT, 18, 18},
    {"soft 18", SOFT, 18, 18},
    {"A7", SOFT, 18, 18},
    {"A,7", SOFT, 18, 18},
    {"\"A,7\"", SOFT, 18, 18},
    {"a-7", SOFT, 18, 18},
    {"A2-A6", SOFT, 13, 17},
    {"A,8+", SOFT, 19, 21},
    {"S13-14", SOFT, 13, 14},
    {"A10", SOFT, 21, 21},
    {"P8", PAIR, 8, 8},
    {"88", PAIR, 8, 8},
    {"8,8", PAIR, 8, 8},
    {"22", PAIR, 2, 2},
    {"TT", PAIR, 10, 10},
    {"10,10", PAIR, 10, 10},
    {"AA", PAIR, 11, 11},
    {"A,A", PAIR, 11, 11},
    {"pA", PAIR, 11, 11},
    {"Soft totals\n18", SOFT, 18, 18},
    {"# Soft totals:\n18", SOFT, 18, 18},
    {"9-11", HARD, 9, 11},
    {"11-12", HARD, 11, 12},
    {"8 or less", HARD, 4, 8},
    {"<9", HARD, 4, 8},
    {"> 16", HARD, 17, 21},
    {"<=7", HARD, 4, 7},
    {"18 and up", HARD, 18, 21},
    {"13 to 15", HARD, 13, 15},
    {"12.0", HARD, 12, 12},
    {"14H", HARD, 14, 14},
    {"15s", SOFT, 15, 15},
    {"A+9", SOFT, 20, 20},
    {"7,A", SOFT, 18, 18},
    {"Ace-4 (15)", SOFT, 15, 15},
    {"A,2 and A,3", SOFT, 13, 14},
    {"soft,A5", SOFT, 16, 16},
    {"19,soft", SOFT, 19, 19},
    {"## Soft hands (the ace is 11)\n18", SOFT, 18, 18},
    {"[soft]\n18", SOFT, 18, 18},
    {"Soft totals, with an ace as 11\n,2,3,4,5,6,7,8,9,10,A\n18", SOFT, 18, 18},
    {"<SoftTotals>\n18", SOFT, 18, 18},
    {"2. Soft hands\n18", SOFT, 18, 18},
    {"Table 3: Pair splitting\n8", PAIR, 8, 8},
    {"soft,S18", SOFT, 18, 18},
    {"splitA", PAIR, 11, 11},
    {"split,\"8,8\"", PAIR, 8, 8},
    {"Split 8s", PAIR, 8, 8},
    {"\"(8,8)\"", PAIR, 8, 8},
    {"Pairs\n16", PAIR, 8, 8},
    {"13−16", HARD, 13, 16},
    {"type,hand,2,3,4,5,6,7,8,9,10,A\nS,18", SOFT, 18, 18},
    {"table,hand,2,3,4,5,6,7,8,9,10,A\nsoft_totals,18", SOFT, 18, 18},
    {"total,soft,2,3,4,5,6,7,8,9,10,A\n18,0", HARD, 18, 18},
    {"Soft,17" HITS ",18", SOFT, 18, 18},
    {"P9-A", PAIR, 9, 11},
    {"Pairs\n9-A", PAIR, 9, 11},
    {"1111", PAIR, 11, 11},
    {"Aces", PAIR, 11, 11},
    {"pair of 9s", PAIR, 9, 9},
    {"2,2 / 3,3", PAIR, 2, 3},
    {"16-13", HARD, 13, 16},
    {"Soft/Dealer,2,3,4,5,6,7,8,9,10,A\n18", SOFT, 18, 18},
    {"Pairs,2,3,4,5,6,7,8,9,10,A\n8", PAIR, 8, 8},
};

TEST(every_spelling_of_a_hand_names_its_row)
{
    for (int i = 0; i < COUNT_OF(LABELS); i++) {
        char text[256];
        snprintf(text, sizeof text, "%s%s,Ds,H,H,H,H,H,H,H,H,H\n",
                 LABELS[i].kind == HARD ? "" : "H16" STIFF, LABELS[i].label);
        struct chart chart = read_chart(text);
        for (int kind = HARD; kind < HAND_KINDS; kind++)
            for (int total = 0; total <= BEST_TOTAL; total++)
                if ((chart.play[kind][total][2] == DOUBLE_OR_STAND) !=
                    (kind == (int)LABELS[i].kind && total >= LABELS[i].first &&
                     total <= LABELS[i].last))
                    fail_msg("%s was misread", LABELS[i].label);
    }
}

TEST(layouts_found_in_the_wild_are_read)
{
    static const char *const TEXTS[] = {
        "**Hard**\n\n| | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | A |\n|:-|-|-|\n"
        "| **Hard 9** | H | **Dh** | D | DD | `D` | H | H | H | H | Rh |\n\n"
        "H = hit, S = stand, D = double, P = split\nTaken from a card, for 6 decks.",
        "total,Ace,Two,Three,Four,Five,Six,Seven,Eight,Nine,Ten,type\n9,Surrender or "
        "hit,hit,double "
        "down,Double Down/Hit,double if allowed otherwise hit,D / H,hit,hit,hit,hit,hard",
        "2-3" STANDS "4-8" HITS "9,H,D,D,D,D,H,H,H,H,Sur",
        "total,kind,up,play\n9,hard,2,H\n9,hard,3,D\n9,hard,4,D\n9,hard,5,D\n9,hard,6,D\n"
        "9,hard,7,H\n9,hard,8,H\n9,hard,9,H\n9,hard,10,H\n9,hard,11,R",
        "dealer_card,hand,action\n2,9,H\n3,9,D\n4,9,D\n5,9,D\n6,9,D\n7,9,H\n8,9,H\n9,9,H\nT,9,H\n"
        "A,9,R"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_row(TEXTS[i], HARD, 9, "H9,H,Dh,Dh,Dh,Dh,H,H,H,H,Rh");
}

TEST(a_split_that_needs_doubling_falls_back_on_the_pairs_total)
{
    assert_row("66,Y/N,Y/N,Yn,Y,Y,N,N,N,N,N\n12,H,D,S,S,S,H,H,H,H,H", PAIR, 6,
               "P6,Ph,Pd,Ps,P,P,N,N,N,N,N");
}

TEST(the_full_action_codes_are_kept)
{
    assert_row("16" STIFF "88,P,SP,Y,N,Ph,Pd,Ps,Rp,split,D", PAIR, 8,
               "P8,P,P,P,N,Ph,Pd,Ps,Rp,P,Dh");
}

TEST(actions_may_be_run_together)
{
    assert_row("16" STIFF "88,Usp,DbS,SurrenderOrHit,D-H,double_stand,D(S),QH,H/P,no split,-", PAIR,
               8, "P8,Rp,Ds,Rh,Dh,Ds,Ds,Ph,Ph,N,N");
    assert_row("16" STIFF "88,P,P,P,P,P,P,P,P,P,Up", PAIR, 8, "P8,P,P,P,P,P,P,P,P,P,Rp");
}

static void assert_same(const char *text, const char *clean)
{
    const struct chart chart = read_chart(text), wanted = read_chart(clean);
    if (memcmp(&chart, &wanted, sizeof chart) != 0)
        fail_msg("%s\nwas misread", text);
}

TEST(a_row_may_be_said_in_words)
{
    assert_same("5-11,hit\n12-16" STIFF "17+ always stand\n33" HITS "4,4,never split\n"
                "5,5,treat as hard 10 (never split),,,,,,,,,\n66,always split\nSplit aces too",
                "12-16" STIFF "33" HITS "44,N,N,N,N,N,N,N,N,N,N\n66,P,P,P,P,P,P,P,P,P,P");
}

TEST(aces_may_be_both_a_soft_hand_and_a_pair)
{
    assert_same("16" STIFF "Soft\nA,A" STIFF "Pairs\nA,A" HITS, "16" STIFF "S12" STIFF "AA" HITS);
}

/* A header, then a line for each up card from each form: with the first play up to 6. */
static void assert_same_by_up_card(const char *header, const char *const forms[][2], int count,
                                   const char *clean)
{
    char text[4096], *end = stpcpy(text, header);
    for (int i = 0; i < count * TEN; i++) {
        const int up = up_card_of_column(i % TEN);
        for (const char *at = forms[i / TEN][up == ACE || up > 6]; *at; at++)
            end = stpcpy(end, *at == '@' ? UP_CARD_NAMES[up] : (char[]){*at, '\0'});
    }
    assert_same(text, clean);
}

#define CLEAN "16" STIFF "S18" STIFF "88,P,P,P,P,P,H,H,H,H,H"

TEST(a_table_may_be_transposed)
{
    assert_same_by_up_card("Dealer's card,16,\"A,7\",pair of 8s\n",
                           (const char *const[][2]){{"@,S,S,P\n", "vs @,H,H,H\n"}}, 1, CLEAN);
    assert_same_by_up_card(
        " 2 3 4 5 6 7 8 9 10 11 12 13\n",
        (const char *const[][2]){{"@ H H H H H H H H H H H S\n", "@ H H H H H H H H H H H H\n"}}, 1,
        "13" STIFF);
}

TEST(a_list_may_flag_soft_hands_and_pairs)
{
    assert_same_by_up_card("playerSum,dealerShowing,usableAce,isPair,bestAction\n",
                           (const char *const[][2]){{"16,@,0,0,S\n", "16,@,False,no,H\n"},
                                                    {"18,@,1,0,S\n", "18,@,TRUE,,H\n"},
                                                    {"16,@,0,1,P\n", "16,@,n,y,H\n"}},
                           3, CLEAN);
    assert_same_by_up_card("score,dealer_score,hard,decision\n",
                           (const char *const[][2]){{"16,@,TRUE,stand\n", "16,@,TRUE,hit\n"},
                                                    {"18,@,FALSE,stand\n", "18,@,FALSE,hit\n"}},
                           2, "16" STIFF "S18" STIFF);
    assert_same_by_up_card("hand_type,value,dealer,action\n",
                           (const char *const[][2]){{"hard,16,@,S\n", "H,16,@,H\n"},
                                                    {"Soft totals,18,@,S\n", "S,18,@,H\n"},
                                                    {"split,8,@,split\n", "P,8,@,H\n"}},
                           3, CLEAN);
}

TEST(a_list_may_give_a_hand_as_its_two_cards)
{
    assert_same_by_up_card("player_card1,player_card2,dealer_card,action\n",
                           (const char *const[][2]){{"10,6,@,S\n", "7,9,@,H\n"},
                                                    {"A,7,@,S\n", "7,11,@,H\n"},
                                                    {"8,8,@,P\n", "8,8,@,H\n"}},
                           3, CLEAN);
}

TEST(a_file_of_another_format_is_named)
{
    assert_refusal("PK\3\4\x14", 0, 0, "a workbook");
    assert_refusal("\xD0\xCF\x11\xE0", 0, 0, "save the sheet as CSV");
    assert_refusal("%PDF-1.7", 0, 0, "a PDF");
    assert_refusal("\n{\n \"hard\": {", 0, 0, "it is JSON");
    assert_refusal("[[\"H\", \"S\"]]", 0, 0, "it is JSON");
    assert_refusal("<TABLE><tr>", 0, 0, "it is HTML");
}

/* The cause for which a chart that can be read is refused, or "". */
static const char *nonsense_in(const char *text)
{
    static riffle_error error;
    struct chart_draft draft;
    const struct chart_file file = {{text, text + strlen(text)}, HAND_KINDS};
    assert_true(rf_read_chart_files(&file, 1, &draft, NULL));
    return rf_check_chart_sense(&draft, &error) ? "" : error.message;
}

TEST(columns_in_an_unstated_order_must_make_sense)
{
#define ACE_FIRST "12,H,H,H,S,S,S,H,H,H,H\n13-16,H,S,S,S,S,S,H,H,H,H\n"
    assert_contains(nonsense_in(ACE_FIRST), "head the table hand,A,2,3");
    assert_contains(nonsense_in("13-16,H,H,H,H,H,S,S,S,S,S"), "head the table hand,A,10,9");
    assert_contains(nonsense_in("13-16,H,H,H,H,S,S,S,S,S,H"), "head the table hand,10,9");
    assert_contains(nonsense_in(",1,2,3,4,5,6,7,8,9,10\n13-16" STIFF), "head the table hand,2,3");
    assert_string_equal(nonsense_in(",1,2,3,4,5,6,7,8,9,10\n" ACE_FIRST), "");
    assert_string_equal(nonsense_in(",2,3,4,5,6,7,8,9,10,A\n" ACE_FIRST), "");
    assert_string_equal(nonsense_in("13-16" STIFF), "");
    assert_string_equal(nonsense_in("13-16,S,H,S,H,S,H,S,H,S,H"), "");
}

TEST(a_soft_table_is_not_taken_for_a_hard_one)
{
#define SOFT_ROWS "13-17" HITS "18,S,S,S,S,S,S,S,H,H,H\n"
    assert_contains(nonsense_in(SOFT_ROWS), "looks like a soft table");
    assert_string_equal(nonsense_in("Hard totals\n" SOFT_ROWS), "");
    assert_string_equal(nonsense_in("11-12" HITS SOFT_ROWS), "");
    assert_string_equal(nonsense_in("13-17" HITS "18" STANDS), "");
}

TEST(a_bare_double_or_surrender_stands_from_hard_17_and_soft_18)
{
    const char *text = "16-17,D,R,U,X,Sr,H,H,H,H,H\nS17-18,D,R,U,X,Sr,H,H,H,H,H\n";
    assert_row(text, HARD, 16, "H16,Dh,Rh,Rh,Rh,Rh,H,H,H,H,H");
    assert_row(text, HARD, 17, "H17,Ds,Rs,Rs,Rs,Rs,H,H,H,H,H");
    assert_row(text, SOFT, 17, "S17,Dh,Rh,Rh,Rh,Rh,H,H,H,H,H");
    assert_row(text, SOFT, 18, "S18,Ds,Rs,Rs,Rs,Rs,H,H,H,H,H");
}

TEST(rows_left_out_at_either_end_take_the_obvious_play)
{
    struct chart chart = read_chart("14" HITS), wanted = rf_threshold_chart(15, 18);
    assert_memory_equal(&chart, &wanted, sizeof chart);
    bool has_assumed;
    const char *text = "12-16" STIFF "S13-18" HITS;
    assert_true(rf_read_chart(text, strlen(text), &chart, &has_assumed, NULL) && !has_assumed);
    assert_true(rf_read_chart(text, strlen("12-16" STIFF), &chart, &has_assumed, NULL) &&
                has_assumed);
}

TEST(what_could_be_misread_is_refused_with_its_position)
{
    assert_refusal("12" HITS "14" HITS, 1, 1, "no row for H13");
    assert_refusal("13-16" STIFF "\n16" STANDS, 3, 14,
                   "H16 against 7 is S here, but already H on line 1");
    assert_refusal("16" STIFF "s8" HITS, 2, 1, "'s8' is not a hand");
    assert_refusal("s8" HITS, 1, 1, "'s8' is not a hand");
    assert_refusal("16,S,S,Q,S,S,H,H,H,H,H", 1, 8, "'Q' is no play for H16 against 4");
    assert_refusal("16,S,P,S,S,S,H,H,H,H,H", 1, 6, "'P' is no play for H16");
    assert_refusal("16,S,S,S", 1, 1, "has 3 plays, but there are 10");
    assert_refusal("16,S,,S,S,S,H,H,H,H,H,H", 1, 7, "is empty");
    assert_refusal(",2,3,4,5,6,7,8,9,10\n16" STIFF, 1, 2, "no column for the up card A");
    assert_refusal(",As,2,3,4,5,6,7,8,9,Bild\n16" STIFF, 1, 21, "'Bild' is no up card");
    assert_refusal(",2,3,4,5,6,7,8,9,T,K,A\n16,S,S,S,S,S,H,H,H,H,S,H", 2, 22,
                   "against 10 is S here");
    assert_refusal("16" STIFF "my notes\n17" STANDS, 2, 1, "a comment starts with #");
    assert_refusal("hand,As,Zwei,Drei,Vier,Fuenf,Sechs,Sieben,Acht,Neun,Zehn\n16" STIFF, 1, 1,
                   "as long as a row");
    assert_refusal("12,Hi,Hi,St,St,St,Hi,Hi,Hi,Hi,Hi\n13" STIFF, 1, 1, "as long as a row");
    assert_refusal(",A,2,3,4,5,6,7,8,9,T\n# was 2,3,4,5,6,7,8,9,T,A\n16" STIFF, 2, 7,
                   "another order");
    assert_refusal("Hard (dealer A 2 3 4 5 6 7 8 9 10)\n16" STIFF, 1, 1, "nor a header");
    assert_refusal("hand,up,play\n1G,2,S", 2, 1, "'1G' is not a hand");
    assert_refusal("play,id,hand,up\nS,7,16,12", 2, 8, "'12' is no up card");
    assert_refusal("total,is_soft,up,play\n18,2,2,S", 2, 4, "neither yes nor no");
    assert_refusal("up,12,13,14\n2,H,S,S\n12,H,H,H", 3, 1, "'12' is no up card");
    assert_refusal("up,12,13,14\n2,H,S", 2, 1, "has 2 plays, but there are 3 hands");
    assert_refusal("up,12,13,14\n2,H,S,S", 2, 1, "H12 has no play against A");
    assert_refusal("16" STIFF "16" HITS, 2, 4, "head that 'Soft totals'");
    assert_refusal("Pairs\n16" HITS "7" HITS, 3, 1, "is not a hand");
    assert_refusal("9,1,2,2,2,2,1,1,1,1,1", 1, 3, "numbers for plays");
    assert_refusal("16,-.29,-.25,-.21,-.16,-.15,-.41,-.45,-.5,-.54,-.52", 1, 4,
                   "numbers for plays");
    assert_refusal("hand,up,play\n16,2,0", 2, 6, "numbers for plays");
    assert_refusal("16" STIFF "Late surrender\n,2,3,4,5,6,7,8,9,10,A\n16,,,,,,,,R,R,R", 2, 1,
                   "a table of surrenders");
    assert_refusal("S18" HITS, 0, 0, "give their folder");
    assert_refusal("8 or so" HITS, 1, 1, "'8 or so' is not a hand");
    assert_refusal("16" STIFF "A7 (17)" HITS, 2, 1, "'A7 (17)' is not a hand");
    assert_refusal("16" STIFF "A7,pair" HITS, 2, 1, "not of the kind");
    assert_refusal("16" STIFF "2,P,P,P,P,P,P,H,H,H,H", 2, 3, "'P' is no play for H2");
    assert_refusal("16" STIFF "AA,x1,x1,x1,x1,x1,x1,x1,x1,x1,x1", 2, 4, "'x1' is no play");
    assert_refusal("16" STIFF "S = split, P = pass", 2, 1, "another meaning");
    assert_refusal("play,hand,up\nS,16,2\nKey: S = split", 3, 6, "another meaning");
    assert_refusal("play,hand,up\nS,7,A,2", 2, 7, "more cells than the header");
    assert_refusal("16,D/,S,S,S,S,H,H,H,H,H", 1, 4, "'D/' is no play");
    assert_refusal("18 stand\n16" STIFF, 1, 1, "has 1 play");
    assert_refusal("16,2,S\n16,A,H", 1, 1, "H16 has no play against 3");
    assert_refusal("16,D*,S,S,S,S,H,H,H,H,H", 1, 4, "'D*' is no play");
    assert_refusal("Just a title\n", 0, 0, "no row for a hard total");
}

#define FEW_CHANGES ",-,-,-,-,-,-,-,-,S,-\n"

TEST(a_row_by_the_number_of_cards_holds_from_that_many_until_another_speaks)
{
    const struct chart chart =
        read_chart("H16/3+" FEW_CHANGES "13-16" STIFF "15-16/5+,H,-,-,-,-,-,-,-,H,-");
    const struct hand sixteen = {16, false};
    assert_int_equal(play_with_cards(&chart, sixteen, 2, TEN), HIT);
    assert_int_equal(play_with_cards(&chart, sixteen, 4, TEN), STAND);
    assert_int_equal(play_with_cards(&chart, sixteen, 12, TEN), HIT);
    assert_int_equal(play_with_cards(&chart, sixteen, 5, 3), STAND);
    assert_int_equal(play_with_cards(&chart, (struct hand){15, false}, 5, 2), HIT);
}

TEST(the_number_of_cards_may_be_spelt_in_several_ways)
{
    static const char *const ROWS[] = {"A7/4+" FEW_CHANGES,
                                       "S18 4+ cards" FEW_CHANGES,
                                       "soft 18 (4+)" FEW_CHANGES,
                                       "A,7 with 4 or more cards" FEW_CHANGES,
                                       "S18 (4 cards or more)" FEW_CHANGES,
                                       "S18 ≥4 cards" FEW_CHANGES,
                                       "Soft totals\n18 / 4+" FEW_CHANGES,
                                       "S18/4+ - - - - - - - - S -",
                                       "S18/4+,10,S",
                                       "up,S18/4+,S19/4+,S20/4+\n10,S,-,-"};
    const struct chart wanted = read_chart("16" STIFF "S18/4+" FEW_CHANGES);
    assert_int_equal(wanted.from_cards[4 - LEAST_CHART_CARDS][SOFT][18][TEN], STAND);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        char text[256];
        snprintf(text, sizeof text, "16" STIFF "%s", ROWS[i]);
        const struct chart chart = read_chart(text);
        assert_memory_equal(&chart, &wanted, sizeof chart);
    }
}

TEST(a_number_of_cards_that_no_row_can_have_is_refused)
{
    assert_refusal("16" STIFF "H16/2+" HITS, 2, 8, "from 3 to 9 cards upwards");
    assert_refusal("16" STIFF "H16/10+" FEW_CHANGES, 2, 9, "from 3 to 9 cards upwards");
    assert_refusal("16" STIFF "H16 4 cards" HITS, 2, 13, "write H16/4+ for four cards or more");
    assert_refusal("16" STIFF "P8/3+" HITS, 2, 7, "for a hard or soft total");
    assert_refusal("16" STIFF "H16/4" HITS, 2, 1, "17+ or H16/4+");
    assert_refusal("16" STIFF "H16/4+,P,H,H,H,H,H,H,H,H,H", 2, 8, "- to play as with fewer cards");
    assert_refusal("16" STIFF "H16/4+" HITS "H16/4+" STANDS, 3, 8, "but already H on line 2");
    assert_refusal("H16/4+" HITS, 0, 0, "no row for a hard total");
}

TEST(no_and_split_are_two_plays_at_the_end_of_a_row_that_spaces_part)
{
    assert_row("16" STIFF "4,4 P P P P P P P P No SP", PAIR, 4, "P4,P,P,P,P,P,P,P,P,N,P");
}
