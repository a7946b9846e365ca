/* What the Black Jack scorer accepts, refuses and prints. */
#include "support/test.h"
#include "text/lines.h"

#define FRONT "QQ48TAAK87245A43537T24788Q"
#define BACK "23662JKK7AJ3TJQ95J959T9K66"
#define PACK FRONT BACK
#define CASE PACK "\nA B C D E\n"
#define RESULT "A 2 B 2 C 1 D 2 E 2 dealer 5\n"

#define ACCEPTS(text, results)                                                                     \
    judge(false, text, sizeof(text) - 1, (struct verdict){results, 0, 0, NULL})
#define REFUSES(text, ...) judge(false, text, sizeof(text) - 1, (struct verdict){__VA_ARGS__})

static void judge(bool strict, const char *text, size_t size, struct verdict verdict)
{
    assert_verdict(riffle_blackjack_scorer_new, (riffle_score_options){.strict = strict}, text,
                   size, verdict);
}

TEST(a_clean_file_gives_a_line_a_scenario)
{
    ACCEPTS(CASE PACK "\nAnn\n#\n", RESULT "Ann 2 dealer 6\n");
    ACCEPTS("#\n", "");
}

TEST(files_as_people_save_them_score_as_clean_ones)
{
    ACCEPTS(PACK "\r\nA B C D E\r\n#\r\n", RESULT);
    ACCEPTS(PACK "\r\nA B C D E\n" PACK "\nA B C D E\r\n#", RESULT RESULT);
    ACCEPTS("\xEF\xBB\xBF" CASE "#\n", RESULT);
    ACCEPTS("\n \n" PACK "\n\n\t\nA B C D E\n\r\n#\n", RESULT);
    ACCEPTS(" \t" FRONT " " BACK " \n\tA  B\tC \t D E \n # \n", RESULT);
    ACCEPTS("qq48taak87245a43537t24788q" BACK "\nA B C D E\n#\n", RESULT);
}

TEST(names_may_be_anything_and_may_repeat)
{
    ACCEPTS(PACK "\n#\n#\n", "# 2 dealer 6\n");
    ACCEPTS(PACK "\ndealer # # %s E\n#\n", "dealer 2 # 2 # 1 %s 2 E 2 dealer 5\n");
    ACCEPTS(PACK "\n小明 Zoë Ω שרה 🂡\n#\n", "小明 2 Zoë 2 Ω 1 שרה 2 🂡 2 dealer 5\n");
}

TEST(text_after_the_terminator_is_not_read)
{
    ACCEPTS(CASE "#\n\xFF\0 anything\n" CASE, RESULT);
}

TEST(a_missing_terminator_is_refused_only_when_strict)
{
    ACCEPTS(CASE, RESULT);
    ACCEPTS(PACK "\nA B C D E", RESULT);
    judge(true, CASE, sizeof CASE - 1, (struct verdict){RESULT, 3, 1, "without its terminator"});
}

TEST(an_empty_file_is_refused)
{
    REFUSES("", "", 1, 1, "empty");
    REFUSES("\xEF\xBB\xBF\n \n", "", 3, 1, "empty");
}

TEST(a_wrong_pack_is_refused_after_earlier_results_and_before_later_ones)
{
    REFUSES(CASE FRONT "\nA\n" CASE, RESULT, 3, 27, "too short: it has 26 cards");
    REFUSES(CASE PACK "A\nA\n" CASE, RESULT, 3, 53, "too long: it has 53 cards");
    REFUSES(CASE FRONT "23662JKK7AJ3TJQ95J959T9K6Q\nA\n" CASE, RESULT, 3, 52, "fifth Q");
    REFUSES(CASE FRONT "X3662JKK7AJ3TJQ95J959T9K66\nA\n" CASE, RESULT, 3, 27, "unknown card 'X'");
    REFUSES("A10\n", "", 1, 2, "write a ten as T");
    REFUSES("# end\n", "", 1, 1, "# alone");
}

TEST(no_names_or_more_than_five_are_refused)
{
    REFUSES(PACK "\n\n" CASE, "", 3, 1, "no names");
    REFUSES(CASE PACK "\n" CASE CASE, RESULT, 4, 1, "no names");
    REFUSES(CASE PACK "\né b c d e f\n" CASE, RESULT, 4, 11, "more than five");
    REFUSES(CASE PACK "\na b c d e f\n" CASE, RESULT, 4, 11, "more than five");
}

TEST(a_case_cut_off_by_the_end_is_refused)
{
    REFUSES(CASE PACK "\n", RESULT, 4, 1, "starts on line 3 is cut off");
    REFUSES(CASE PACK, RESULT, 3, 53, "cut off");
}

TEST(characters_that_hide_or_act_are_refused)
{
    REFUSES(PACK "\nA\033[2J\n" CASE, "", 2, 2, "control character (U+001B)");
    REFUSES(PACK "\nA\0B\n" CASE, "", 2, 2, "control character (U+0000)");
    REFUSES(PACK "\nA\177\n" CASE, "", 2, 2, "control character (U+007F)");
    REFUSES(PACK "\nA\xC2\x9B\n" CASE, "", 2, 2, "control character (U+009B)");
    REFUSES(PACK "\né\u00A0B\n" CASE, "", 2, 2, "no-break space");
    REFUSES(PACK "\n明\u3000B\n" CASE, "", 2, 2, "ideographic space");
    REFUSES(PACK "\nA \u2060\n" CASE, "", 2, 3, "invisible character (U+2060)");
    REFUSES(PACK "\nA \u200C\n" CASE, "", 2, 3, "invisible character (U+200C)");
    ACCEPTS(PACK "\nعلی\u200Cرضا\n#\n", "علی\u200Cرضا 2 dealer 6\n");
}

TEST(other_encodings_and_line_ends_are_named)
{
    REFUSES("\xFF\xFEQ\0Q\0\n\0", "", 1, 1, "UTF-16");
    REFUSES("\0Q\0Q\0\n", "", 1, 1, "UTF-16");
    REFUSES(PACK "\nZo\xEB\n#\n", "", 2, 3, "not UTF-8");
    REFUSES(PACK "\rA\r#\r", "", 1, 53, "bare CR");
}

TEST(a_line_may_have_64_kib_and_no_more)
{
    static char text[sizeof PACK + MAX_LINE + 8], result[MAX_LINE + 16];
    snprintf(text, sizeof text, PACK "\n%0*d\r\n#\n", MAX_LINE, 0);
    snprintf(result, sizeof result, "%0*d 2 dealer 6\n", MAX_LINE, 0);
    judge(false, text, strlen(text), (struct verdict){.results = result});
    snprintf(text, sizeof text, PACK "\n%0*d\n#\n", MAX_LINE + 1, 0);
    judge(false, text, strlen(text), (struct verdict){"", 2, MAX_LINE + 1, "64 KiB"});
}

TEST(explain_shows_each_game_card_by_card)
{
    struct scored scored =
        score_text(riffle_blackjack_scorer_new, (riffle_score_options){.explain = true}, CASE,
                   sizeof CASE - 1, SIZE_MAX);
    assert_contains(scored.results, "  Game 2, cards 19 to 37\n"
                                    "    A: 7 8 (15), draws 2 (17), sticks: wins\n");
    assert_contains(scored.results, "C: 2 2 (4), draws J (14), draws K (24), busts: nobody scores");
    assert_contains(scored.results, "dealer: 5 9 (14), draws 6 (20), sticks: scores 4\n" RESULT);
    free(scored.results);
}

TEST(dealt_packs_of_mixed_tables_score_as_the_reference_does)
{
    struct capture text, wanted;
    open_capture(&text);
    uint64_t random = 3;
    for (uint64_t number = 0; number < 3000; number++) {
        char letters[PACK_SIZE + 1];
        reference_letters(3, number, letters);
        fprintf(text.stream, "%s\n", letters);
        for (uint32_t left = 1 + random_below(&random, MAX_PLAYERS); left; left--)
            fprintf(text.stream, "%0*u%c", (int)random_below(&random, number % 9 ? 9 : 70), left,
                    left > 1 ? ' ' : '\n');
    }
    close_capture(&text);
    open_capture(&wanted);
    struct reference_reading reading = {text.bytes, text.size, .results = wanted.stream};
    assert_int_equal(reference_blackjack_text(&reading), 0);
    judge(false, text.bytes, text.size, (struct verdict){.results = close_capture(&wanted)});
    free(text.bytes);
    free(wanted.bytes);
}

static bool refuse_to_write(void *context, const char *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return false;
}

TEST(a_failed_write_is_an_error_for_good)
{
    riffle_error error;
    riffle_score_options options = {.size = sizeof options, .output = {.write = refuse_to_write}};
    riffle_scorer *scorer = riffle_blackjack_scorer_new(&options, &error);
    assert_false(riffle_scorer_feed(scorer, CASE, sizeof CASE - 1, &error));
    assert_false(riffle_scorer_finish(scorer, &error));
    assert_int_equal(error.cause, RIFFLE_IO_FAILED);
    riffle_scorer_free(scorer);
}

TEST(options_from_an_older_header_are_padded_and_from_a_newer_refused)
{
    riffle_error error;
    riffle_score_options options = {.size = offsetof(riffle_score_options, kernel),
                                    .output = {.write = refuse_to_write},
                                    .kernel = "not read"};
    riffle_scorer *scorer = riffle_blackjack_scorer_new(&options, &error);
    assert_non_null(scorer);
    riffle_scorer_free(scorer);
    options.size = sizeof options + 8;
    assert_null(riffle_blackjack_scorer_new(&options, &error));
    assert_int_equal(error.cause, RIFFLE_BAD_SETTING);
}

#define STRICT(text, ...) judge(true, text, sizeof(text) - 1, (struct verdict){__VA_ARGS__})

TEST(strict_takes_just_what_the_statement_allows)
{
    STRICT(CASE PACK "\nzoë #\n#\n", .results = RESULT "zoë 3 # 2 dealer 5\n");
    STRICT(PACK "\r\nA B C D E\r\n#", .results = RESULT);
    STRICT(CASE "Qq48TAAK87245A43537T24788Q" BACK "\nA\n#\n", RESULT, 3, 2, "lower case");
    STRICT(CASE FRONT " " BACK "\nA\n#\n", RESULT, 3, 27, "a blank here");
    STRICT(CASE PACK " \nA\n#\n", RESULT, 3, 53, "a blank here");
    STRICT(CASE PACK "\n A\n#\n", RESULT, 4, 1, "a blank here");
    STRICT(CASE PACK "\nA  B\n#\n", RESULT, 4, 3, "a blank here");
    STRICT(CASE PACK "\nA B \n#\n", RESULT, 4, 4, "a blank here");
    STRICT(CASE PACK "\nA\tB\n#\n", RESULT, 4, 2, "a tab");
    STRICT(CASE "# \n", RESULT, 3, 2, "a blank here");
    STRICT(CASE "\n" CASE "#\n", RESULT, 3, 1, "a blank line");
    STRICT(PACK "\n \nA\n#\n", "", 2, 1, "a blank line");
    STRICT("\xEF\xBB\xBF" CASE "#\n", "", 1, 1, "a byte-order mark");
    STRICT(CASE "#\n\n", RESULT, 4, 1, "after the terminator");
    STRICT(CASE "#\nx", RESULT, 4, 1, "after the terminator");
    STRICT("#\n", "", 1, 1, "without a case");
}
