/* Dealing and scoring any game, by settings. */
#include "casino/setup/house_rules.h"
#include "casino/shoe/deal.h"
#include "core/error.h"
#include "settings/settings.h"

#include <riffle/blackjack.h>
#include <riffle/gongzhu.h>
#include <string.h>

static bool is_for(const riffle_settings *settings, const char *command)
{
    return strcmp(settings->command.text, command) == 0;
}

bool riffle_deal(const riffle_settings *settings, const riffle_run_options *options,
                 riffle_writer output, riffle_error *error)
{
    riffle_run_options run;
    if (!rf_copy_options(&run, sizeof run, options, error) ||
        (run.shards && !riffle_shard(run.shard, run.shards, &run.first, &run.packs, error)))
        return false;
    if (is_for(settings, "casino deal"))
        return rf_write_shoes(run.seed, run.first, run.packs, rf_rules_of_rows(settings), output,
                              error);
    const riffle_gongzhu_deal_options gongzhu = {sizeof gongzhu, output, run.seed, run.first,
                                                 run.packs};
    const riffle_blackjack_deal_options blackjack = {
        sizeof blackjack, output,    run.seed,
        run.first,        run.packs, (int)riffle_get_whole(settings, "players")};
    return is_for(settings, "gongzhu deal") ? riffle_gongzhu_deal(&gongzhu, error)
           : is_for(settings, "blackjack deal")
               ? riffle_blackjack_deal(&blackjack, error)
               : rf_fail(error, RIFFLE_BAD_SETTING, "%s does not deal", settings->command.text);
}

riffle_scorer *riffle_scorer_new(const riffle_settings *settings, riffle_writer output,
                                 riffle_error *error)
{
    const riffle_score_options options = {.size = sizeof options,
                                          .output = output,
                                          .strict = riffle_get_whole(settings, "strict"),
                                          .explain = riffle_get_whole(settings, "explain"),
                                          .scoring = riffle_get_text(settings, "scoring", 0),
                                          .kernel = riffle_get_text(settings, "kernel", 0),
                                          .expose = riffle_get_whole(settings, "expose"),
                                          .names = riffle_get_text(settings, "names", 0)};
    if (is_for(settings, "gongzhu score"))
        return riffle_gongzhu_scorer_new(&options, error);
    if (is_for(settings, "blackjack score"))
        return riffle_blackjack_scorer_new(&options, error);
    rf_fail(error, RIFFLE_BAD_SETTING, "%s is not a scorer", settings->command.text);
    return NULL;
}
