/* The options structs of Gongzhu's studies, as settings. */
#include "result/study/study.h"

#include <riffle/gongzhu_studies.h>

bool riffle_add_agent(riffle_settings *settings, const riffle_gongzhu_agent *agent,
                      riffle_error *error)
{
    riffle_gongzhu_agent given;
    if (!rf_copy_options(&given, sizeof given, agent, error))
        return false;
    if (!given.name || !(given.choose || given.answer))
        return rf_fail(error, RIFFLE_BAD_SETTING, "a player needs a name and a function");
    return rf_add_agents(settings, &given, sizeof given, error);
}

static riffle_study *new_study(const char *command, const riffle_gongzhu_options *options,
                               const riffle_gongzhu_play_options *play, riffle_error *error)
{
    riffle_gongzhu_options given;
    if (!rf_copy_options(&given, sizeof given, options, error))
        return NULL;
    const struct option_field fields[] = {
        {"strategy", given.strategy_count, .list = given.strategies},
        {"scoring", .text = given.scoring},
        {"lead", .text = given.lead},
        {"teams", .whole = given.teams},
        {"timeout", .number = given.timeout},
        {"deals", .text = play ? play->deals : NULL},
        {"explain", .whole = play && play->explain},
        {0}};
    riffle_settings *settings = rf_settings_of_fields(command, fields, error);
    for (int i = 0; settings && i < given.player_count; i++) {
        const riffle_gongzhu_agent agent = {sizeof agent, given.players[i].name,
                                            given.players[i].choose,
                                            .context = given.players[i].context};
        settings = rf_settings_if(riffle_add_agent(settings, &agent, error), settings);
    }
    return rf_new_study(settings, error);
}

riffle_study *riffle_gongzhu_sim_new(const riffle_gongzhu_options *options, riffle_error *error)
{
    return new_study("gongzhu sim", options, NULL, error);
}

riffle_study *riffle_gongzhu_compare_new(const riffle_gongzhu_options *options, riffle_error *error)
{
    return new_study("gongzhu compare", options, NULL, error);
}

bool riffle_gongzhu_play(const riffle_gongzhu_options *table,
                         const riffle_gongzhu_play_options *options, riffle_error *error)
{
    riffle_gongzhu_play_options given;
    if (!rf_copy_options(&given, sizeof given, options, error))
        return false;
    const riffle_run_options run = {sizeof run, given.seed, given.first, given.packs,
                                    .stop = given.stop};
    riffle_study *study = new_study("gongzhu play", table, &given, error);
    const bool is_played = study && riffle_replay(study, &run, given.output, error);
    riffle_study_free(study);
    return is_played;
}
