/* The linter refuses an include that points the wrong way. */
#include "support/shell.h"
#include "support/test.h"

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
