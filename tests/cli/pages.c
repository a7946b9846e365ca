/* Pages and pictures, as a user makes them. tests/tools looks at them in a browser. */
#include "support/kinds.h"
#include "support/shell.h"
#include "support/test.h"

/* Runs the commands at the foot of a result's page, and fails unless they give that result. */
#define REPRODUCE                                                                                  \
    "reproduce() { riffle report \"$1\" | sed -n '/^<pre "                                         \
    "class=\"command\">/,/^<\\/pre>/{/^</!p}' |"                                                   \
    " sed \"s,</*span>,,g; s/&#34;/\\\"/g; s/&#39;/'/g; s/&#60;/</g; s/&#62;/>/g; s/&#38;/\\&/g;"  \
    " \\$s/ --/ --format json&/\" >again.sh &&"                                                    \
    " sh -e again.sh | jq 'del(.run, .points[]?.run)' >again &&"                                   \
    " jq 'del(.run, .points[]?.run)' \"$1\" | cmp - again ||"                                      \
    " { cat again.sh; exit 1; }; };"

SLOW_TEST(a_pages_command_gives_its_result_again)
{
    save_every_kind();
    output_of(REPRODUCE "for result in kind-*.json; do reproduce $result; done");
}

SLOW_TEST(a_result_with_gaps_is_given_again_by_its_parts)
{
    output_of(
        REPRODUCE
        "for first in 0 500; do riffle casino sim --decks 1 --count ko --seed 1 --shoes 200"
        " --first $first --output $first.json; done;"
        "riffle merge 0.json 500.json --allow-gaps --output gaps.json && reproduce gaps.json &&"
        "riffle casino bets gaps.json --spread 1-4 --output bets.json && reproduce bets.json");
}

SLOW_TEST(results_that_were_priced_side_by_side_are_given_again)
{
    output_of(
        REPRODUCE
        "for decks in 1 2; do riffle casino sim --decks $decks --count ko --shoes 200"
        " --strategy stick:17 --seed 1 --bets 0:1,2:$decks --output $decks.json; done;"
        "riffle casino bets 1.json 2.json --risk 1% --output both.json; reproduce both.json ");
}

TEST(names_stay_text_in_the_page_the_picture_and_the_command)
{
    save_hostile_names();
    output_of(REPRODUCE "for result in names-*.json; do reproduce $result; done; [ ! -e harmed ]");
    const char *text = output_of("riffle report names-*.json; for result in names-*.json; do"
                                 " riffle merge $result --format svg; done");
    assert_contains(text, "&#60;script&#62;alert(1)&#60;b a=&#34;");
    assert_null(strstr(text, "<script"));
    assert_null(strstr(text, "<b "));
    assert_null(strstr(text, "&amp;"));
}

TEST(a_name_that_xml_forbids_is_replaced_in_the_picture_and_kept_in_the_command)
{
    output_of(REPRODUCE
              "name=$(printf 'a\\357\\277\\277\\303\\251'); echo 16,S,S,S,S,S,H,H,H,H,H >$name;"
              "riffle blackjack compare $name stick:17 --packs 1k --output odd.json && reproduce "
              "odd.json");
    const char *picture = output_of("riffle merge odd.json --format svg");
    assert_contains(picture, "a\uFFFD\u00E9");
    assert_null(strstr(picture, "\xEF\xBF\xBF"));
}

TEST(a_direction_override_is_spelt_out_in_the_page_and_its_command_still_works)
{
    output_of(REPRODUCE "name=$'a\\342\\200\\256b'; echo 16,S,S,S,S,S,H,H,H,H,H >$name;"
                        "riffle blackjack sim --packs 1k --vary \"strategy=$name;stick:17\""
                        " --output turned.json && reproduce turned.json &&"
                        " riffle report turned.json >page");
    assert_int_equal(shell("grep $'\\342\\200\\256' page").status, 1);
}

SLOW_TEST(a_page_leads_with_the_finding_and_needs_nothing_else)
{
    save_every_kind();
    output_of("for result in kind-*.json; do riffle report $result >page &&"
              " grep -Fq \"<h1>$(jq -r .finding $result)</h1>\" page && grep -q '<svg' page &&"
              " ! grep -Ei "
              "'<script|<link|src=|href=([^\"]|\"[^#])|url\\(|http:|\\bnan\\b|\\binf\\b' page || "
              "exit; done");
}

TEST(each_study_has_the_plots_that_suit_it)
{
    static const char *const PLOTS[][2] = {{"1", "The play for each hand, by up card: best"},
                                           {"2", "Packs by the games won in them: seat 1"},
                                           {"4", "Win rate, less that of the first strategy"},
                                           {"6", "The play for each hand, by up card"},
                                           {"8", "Deals by score, in steps of 50: team 2"},
                                           {"9", "The difference in points, paired by deal"},
                                           {"11", "Expectation by the count before the deal"},
                                           {"12", "Units bet, by count"},
                                           {"12", "Expectation by the count before the deal"}};
    save_every_kind();
    for (int i = 0; i < COUNT_OF(PLOTS); i++)
        assert_contains(shell("riffle report kind-%s.json | grep '<figcaption>'", PLOTS[i][0]).out,
                        PLOTS[i][1]);
}

TEST(a_priced_ramp_has_the_counts_of_its_simulation)
{
    save_every_kind();
    output_of("jq -se 'map(.by_count) | .[0] == .[1] and .[0][0].ev' kind-11.json kind-12.json");
}

/* The sweep's axis runs from -15% at 2 to 5% at 98. */
TEST(a_dot_stands_where_the_axis_puts_its_mean)
{
    save_every_kind();
    assert_contains(output_of("riffle merge kind-4.json --format svg | tee picture"), ">-15%<");
    output_of("sed -n 's/^<circle cx=\"\\([0-9.]*\\)%.*/\\1/p' picture | jq -se --slurpfile result"
              " kind-4.json '[., [$result[0].strategies[].difference.mean]] | transpose |"
              " length == 9 and all(.[0] - (2 + 96 * (.[1] + 0.15) / 0.2) | fabs < 0.01)'");
}

TEST(a_pages_chart_and_indices_can_be_saved_and_played)
{
    save_every_kind();
    output_of(
        "riffle report kind-11.json >page; sed -n '/^hand,up/,/^</{/^</!p}' page >indices.csv;"
        "sed -n '/^hand,2/,/^</{/^</!p}' page >chart.csv;"
        "riffle casino sim --shoes 1 --count hi-lo --indices indices.csv --strategy chart.csv"
        " --format json | jq -e --slurpfile old kind-11.json"
        " '[., $old[0]] | map(.settings | [.charts, .index_plays]) | .[0] == .[1]'");
}

TEST(a_sweeps_page_has_each_chart_once)
{
    save_hostile_names();
    assert_string_equal(output_of("riffle report names-5.json | grep -c '^hand,2'"), "2\n");
}

TEST(a_study_writes_the_page_that_report_makes_of_its_result)
{
    output_of(
        "run='blackjack compare stick:16..17 --seed 1 --packs 1k'; riffle $run --output a.html &&"
        "riffle $run --output a.json && riffle report a.json --output b.html && cmp a.html b.html");
    assert_string_equal(output_of("riffle report a.json a.json a.json | grep -c '<h1>'"), "3\n");
}

TEST(a_page_of_several_results_lists_them_first)
{
    assert_string_equal(
        output_of("riffle blackjack sim --packs 1k --output a.json && riffle report a.json a.json |"
                  " grep -o 'href=\"#part-.\"\\|article id[^>]*'"),
        "href=\"#part-1\"\nhref=\"#part-2\"\narticle id=\"part-1\"\narticle id=\"part-2\"\n");
}

TEST(the_contents_follow_the_finding_and_each_link_has_one_target)
{
    save_every_kind();
    assert_string_equal(
        output_of("riffle report kind-12.json | sed -n '/^<h1>/,/^<figure>/s/^<li><a[^>]*>//p'"),
        "Units bet, by count</a>\nExpectation by the count before the deal</a>\nA card to "
        "print</a>\nThe numbers</a>\n"
        "Settings</a>\nTo reproduce it</a>\n");
    assert_string_equal(
        output_of(
            "riffle report kind-*.json >page; grep -o ' id=\"[^\"]*' page | cut -c6- | sort >ids;"
            "uniq -d ids; grep -o 'href=\"#[^\"]*' page | cut -c8- | sort | comm -23 - ids"),
        "");
}

TEST(every_point_tells_the_value_that_the_table_has)
{
    save_every_kind();
    output_of("riffle merge kind-11.json | awk '/^By the count/ {on = 1} on && !NF {exit}"
              " on && $5 == \"±\" {print \"count \" $1 \": \" $4, $5, $6}' >table; [ -s table ] &&"
              "riffle report kind-11.json | sed -n 's/^<text class=\"value\"[^>]*>\\(count "
              ".*±[^<]*\\).*/\\1/p' |"
              " diff table -");
    assert_string_equal(
        output_of(
            "riffle merge kind-4.json --format svg | grep -c '<title>strategy stick:..: .*%'"),
        "9\n");
}

TEST(a_file_never_holds_another_format_than_its_name_promises)
{
    output_of("riffle blackjack sim --packs 1k --output a.HTM && grep -q '<svg' a.HTM");
    assert_refused("riffle blackjack sim --output a.pdf", 2, "riffle does not write");
    assert_refused("riffle report a.json --output a.png", 2, "only HTML");
    assert_refused("riffle casino sim --explain --output a.html", 2, "as text");
}

TEST(report_refuses_what_it_cannot_do_and_loses_nothing)
{
    output_of(
        "riffle blackjack sim --packs 1k --output r.json; cp r.json result; echo old >old.html");
    assert_refused("riffle report", 2, "1 to 100 results");
    assert_refused("riffle report r.json --output r.csv", 2, "only HTML");
    assert_refused("riffle report result --output result", 2, "would replace");
    assert_refused("riffle report r.json gone.json --output old.html", 1, "gone.json");
    assert_refused("riffle report r.json --output /dev/full", 1, "No space");
    assert_string_equal(output_of("cmp r.json result && cat old.html"), "old\n");
}
