/* The solver's short cut for splits agrees with their exact values. */
#include "casino/values.h"
#include "support/test.h"

/* Any plan will do. This one doubles whenever it may, to make the hands' values large. */
static void assert_short_cut_is_sound(const struct casino_rules *rules, struct cards shoe, int up)
{
    struct holding *holdings = rf_list_holdings(NULL);
    struct valuer *valuer = rf_new_valuer(rules, holdings, shoe, up, NULL);
    for (int i = 0; i < HOLDINGS; i++)
        valuer->plan[i] = DOUBLE_OR_STAND;
    for (int pair = ACE; pair <= TEN; pair++) {
        const int holding = holdings[holdings->with[pair]].with[pair];
        const double exact = rf_action_value(valuer, holding, SPLITS);
        assert_true(rf_split_beats(valuer, pair, exact - 1e-12));
        assert_false(rf_split_beats(valuer, pair, exact));
        assert_false(rf_split_beats(valuer, pair, exact + 1));
    }
    rf_free_valuer(valuer);
    free(holdings);
}

TEST(a_split_beats_exactly_what_is_below_its_value)
{
    static const int MOST_HANDS[] = {2, 3, 4, MAX_HANDS};
    /* Here resplits matter far more than in any whole shoe. */
    struct cards rich = full_shoe(1);
    rich.of[ACE] += 28, rich.of[8] += 28, rich.count += 56;
    for (int i = 0; i < COUNT_OF(MOST_HANDS); i++) {
        const struct casino_rules rules = {.max_hands = MOST_HANDS[i],
                                           .peeks = i % 2,
                                           .doubles_after_split = true,
                                           .resplits_aces = i != 2,
                                           .hits_split_aces = i % 2};
        for (int up = 6; up <= TEN; up += 4) {
            assert_short_cut_is_sound(&rules, full_shoe(1), up);
            assert_short_cut_is_sound(&rules, full_shoe(MAX_DECKS), up);
            assert_short_cut_is_sound(&rules, rich, up);
        }
    }
}
