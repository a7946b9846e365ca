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

TEST(every_result_fits_80_columns)
{
    save_every_kind();
    save_hostile_names();
    output_of("for result in *.json; do riffle merge $result || exit; done >text");
    /* A sentence gives a name whole, and a long one has a line to itself. */
    assert_string_equal(output_of("grep ' ' text" TOO_WIDE), "");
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
