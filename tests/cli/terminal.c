/* How the command behaves in a terminal and in a pipe. */
#include "support/kinds.h"
#include "support/shell.h"
#include "support/test.h"

#define TOO_WIDE " | LC_ALL=C.UTF-8 sed -n '/^.\\{81\\}/p'"

TEST(a_mistyped_word_gets_a_suggestion)
{
    assert_refused("riffle blakjack sim", 2, "did you mean blackjack?");
    assert_refused("riffle reprot", 2, "did you mean report?");
    assert_refused("riffle casino sovle", 2, "did you mean solve?");
    assert_refused("riffle sim", 2, "the game comes first");
    assert_refused("riffle blackjack sim --player 3", 2, "did you mean --players?");
    assert_refused("riffle blackjack sim -seed=3", 2, "did you mean --seed?");
    assert_null(strstr(shell("riffle blackjack sim --colour").err, "did you mean"));
}

SLOW_TEST(every_result_fits_80_columns)
{
    save_every_kind();
    save_hostile_names();
    output_of("for result in *.json; do riffle merge $result || exit; done >text");
    /* A sentence gives a name whole, and a long one has a line to itself. */
    assert_string_equal(output_of("grep ' ' text" TOO_WIDE), "");
}

/* wc measures by the C library's wcwidth, as a terminal does. */
#define WIDTHS "while IFS= read -r line; do LC_ALL=C.UTF-8 wc -L <<<\"$line\"; done"

TEST(wide_and_combining_characters_keep_a_table_aligned)
{
    output_of("set -- plain 策略 e\u0301te\u0301 \u1112\u1161\u11AB किताब 🂡😀"
              " $(printf '明%.0s' {1..30}) $(printf 'e\u0301%.0s' {1..30});"
              "for name; do echo 16,S,S,S,S,S,H,H,H,H,H >$name; done;"
              "riffle blackjack compare \"$@\" --seed 1 --packs 1k >table");
    assert_string_equal(output_of("sed -n '/^ *strategy /,/^$/{/^$/q; s/%.*//p}' table | " WIDTHS
                                  " | uniq -c |"
                                  " awk '{ print $1 }'"),
                        "8\n");
    assert_string_equal(output_of("grep ' ' table | " WIDTHS " | awk '$1 > 80'"), "");
    assert_contains(output_of("cat table"), "…明明明明明明明明明 ");
    assert_null(strstr(output_of("cat table"), "…\u0301"));
}

TEST(a_message_shows_what_could_reorder_or_hide_a_files_name)
{
    assert_refused("riffle merge $'a\\342\\200\\256b'", 1, "cannot read a\\xE2\\x80\\xAEb:");
    assert_refused("riffle gongzhu score $'a\\330\\234b'", 1, "cannot read a\\xD8\\x9Cb:");
}

/* The results of version 0.1 hold such labels as they were typed, and must be read back so. */
TEST(a_label_is_stored_whole_and_shown_without_its_direction_override)
{
    output_of("name=$'a\\342\\200\\256b'; echo 16,S,S,S,S,S,H,H,H,H,H >$name;"
              "riffle blackjack sim --packs 1k --vary \"strategy=$name;stick:17\" --output l.json");
    assert_string_equal(output_of("jq -a '.settings.sweep.vary.strategy[0]' l.json"),
                        "\"a\\u202eb\"\n");
    static const char *const FORMATS[] = {"text", "csv", "svg"};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        assert_int_equal(shell("riffle merge l.json --format %s >shown", FORMATS[i]).status, 0);
        assert_contains(output_of("cat shown"), "a\\xE2\\x80\\xAEb");
        assert_int_equal(shell("grep $'\\342\\200\\256' shown").status, 1);
    }
}

TEST(all_help_fits_80_columns)
{
    output_of(
        "riffle --help | tee help | sed -n '/^Commands/,/^$/s/^  \\([a-z]* [a-z]*\\) .*/\\1/p' |"
        " while read -r name; do riffle $name --help || exit; done >>help");
    assert_contains(output_of("cat help"), "Usage: riffle report");
    assert_string_equal(output_of("cat help" TOO_WIDE), "");
}

TEST(a_closed_pipe_ends_quietly)
{
    static const char *const ENDLESS[] = {
        "riffle blackjack deal --seed 1 --packs 1e12", "riffle gongzhu deal --seed 1 --packs 1e12",
        "riffle gongzhu play --seed 1 --packs 1e12",
        "riffle blackjack deal --seed 1 --packs 1e12 | riffle blackjack score"};
    for (int i = 0; i < COUNT_OF(ENDLESS); i++)
        assert_string_equal(shell("{ %s; echo $? >&2; } | head -1", ENDLESS[i]).err, "141\n");
}
