/* A line as tags, and the rest as a ramp, a spread, a set's name, a payout or cards. What is
 * accepted reads back. */
#include "casino/indices.h"
#include "casino/ramp.h"
#include "casino/solve_hand.h"
#include "fuzz.h"

#include <math.h>

static void check_ramp(const char *text, const struct count_system *system)
{
    struct ramp ramp, again;
    if (!rf_parse_ramp(text, system, &ramp, NULL))
        return;
    for (int place = 0; place < system->counts; place++)
        REQUIRE(ramp.bet[place] >= 0 && ramp.bet[place] <= MOST_BET);
    REQUIRE(rf_parse_ramp(rf_ramp_text(&ramp, system).text, system, &again, NULL));
    REQUIRE(memcmp(&ramp, &again, sizeof ramp) == 0);
}

static void check_spread(const char *text, uint64_t random)
{
    struct spread spread;
    struct ramp ramp;
    struct by_count sums = {.counts = 9};
    if (!rf_parse_spread(text, &spread, NULL))
        return;
    for (int place = 0; place < sums.counts; place++) {
        sums.squares[place] = random_below(&random, 5);
        sums.net[place] = sums.squares[place] * (random_below(&random, 9) - 4.0) / 10;
    }
    REQUIRE(spread.most <= MOST_SPREAD && rf_best_ramp(&sums, spread, &ramp, NULL));
    for (int place = 0; place < sums.counts; place++)
        REQUIRE(ramp.bet[place] >= (place ? ramp.bet[place - 1] : spread.least) &&
                ramp.bet[place] <= spread.most);
}

static void check_table(const char *text)
{
    struct casino_rules rules;
    struct cards cards = {0};
    riffle_settings *settings = riffle_settings_new("casino sim", NULL);
    if (riffle_set(settings, "pays", text, NULL) && rf_take_rules(settings, &rules, NULL))
        REQUIRE(natural_units(&rules) * rules.per == units_a_bet(&rules) * rules.pays &&
                rules.pays <= 3 * rules.per);
    riffle_settings_free(settings);
    if (rf_read_cards(text, "a hand", &cards, NULL))
        REQUIRE((size_t)cards.count <= strlen(text) && !cards.of[0]);
    const char *set = rf_published_indices(text, strlen(text));
    REQUIRE(!set || rf_read_indices(set, strlen(set), &(struct indices){0}, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct count_system system = {.card_step = 1};
    char *text = copy_as_string(data, size), *rest = text;
    int again[TEN + 1];
    if (rf_parse_tags(strsep(&rest, "\n"), system.tag, NULL)) {
        REQUIRE(rf_parse_tags(rf_count_name(system.tag).text, again, NULL));
        REQUIRE(memcmp(system.tag, again, sizeof again) == 0);
        double effect[TEN + 1];
        for (int value = 0; value <= TEN; value++)
            effect[value] = 3 * system.tag[value] + 1;
        REQUIRE(!(fabs(rf_betting_correlation(system.tag, effect) - 1) > 1e-9));
        rf_prepare_count(&system, 6);
        check_ramp(rest ? rest : "", &system);
    }
    check_spread(rest ? rest : "", hash_of(data, size));
    check_table(rest ? rest : "");
    free(text);
    return 0;
}
