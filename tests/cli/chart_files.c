/* Charts in files and folders, and numbers as people type them. */
#include "support/shell.h"
#include "support/test.h"

#define SIM "riffle casino sim --seed 1 --shoes 64 --no-variance-reduction "
#define CHART_OF(path) SIM "--format json --strategy " path " | jq -c .settings.charts"

/* The first has no header, and the numbers of the others are not hard totals. */
#define FOLDER                                                                                     \
    "rm -rf parts && mkdir parts && echo 13-16,S,S,S,S,S,H,H,H,H,H >parts/Hard_soft17.txt && "     \
    "echo 18,S,D,D,D,D,S,S,H,H,H >parts/my-soft.csv && "                                           \
    "echo 8,Y,Y,Y,Y,Y,Y,Y,Y,Y,N >parts/splits.csv && touch parts/README.md parts/hard.xlsx && "

TEST(a_folder_is_the_chart_that_its_files_make)
{
    output_of(FOLDER "{ cat parts/Hard*; sed s/^/S/ parts/my*; sed s/^/P/ parts/sp*; } >one.csv "
                     "&& " CHART_OF("one.csv") " >one && grep P8,P one && " CHART_OF(
                         "parts/") " | cmp - one");
}

TEST(a_fault_in_a_folder_names_its_file)
{
    assert_refused(FOLDER "echo 20,S,S,S,S,S,S,S,S,S,S >>parts/my-soft.csv && " SIM
                          "--strategy parts",
                   1, "parts/my-soft.csv:1:1: there is no row for S19");
    assert_refused(FOLDER "touch parts/pairs.csv && " SIM "--strategy parts", 1,
                   "both pairs.csv and splits.csv");
    assert_refused(FOLDER "touch parts/surrender.csv && " SIM "--strategy parts", 1,
                   "a table of surrenders");
    assert_refused(FOLDER "rm parts/Hard* && " SIM "--strategy parts", 1, "none for hard totals");
}

TEST(no_output_replaces_a_part_of_the_chart)
{
    assert_refused(FOLDER SIM "--strategy parts --output parts/splits.csv", 2, "would replace");
    output_of(FOLDER SIM "--strategy parts --output parts/result.csv");
}

TEST(a_chart_that_never_splits_is_remarked_on_where_pairs_count)
{
    assert_refused("printf '13-16,S,S,S,S,S,H,H,H,H,H\\nAlways split aces' >note.csv && " SIM
                   "--strategy note.csv",
                   0, "no row splits a pair");
    const struct ran ran = shell("riffle blackjack sim --packs 64 --strategy note.csv");
    assert_int_equal(ran.status, 0);
    assert_null(strstr(ran.err, "splits a pair"));
}

TEST(an_absurd_reading_is_refused_but_its_result_opens_and_its_checkpoint_resumes)
{
    assert_refused("echo 13-16,H,S,S,S,S,S,H,H,H,H >odd.csv && " SIM "--strategy odd.csv", 1,
                   "odd.csv:1:1: with no header, the ace's column");
    output_of("sed -i 1ihand,2,3,4,5,6,7,8,9,10,A odd.csv && " SIM
              "--strategy odd.csv --checkpoint odd.json && sed -i 1d odd.csv && " SIM
              "--strategy odd.csv --checkpoint odd.json && riffle merge odd.json");
}

TEST(a_penetration_may_be_decks_out_of_decks)
{
    assert_string_equal(output_of(SIM "--penetration 4.5/6 --format json | jq .settings.cut"),
                        "234\n");
    assert_string_equal(output_of(SIM "--vary penetration=3.5/6,4/6..5/6:0.5/6 --output cuts.json "
                                      ">out && riffle merge cuts.json --format json | "
                                      "jq -c '[.settings | .. | .cut? | numbers]'"),
                        "[182,208,234,260]\n");
}

TEST(a_typeset_minus_is_a_minus)
{
    assert_string_equal(output_of(SIM "--count ko --irc −4 --format json | jq .settings.irc"),
                        "-4\n");
}

TEST(rows_by_the_number_of_cards_are_written_drawn_stored_and_read_back)
{
    const char *drawn = output_of("riffle casino solve --charlie 5 --chart cards.csv");
    assert_contains(drawn, "expects +1.099");
    assert_contains(drawn, "\nH4-8       H   H");
    assert_contains(drawn, "\nH14-15/4+  H   H   H   H   H   -   -");
    assert_contains(output_of("riffle casino solve --charlie 5 --strategy cards.csv"),
                    "expects +1.099");
    assert_contains(
        output_of(SIM "--charlie 5 --output cards.json && riffle merge cards.json --format json | "
                      "jq -r '.settings.charts[0][]' | cmp - <(sed 1d cards.csv | tr -d '\\r') && "
                      "riffle report cards.json"),
        ">H14-15/4+<");
    assert_refused("riffle blackjack sim --strategy cards.csv", 1, "are for the casino");
    assert_refused("echo H16/4+,10,stand,0 >plays.csv && " SIM "--count hi-lo --indices plays.csv",
                   1, "not a hand with a choice");
}
