/* The linter refuses an include that points the wrong way. */
#include "settings/table.h"
#include "support/shell.h"
#include "support/test.h"

#include <string.h>

#define WITH(header, file)                                                                         \
    "rm -rf engine sim; cp -r \"$SOURCE/engine\" \"$SOURCE/sim\" .; echo '#include \"" header      \
    "\"' >>" file "; \"$SOURCE/scripts/check-layers\" ."

TEST(an_earlier_layer_may_be_included)
{
    output_of(WITH("hands/chart.h", "sim/run/run.c"));
}

TEST(a_later_layer_another_game_and_a_loop_may_not)
{
    assert_refused(WITH("casino/rules/rules.h", "engine/hands/chart.c"), 1, "a later layer");
    assert_refused(WITH("run/workers.h", "sim/result/store/merge.c"), 1, "a later layer");
    assert_refused(WITH("blackjack/table.h", "sim/casino/sim/sim.c"), 1, "no game uses another");
    assert_refused(WITH("casino/bets/bets.h", "sim/casino/setup/casino.c"), 1, "loop");
}

TEST(shared_code_may_name_no_game)
{
    assert_refused(WITH("casino/rules/rules.h", "sim/run/run.c"), 1, "may name no game");
    assert_refused(WITH("riffle/gongzhu.h", "sim/settings/settings.h"), 1, "may name no game");
}

static bool game_has(const char *game, const char *name)
{
    FOR_EACH_SETTING (row)
        if (strcmp(row->shown.name, name) == 0 &&
            (strstr(row->commands, game) || (row->kept_by && strstr(row->kept_by, game))))
            return true;
    return false;
}

/* The linter cannot tell whose a setting is, but the table can. The "surrender" of chart_files.c is
 * a word in a file's name, every result has a "game" beside its settings, and an axis of a tally
 * has "names". */
TEST(shared_code_names_no_setting_that_only_one_game_has)
{
    FOR_EACH_SETTING (row) {
        const char *name = row->shown.name;
        if (!row->shown.decides_outcomes || strcmp(name, "game") == 0 ||
            strcmp(name, "names") == 0 ||
            game_has("blackjack", name) + game_has("casino", name) + game_has("gongzhu", name) > 1)
            continue;
        const struct ran found =
            shell("cd \"$SOURCE/sim\" && grep -rnF --exclude=chart_files.c -e '\"%s\"' -e '\"%s\"' "
                  "settings stats result format run check",
                  name, rf_key_of(row).text);
        assert_string_equal(found.out, "");
        assert_int_equal(found.status, 1);
    }
}
