/* A run of any study equals its two parts on another kernel, and can be read back. */
#include "fuzz.h"
#include "hands/stick.h"
#include "result/store/saved.h"
#include "result/sweep/sweep.h"

#include <math.h>
#include <riffle/riffle.h>

/* A casino is slow to set up, and histograms to report, so most such inputs get a quicker kind. */
static int read_kind(struct input *input, uint64_t *variety)
{
    static const uint32_t ONE_IN[] = {1, 4, 1, 2, 8, 16, 16};
    const int kind = read_between(input, 0, COUNT_OF(ONE_IN) - 1);
    return sometimes(variety, ONE_IN[kind]) ? kind : kind % 2 * 2;
}

/* So is subtracting the luck, for which other games have no setting. */
static void choose_luck(riffle_settings *settings, uint64_t *variety)
{
    riffle_set(settings, "variance-reduction", sometimes(variety, 16) ? "true" : "false", NULL);
}

static riffle_study *read_study(struct input *input, uint64_t *variety)
{
    char names[MAX_PLAYERS][STRATEGY_NAME_SIZE];
    const char *strategies[MAX_PLAYERS];
    int players = read_between(input, 1, MAX_PLAYERS);
    for (int seat = 0; seat < players; seat++) {
        int hard = read_between(input, 1, BEST_TOTAL), soft = read_between(input, 1, BEST_TOTAL);
        snprintf(names[seat], STRATEGY_NAME_SIZE, "stick:%d/%d", hard, soft);
        strategies[seat] = names[seat];
    }
    int max_games = read_between(input, 0, MAX_GAMES + 1), kind = read_kind(input, variety);
    if (kind > 4) {
        riffle_casino_options options = {
            sizeof options,      strategies, kind == 5 || players == 1 ? 1 : players,
            .decks = 1,          players,    .has_cut = true,
            .cut = 3 * max_games};
        riffle_study *usual = (options.strategy_count > 1 ? riffle_casino_compare_new
                                                          : riffle_casino_sim_new)(&options, NULL);
        choose_luck(usual->typed, variety);
        if (sometimes(variety, 4) && riffle_set(usual->typed, "side-bet", "royal-match", NULL) &&
            sometimes(variety, 2))
            REQUIRE(riffle_set(usual->typed, "side-tags", "ko", NULL));
        riffle_study *study = riffle_study_new(usual->typed, NULL);
        riffle_study_free(usual);
        return study;
    }
    if (kind > 2) {
        riffle_gongzhu_options options = {sizeof options, (const char *[]){"random", "random"},
                                          5 - kind, .teams = players % 2};
        return (kind == 3 ? riffle_gongzhu_compare_new : riffle_gongzhu_sim_new)(&options, NULL);
    }
    if (kind == 2 && players > 1) {
        riffle_blackjack_compare_options options = {sizeof options, players, strategies, players,
                                                    .seat = max_games % (players + 1)};
        return riffle_blackjack_compare_new(&options, NULL);
    }
    riffle_blackjack_sim_options options = {sizeof options, players,   strategies,
                                            players,        max_games, .detail = kind == 1};
    return riffle_blackjack_sim_new(&options, NULL);
}

static riffle_study *read_sweep(struct input *input, uint64_t *variety)
{
    static const char *const SWEEPS[][4] = {
        {"blackjack sim", "max-games", "2", "players=3,1"},
        {"blackjack sim", "strategy", "stick:12", "max-games=1..3"},
        {"gongzhu sim", "teams", "yes", "lead=C2,S2"},
        {"casino sim", "penetration", "0.25", "strategy=stick:16..17"},
        {"casino sim", "strategy", "stick:17", "penetration=0.1,0,0.05"}};
    const char *const *words = SWEEPS[read_between(input, 0, sometimes(variety, 8) ? 4 : 1)];
    riffle_settings *settings = riffle_settings_new(words[0], NULL);
    REQUIRE(riffle_set(settings, words[1], words[2], NULL) &&
            riffle_set(settings, "vary", words[3], NULL));
    choose_luck(settings, variety);
    riffle_study *study = riffle_study_new(settings, NULL);
    riffle_settings_free(settings);
    return study;
}

static void require_last_point_as_alone(riffle_run_options run, const riffle_result *sweep)
{
    const riffle_result *point = sweep->point[sweep->points - 1].result;
    riffle_study *study = rf_load_study(point->name, point->settings, NULL);
    riffle_result *alone = riffle_run(study, &run, NULL);
    REQUIRE(alone && !memcmp(alone->tally, point->tally,
                             (size_t)point->tally_length * sizeof *point->tally));
    riffle_result_free(alone);
    riffle_study_free(study);
}

static void require_sound_estimates(const struct report *report)
{
    for (const struct row *row = report->row; row < report->row + report->rows; row++) {
        for (const struct cell *cell = row->cell; cell < row->cell + row->cells; cell++) {
            riffle_estimate its = cell->estimate;
            REQUIRE(isnan(its.se) || (its.se >= 0 && its.low <= its.mean && its.mean <= its.high));
        }
    }
}

static void require_writable(const riffle_result *result, riffle_format format)
{
    struct capture text;
    REQUIRE(riffle_result_write(result, format, open_capture(&text), NULL));
    close_capture(&text);
    REQUIRE(!strstr(text.bytes, "nan") && strlen(text.bytes) == text.size);
    if (format == RIFFLE_JSON) {
        riffle_study *study = NULL;
        riffle_result *again = rf_read_result(text.bytes, text.size, &study, "", NULL);
        REQUIRE(again);
        riffle_result_free(again);
        riffle_study_free(study);
    }
    free(text.bytes);
}

static void require_sum_of_parts(const riffle_study *study, riffle_run_options run, uint64_t cut,
                                 const riffle_result *whole)
{
    run.kernel = "portable";
    run.packs = cut;
    riffle_result *front = riffle_run(study, &run, NULL);
    run.first += cut;
    run.packs = whole->packs.count - cut;
    riffle_result *back = riffle_run(study, &run, NULL);
    REQUIRE(front && back);
    for (int i = 0; i < whole->tally_length; i++)
        REQUIRE(whole->tally[i] == front->tally[i] + back->tally[i]);
    riffle_result_free(front);
    riffle_result_free(back);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct input input = picker.input;
    riffle_run_options run = {.size = sizeof run};
    run.packs = (uint64_t)read_between(
        &input, 2, sometimes(&picker.random, 16) ? SPAN_PACKS + 2 * BLOCK_PACKS : 8);
    const uint64_t cut = read_bytes(&input, 2);
    riffle_format format = (riffle_format)read_between(&input, RIFFLE_TEXT, RIFFLE_SVG);
    run.seed = read_bytes(&input, 1);
    run.first = read_bytes(&input, 5);

    riffle_study *study =
        (random_below(&picker.random, 16) ? read_study : read_sweep)(&input, &picker.random);
    REQUIRE(study);

    riffle_result *whole = riffle_run(study, &run, NULL);
    REQUIRE(whole);
    require_sound_estimates(&whole->report);

    if (whole->points)
        require_last_point_as_alone(run, whole);
    if (sometimes(&picker.random, 4))
        require_sum_of_parts(study, run, 1 + cut % (run.packs - 1), whole);
    if (sometimes(&picker.random, 4))
        require_writable(whole, format);
    riffle_result_free(whole);
    riffle_study_free(study);
    return 0;
}
