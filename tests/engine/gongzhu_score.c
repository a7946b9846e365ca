/* What Gongzhu piles score, and what the scorer accepts, refuses and prints. */
#include "gongzhu/score/pile.h"
#include "reference/judges/samples.h"
#include "support/test.h"

#define EVERY_HEART "H1 H2 H3 H4 H5 H6 H7 H8 H9 H10 H11 H12 H13"
#define NOBODY "0\n0\n0\n"
#define END "0\n0\n0\n0\n"
#define DEAL "3 S12 H2 H1\n5 D11 H3 H4 H5 H13\n4 C10 H6 H7 H11\n4 H8 H9 H10 H12\n"
#define RESULT "-152 +48 -66 -57\n"

#define ACCEPTS(text, results) judge(PLAIN, text, (struct verdict){results, 0, 0, NULL})
#define REFUSES(options, text, ...) judge(options, text, (struct verdict){__VA_ARGS__})

static const riffle_score_options PLAIN = {0}, STRICT = {.strict = true};
static const char *const SCORINGS[] = {"p1148", "common", "scrofazero"};

static void judge(riffle_score_options options, const char *text, struct verdict verdict)
{
    assert_verdict(riffle_gongzhu_scorer_new, options, text, strlen(text), verdict);
}

TEST(all_65536_piles_score_as_the_reference_says)
{
    static riffle_pile piles[UINT16_MAX + 1];
    static int16_t scores[UINT16_MAX + 1];
    for (int mask = 0; mask <= UINT16_MAX; mask++)
        piles[mask] = (riffle_pile)mask;
    for (int scoring = 0; scoring < COUNT_OF(SCORINGS); scoring++) {
        FOR_EACH_KERNEL (kernel) {
            memset(scores, 0x7F, sizeof scores);
            /* In runs of every length from 0, since the last lanes take another path. */
            for (size_t done = 0, run = 0; done < COUNT_OF(piles); done += run++) {
                run = run < COUNT_OF(piles) - done ? run : COUNT_OF(piles) - done;
                KERNEL_PICK(kernel, rf_score_piles)
                (&piles[done], run, (riffle_scoring)scoring, &scores[done]);
            }
            for (int mask = 0; mask <= UINT16_MAX; mask++)
                assert_int_equal(scores[mask],
                                 riffle_pile_score(piles[mask], (riffle_scoring)scoring));
        }
        static int16_t at_once[UINT16_MAX + 1];
        riffle_pile_scores(piles, COUNT_OF(piles), (riffle_scoring)scoring, at_once);
        assert_memory_equal(at_once, scores, sizeof scores);
        for (int mask = 0; mask <= UINT16_MAX; mask++) {
            struct reference_card pile[16];
            int size = 0;
            for (int bit = 0; bit < 16; bit++)
                if (mask >> bit & 1)
                    pile[size++] = card_of_bit(bit);
            assert_int_equal(riffle_pile_score((riffle_pile)mask, (riffle_scoring)scoring),
                             reference_pile(pile, size, SCORINGS[scoring]));
        }
    }
}

SLOW_TEST(all_65536_piles_are_read_and_printed_as_the_reference_does)
{
    struct capture text, wanted;
    open_capture(&text);
    for (unsigned mask = 1; mask <= UINT16_MAX; mask += 2) {
        for (unsigned seat = 0; seat < 4; seat++) {
            unsigned turn = (seat + mask / 2) % 4;
            unsigned pile = turn == 0 ? mask : turn == 1 ? ~mask & UINT16_MAX : 0;
            fprintf(text.stream, "%d", __builtin_popcount(pile));
            for (int bit = 0; bit < 16; bit++)
                if (pile >> bit & 1)
                    fprintf(text.stream, " %c%d", card_of_bit(bit).suit, card_of_bit(bit).number);
            fputc('\n', text.stream);
        }
    }
    close_capture(&text);
    open_capture(&wanted);
    struct reference_reading reading = {text.bytes, text.size, .results = wanted.stream};
    assert_int_equal(reference_gongzhu_text(&reading), 0);
    judge(PLAIN, text.bytes, (struct verdict){.results = close_capture(&wanted)});
    free(text.bytes);
    free(wanted.bytes);
}

TEST(the_doubler_is_50_only_when_alone)
{
    ACCEPTS("1 C10\n" NOBODY END, "+50 0 0 0\n");
    ACCEPTS("3 C10 S12 D11\n" NOBODY END, "0 0 0 0\n");
    judge((riffle_score_options){.scoring = "common"}, "2 C10 H2\n" NOBODY END,
          (struct verdict){.results = "0 0 0 0\n"});
}

TEST(all_hearts_score_with_the_pig_the_sheep_and_the_doubler)
{
    ACCEPTS("13 " EVERY_HEART "\n" NOBODY "14 " EVERY_HEART " S12\n" NOBODY "14 " EVERY_HEART
            " D11\n" NOBODY "15 " EVERY_HEART " S12 D11\n" NOBODY END,
            "+200 0 0 0\n+100 0 0 0\n+300 0 0 0\n+500 0 0 0\n");
    ACCEPTS("14 C10 " EVERY_HEART "\n" NOBODY "15 C10 " EVERY_HEART " S12\n" NOBODY
            "15 C10 " EVERY_HEART " D11\n" NOBODY "16 C10 " EVERY_HEART " S12 D11\n" NOBODY END,
            "+400 0 0 0\n+200 0 0 0\n+600 0 0 0\n+1000 0 0 0\n");
}

TEST(the_other_scorings_differ_in_small_hearts_and_in_slams)
{
    const char *text =
        DEAL "15 " EVERY_HEART " S12 D11\n" NOBODY "16 " EVERY_HEART " S12 D11 C10\n" NOBODY END;
    judge((riffle_score_options){.scoring = "common"}, text,
          (struct verdict){.results = "-150 +50 -80 -60\n+200 0 0 0\n+800 0 0 0\n"});
    judge((riffle_score_options){.scoring = "ScrofaZero"}, text,
          (struct verdict){.results = "-150 +50 -80 -60\n+200 0 0 0\n+400 0 0 0\n"});
}

TEST(files_as_people_save_them_score_as_clean_ones)
{
    ACCEPTS(DEAL END "text after the terminator\n", RESULT);
    ACCEPTS("\xEF\xBB\xBF"
            "3 sQ h2 hA\r\n\n 5\tDJ  H3 H4 H5 HK \n4 CT H6 H7 hj\r\n4 H8 H9 HT HQ\n\n0\n0\n0\n0",
            RESULT);
    ACCEPTS(DEAL, RESULT);
    ACCEPTS(END, "");
}

TEST(non_scoring_cards_count_in_the_line_and_are_worth_nothing)
{
    ACCEPTS("2 C10 S3\n1 D13\n0\n0\n" END, "+50 0 0 0\n");
    ACCEPTS("1 S3\n" NOBODY DEAL END, "0 0 0 0\n" RESULT);
}

TEST(strict_refuses_what_the_statement_does_not_allow)
{
    judge(STRICT, DEAL END, (struct verdict){.results = RESULT});
    REFUSES(STRICT, DEAL, RESULT, 5, 1, "without its terminator");
    REFUSES(STRICT, DEAL "2 C10 S3\n" NOBODY DEAL END, RESULT, 5, 7, "S3 is a non-scoring card");
    REFUSES(STRICT, DEAL "14 D11 " EVERY_HEART "\n" NOBODY DEAL END, RESULT, 8, 2, "lacks S12 C10");
    judge(STRICT, "16  S12   D11 C10 " EVERY_HEART "  \n0 \n0\r\n0\n0\n0\n0\n0",
          (struct verdict){.results = "+1000 0 0 0\n"});
    REFUSES(STRICT, DEAL "1 s12\n", RESULT, 5, 3, "lower case");
    REFUSES(STRICT, DEAL "2 H1 SQ\n", RESULT, 5, 7, "a letter for a rank");
    REFUSES(STRICT, DEAL "1 H01\n", RESULT, 5, 4, "a leading zero");
    REFUSES(STRICT, DEAL "01 H1\n", RESULT, 5, 1, "a leading zero");
    REFUSES(STRICT, DEAL "00\n", RESULT, 5, 2, "a leading zero");
    REFUSES(STRICT, DEAL " 1 H1\n", RESULT, 5, 1, "a blank here");
    REFUSES(STRICT, DEAL "1\tH1\n", RESULT, 5, 2, "a tab");
    REFUSES(STRICT, DEAL "\n" END, RESULT, 5, 1, "a blank line");
    REFUSES(STRICT, "\xEF\xBB\xBF" DEAL END, "", 1, 1, "a byte-order mark");
    REFUSES(STRICT, DEAL END "0\n", RESULT, 9, 1, "after the terminator");
    REFUSES(STRICT, END, "", 4, 1, "without a case");
}

TEST(a_count_that_differs_from_its_cards_is_refused)
{
    REFUSES(PLAIN, DEAL "2 H1\n" NOBODY DEAL END, RESULT, 5, 1, "count is 2, but the line has 1");
    REFUSES(PLAIN, "0 H1\n" NOBODY DEAL END, "", 1, 1, "count is 0");
    REFUSES(PLAIN, "4294967297 H1\n" NOBODY DEAL END, "", 1, 1, "count is 4294967297");
    REFUSES(PLAIN, "H1\n" NOBODY DEAL END, "", 1, 1, "starts with the count");
}

TEST(an_unknown_card_is_refused)
{
    static const char *const WRONG[] = {"H0", "H14", "X1", "H", "H100", "H1H2", "H.", "11", "♥0"};
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        char text[512];
        snprintf(text, sizeof text, DEAL "2 S12 %s\n" NOBODY DEAL DEAL END, WRONG[i]);
        REFUSES(PLAIN, text, RESULT, 5, 7, "unknown card");
    }
}

TEST(a_card_twice_in_a_deal_is_refused)
{
    REFUSES(PLAIN, "2 H1 H1\n" NOBODY DEAL END, "", 1, 6, "H1 is in this deal twice");
    REFUSES(PLAIN, "0\n1 S12\n0\n1 SQ\n" DEAL END, "", 4, 3, "player 2 already has it");
    REFUSES(PLAIN, "1 S3\n1 S3\n0\n0\n" DEAL END, "", 2, 3, "twice");
}

TEST(an_empty_file_or_a_deal_cut_off_is_refused)
{
    REFUSES(PLAIN, "", "", 1, 1, "empty");
    REFUSES(PLAIN, DEAL "1 H1\n0\n", RESULT, 7, 1, "starts on line 5 is cut off");
    REFUSES(PLAIN, DEAL NOBODY, RESULT, 8, 1, "cut off");
}

TEST(explain_shows_how_each_pile_adds_up)
{
    judge((riffle_score_options){.explain = true}, "3 C10 H1 D11\n1 S12\n0\n0\n" END,
          (struct verdict){
              .results = "Deal 1, line 1\n"
                         "  Player 1: H1 -50, D11 (the sheep) +100 = +50, doubled by C10 = +100\n"
                         "  Player 2: S12 (the pig) -100 = -100\n"
                         "  Player 3: no scoring cards = 0\n"
                         "  Player 4: no scoring cards = 0\n"
                         "+100 -100 0 0\n"});
}

TEST(every_pile_scores_as_the_reference_says_with_any_cards_exposed)
{
    static riffle_pile piles[UINT16_MAX + 1], exposed[UINT16_MAX + 1];
    static int16_t wanted[UINT16_MAX + 1], scores[UINT16_MAX + 1];
    for (unsigned shown = 0; shown < 16; shown += case_step()) {
        uint64_t cards = 0;
        for (int bit = 12; bit < 16; bit++)
            cards |= shown << 12 >> bit & 1 ? reference_bit(card_of_bit(bit)) : 0;
        for (int mask = 0; mask <= UINT16_MAX; mask++) {
            struct reference_card pile[16];
            int size = 0;
            for (int bit = 0; bit < 16; bit++)
                if (mask >> bit & 1)
                    pile[size++] = card_of_bit(bit);
            piles[mask] = (riffle_pile)mask;
            exposed[mask] = (riffle_pile)(shown << 12);
            wanted[mask] = (int16_t)reference_exposed_pile(pile, size, cards);
            assert_int_equal(riffle_pile_score_exposed(piles[mask], exposed[mask]), wanted[mask]);
            assert_true(shown || wanted[mask] == reference_pile(pile, size, "common"));
        }
        FOR_EACH_KERNEL (kernel) {
            KERNEL_PICK(kernel, rf_score_exposed)(piles, exposed, COUNT_OF(piles), scores);
            assert_memory_equal(scores, wanted, sizeof scores);
        }
    }
    assert_int_equal(riffle_pile_score_exposed(WHOLE_DEAL, RIFFLE_PILE_EXPOSABLE), 3200);
    assert_int_equal(riffle_pile_score_exposed(0, 1), RIFFLE_NO_SCORE);
}

TEST(a_star_marks_a_card_as_exposed)
{
    const riffle_score_options exposing = {.scoring = "common", .expose = true};
    judge(exposing, DEAL "2 S12* H5\n1 HA*\n1 C10*\n1 D11\n" DEAL END,
          (struct verdict){.results = "-150 +50 -80 -60\n-220 -100 +100 +100\n-150 +50 -80 -60\n"});
    REFUSES(exposing, "1 H5*\n" NOBODY END, "", 1, 3, "only S12, H1, D11 and C10");
    REFUSES(PLAIN, DEAL "1 S12*\n" NOBODY DEAL END, RESULT, 5, 3, "takes --expose");
    judge((riffle_score_options){.scoring = "common", .expose = true, .explain = true},
          "3 C10* H1* D11\n" NOBODY END,
          (struct verdict){
              .results = "Deal 1, line 1\n"
                         "  Player 1: H1 -100, D11 (the sheep) +100 = 0, quadrupled by C10 = 0\n"
                         "  Player 2: no scoring cards = 0\n  Player 3: no scoring cards = 0\n"
                         "  Player 4: no scoring cards = 0\n0 0 0 0\n"});
}
