/* Runs that choose a study's indices or ramps before it starts. */
#include "casino/setup/pilot.h"

#include "casino/indices/trial_tally.h"
#include "casino/perfect/player.h"
#include "casino/sim/tally.h"
#include "result/study/result.h"
#include "settings/resumed.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* No study meets these by chance. */
static const uint64_t SEED = 0xC0FFEE5EED0F5A0E, FIRST_FOR_INDICES = UINT64_C(1) << 63,
                      FIRST_FOR_RAMPS = UINT64_C(3) << 62;

static uint64_t shoes_for(const riffle_study *study, double hands)
{
    const double cards_a_hand = 2.7;
    const struct casino_rules *rules = &((const struct casino *)study)->rules;
    const double rounds_a_shoe =
        rules->rounds
            ? fmin(rules->rounds, rules->cut / cards_a_hand / (rules->players + 1))
            : ceil((end_of_play(rules) - rules->burn) / cards_a_hand / (rules->players + 1));
    return (uint64_t)(hands / rounds_a_shoe / rules->players);
}

/* It uses the threads and the kernel that the study's own run will. */
static riffle_result *run_pilot(const riffle_study *study, uint64_t first, uint64_t shoes,
                                riffle_error *error)
{
    const riffle_run_options run = {sizeof run,
                                    SEED,
                                    first,
                                    shoes,
                                    .threads = (int)riffle_get_whole(study->settings, "threads"),
                                    .kernel = riffle_get_text(study->settings, "kernel", 0),
                                    .stop = study->settings->stop};
    return riffle_run(study, &run, error);
}

/* For casino indices with the studied seat's chart, and no indices yet. */
static riffle_settings *settings_of_trials(const struct casino *casino, riffle_error *error)
{
    const riffle_settings *own = casino->base.settings;
    riffle_settings *settings = rf_settings_for("casino indices", own, error);
    if (!settings)
        return NULL;
    const size_t chart = (size_t)casino->seats.own_strategy;
    settings->is_stored = true;
    rf_resolve(settings, "strategy",
               json_pack("[O]", json_array_get(rf_value(own, "strategy"), chart)));
    if (riffle_is_set(own, "charts"))
        rf_resolve(settings, "charts",
                   json_pack("[O]", json_array_get(rf_value(own, "charts"), chart)));
    rf_reset(settings, "indices");
    rf_reset(settings, "index-plays");
    rf_reset(settings, "index-bets");
    rf_resolve(settings, "variance-reduction", json_true());
    return settings;
}

static riffle_study *study_of(riffle_settings *settings, riffle_error *error)
{
    return rf_new_study(rf_settings_if(settings && rf_made(settings->given, error), settings),
                        error);
}

bool rf_find_losing_plays(const struct casino *casino, const struct indices *plays,
                          bool loses[DECISIONS], riffle_error *error)
{
    static const char *const OF_ONE_RUN[] = {"players", "cut",  "penetration", "burn",
                                             "rounds",  "bets", "wong-in",     "wong-out"};
    const double hands = 5e5, clear_errors = 2;
    riffle_settings *settings = settings_of_trials(casino, error);
    for (int i = 0; settings && i < COUNT_OF(OF_ONE_RUN); i++)
        rf_reset(settings, OF_ONE_RUN[i]);
    riffle_study *study = study_of(settings, error);
    if (!study)
        return false;
    int16_t *slot = ((struct derivation *)study)->decisions.slot;
    for (int decision = 0; decision < DECISIONS; decision++)
        if (!plays->at[decision].is_set)
            slot[decision] = -1;
    riffle_result *tried = run_pilot(study, FIRST_FOR_INDICES, shoes_for(study, hands), error);
    for (int decision = 0; tried && decision < DECISIONS; decision++) {
        const struct trial_gain gain =
            slot[decision] < 0 ? (struct trial_gain){0}
                               : rf_gain_of_index((struct derivation *)study, tried->tally,
                                                  decision, plays->at[decision], 1);
        loses[decision] = gain.mean < -clear_errors * sqrt(gain.variance);
    }
    const bool is_found = tried != NULL;
    riffle_result_free(tried);
    riffle_study_free(study);
    return is_found;
}

static riffle_study *study_of_top(const struct casino *casino, riffle_error *error)
{
    const riffle_settings *own = casino->base.settings;
    riffle_settings *settings = settings_of_trials(casino, error);
    if (!settings)
        return NULL;
    if (riffle_is_set(own, "index-bets"))
        rf_resolve(settings, "bets", json_incref(rf_value(own, "index-bets")));
    else if (back_counts(&casino->seats.studied))
        rf_resolve(settings, "bets", json_sprintf("%d:1", casino->counting.system.least));
    rf_resolve(settings, "top", json_integer(casino->counting.top));
    return study_of(settings, error);
}

static bool copy_plays(const riffle_result *found, struct casino *casino, riffle_error *error)
{
    int plays = 0;
    for (int64_t index; riffle_result_count(found, "indices", (size_t)plays, "index", &index);
         plays++) {
        char line[sizeof(struct index_text)];
        snprintf(line, sizeof line, "%s,%s,%s,%d",
                 riffle_result_text(found, "indices", (size_t)plays, "hand"),
                 riffle_result_text(found, "indices", (size_t)plays, "up"),
                 riffle_result_text(found, "indices", (size_t)plays, "action"), (int)index);
        if (!rf_read_indices(line, strlen(line), &casino->counting.indices, error))
            return false;
    }
    if (plays < casino->counting.top) {
        char remark[NOTE_SIZE];
        snprintf(remark, sizeof remark,
                 "top:%d found %d plays for %s; a longer run of casino indices may find more",
                 casino->counting.top, plays, rf_system_name(&casino->counting.system).text);
        rf_add_note(casino->base.note, remark);
    }
    return true;
}

bool rf_derive_top_indices(struct casino *casino, riffle_error *error)
{
    if (casino->rules.cut <= 1)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "with a fresh shoe each round the count hardly moves, so top:N has no plays to find");
    riffle_settings *settings = casino->base.settings;
    if (!riffle_is_set(settings, "index-bets") && casino->betting.has_ramp)
        rf_resolve(settings, "index-bets", json_incref(rf_value(settings, "bets")));
    if (rf_is_as_resumed(settings, "indices") && rf_is_as_resumed(settings, "index-bets")) {
        rf_read_stored_plays(rf_resumed_value(settings, "index-plays"), &casino->counting.indices);
        return true;
    }
    /* Later plays come up more seldom. */
    const double hands = 1e5 * fmin(fmax(casino->counting.top, 20), 80);
    riffle_study *study = study_of_top(casino, error);
    riffle_result *found =
        study ? run_pilot(study, FIRST_FOR_INDICES, shoes_for(study, hands), error) : NULL;
    const bool is_derived = found && copy_plays(found, casino, error);
    riffle_result_free(found);
    riffle_study_free(study);
    return is_derived;
}

/* Of the usual hands. A perfect count is thousands of times slower. */
static double share_for(const struct casino *casino)
{
    return counts_perfectly(casino) ? 0.05 : 1;
}

static bool play_for_ramps(const struct casino *casino, uint64_t shoes, struct count_sums *sums,
                           riffle_error *error)
{
    riffle_result *played = run_pilot(&casino->base, FIRST_FOR_RAMPS, shoes, error);
    if (!played)
        return false;
    const struct sample sample = {played->tally, .packs = played->packs.count};
    *sums = rf_sums_by_count(casino, &sample);
    /* Such a counter knows what each count is worth far better than so short a run does. */
    if (counts_perfectly(casino) && own_strategy(casino, 0)->is_perfect)
        for (int bucket = 0; bucket < counts_of(casino); bucket++)
            sums->by_count.net[bucket] =
                (double)rounds_at(casino, &sample, bucket) *
                (1 + casino->seats.studied.more_hands[bucket]) * units_a_bet(&casino->rules) *
                (system_of(casino)->least + bucket + 0.5) / PERFECT_COUNTS_A_BET;
    riffle_result_free(played);
    return true;
}

bool rf_choose_ramp(const struct casino *casino, struct spread spread, struct ramp *ramp,
                    riffle_error *error)
{
    const double hands = 4e6 * share_for(casino);
    struct count_sums sums;
    if (casino->rules.cut <= 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "with a fresh shoe each round, there is no count to bet by");
    return play_for_ramps(casino, shoes_for(&casino->base, hands), &sums, error) &&
           rf_best_ramp(&sums.by_count, spread, ramp, error);
}

bool rf_play_pilot_for_bets(riffle_settings *settings, uint64_t shoes, riffle_error *error)
{
    const double least_hands = 4e5, most_hands = 1e7;
    riffle_settings *to_play = rf_settings_for("casino sim", settings, error);
    if (!to_play)
        return false;
    to_play->is_stored = true;
    rf_resolve(to_play, "variance-reduction", json_true());
    FOR_EACH_SETTING (row)
        if (only_prices(row))
            rf_reset(to_play, row->shown.name);
    riffle_study *study = study_of(to_play, error);
    if (!study)
        return false;
    const double share = share_for((struct casino *)study);
    const uint64_t least = shoes_for(study, share * least_hands),
                   most = shoes_for(study, share * most_hands);
    struct count_sums sums;
    const bool is_played = play_for_ramps((struct casino *)study,
                                          shoes < least  ? least
                                          : shoes > most ? most
                                                         : shoes,
                                          &sums, error);
    riffle_study_free(study);
    if (is_played)
        rf_resolve(settings, "pilot-sums", rf_store_count_sums(&sums));
    return is_played && rf_made(settings->given, error);
}
