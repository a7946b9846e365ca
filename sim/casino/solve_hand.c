/* The value of each action for one hand, as a result. */
#include "casino/solve_hand.h"

#include "casino/solver.h"
#include "hands/chart_words.h"
#include "result/result.h"

#include <math.h>
#include <stdio.h>

struct query {
    struct cards hand, up, removed, shoe;
    int up_card;
};

static int points_of(const struct cards *cards)
{
    int points = 0;
    for (int value = ACE; value <= TEN; value++)
        points += value * cards->of[value];
    return points;
}

static bool check_query(const struct casino_rules *rules, struct query *asked, riffle_error *error)
{
    /* Enough for the dealer and any one hand, with the pair's cards of every split taken out. */
    enum { LEAST_POINTS_LEFT = 180 };
    struct cards whole = full_shoe(rules->decks), seen, left;
    asked->up_card = points_of(&asked->up);
    if (asked->hand.count < 2 || points_of(&asked->hand) > BEST_TOTAL || asked->up.count != 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "give a hand of two cards or more that has not bust, and one up card");
    if (!take_cards(&whole, &asked->removed, &asked->shoe) ||
        !take_cards(&asked->shoe, &asked->hand, &seen) || !take_cards(&seen, &asked->up, &left))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the shoe does not have that many cards of one value");
    if (points_of(&left) < LEAST_POINTS_LEFT || ((asked->up_card == ACE || asked->up_card == TEN) &&
                                                 left.of[ACE + TEN - asked->up_card] == left.count))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "too few cards are left: they must add up to %d, and allow the dealer not "
                       "to have a natural",
                       LEAST_POINTS_LEFT);
    return true;
}

static json_t *cards_json(const struct cards *cards)
{
    json_t *names = json_array();
    for (int value = ACE; value <= TEN; value++)
        for (int i = 0; i < cards->of[value]; i++)
            rf_append(&names, json_string(UP_CARD_NAMES[value]));
    return names;
}

static void title_cards(const char *label, const struct cards *cards, struct report *report)
{
    for (int value = ACE, named = 0; value <= TEN; value++)
        for (int i = 0; i < cards->of[value]; i++)
            rf_add_to_title(report, "%s%s", named++ ? ", " : label, UP_CARD_NAMES[value]);
}

static void report_actions(const struct casino_rules *rules, const struct query *asked,
                           const double values[ACTIONS], struct report *report)
{
    static const struct table_form TABLE = {"actions", .key_cells = 1};
    int best = STANDS;
    rf_title_rules(rules, false, report);
    title_cards(" The hand: ", &asked->hand, report);
    title_cards(" against ", &asked->up, report);
    title_cards("; removed: ", &asked->removed, report);
    rf_add_to_title(report, ".");
    for (int action = STANDS; action < ACTIONS; action++) {
        if (isnan(values[action]))
            continue;
        best = values[action] > values[best] ? action : best;
        rf_add_row(report, &TABLE);
        rf_add_text(report, METRIC("action", "action"), ACTION_NAMES[action]);
        rf_add_number(report,
                      METRIC("ev", "expectation", PERCENT, "The expectation of each action"),
                      values[action]);
    }
    snprintf(report->finding, FINDING_SIZE,
             "The best play is to %s. Each value is exact, with the best play afterwards%s%s.",
             ACTION_NAMES[best], rules->peeks ? ", given that the dealer has no natural" : "",
             rules->peeks && rules->surrender == EARLY_SURRENDER
                 ? "; an early surrender is credited with the naturals that it escapes"
                 : "");
}

static riffle_result *answer(const struct casino_rules *rules, struct query *asked,
                             riffle_error *error)
{
    double values[ACTIONS];
    if (!check_query(rules, asked, error) ||
        !rf_solve_hand(rules, asked->shoe, &asked->hand, asked->up_card, values, error))
        return NULL;
    json_t *settings = rf_rules_json(rules, false);
    rf_set(&settings, "hand", cards_json(&asked->hand));
    rf_set(&settings, "up", json_string(UP_CARD_NAMES[asked->up_card]));
    rf_set(&settings, "removed", cards_json(&asked->removed));
    riffle_result *result = rf_new_exact_result("casino", "solve", settings, "", error);
    if (!result)
        return NULL;
    report_actions(rules, asked, values, &result->report);
    return rf_finish_exact_result(result, error);
}

riffle_result *riffle_casino_solve_hand(const riffle_casino_options *options, const char *hand,
                                        const char *up, const char *removed, riffle_error *error)
{
    riffle_casino_options given;
    struct casino_rules rules;
    struct query asked;
    return rf_take_solver_options(options, 0, &given, &rules, error) &&
                   rf_read_cards(hand ? hand : "", "a hand", &asked.hand, error) &&
                   rf_read_cards(up ? up : "", "the up card", &asked.up, error) &&
                   rf_read_cards(removed ? removed : "", "what is removed", &asked.removed, error)
               ? answer(&rules, &asked, error)
               : NULL;
}

/* What is passed over makes the new settings differ from the saved ones, which is refused. */
static struct cards cards_from_json(const json_t *names)
{
    struct cards cards = {0};
    for (size_t i = 0; i < MAX_SHOE && json_is_string(json_array_get(names, i)); i++) {
        int value = rf_card_named(json_string_value(json_array_get(names, i)));
        cards.of[value] += value > 0;
        cards.count += value > 0;
    }
    return cards;
}

riffle_result *rf_solve_hand_again(const struct casino_rules *rules, json_t *settings,
                                   riffle_error *error)
{
    const char *up;
    struct query asked = {cards_from_json(json_object_get(settings, "hand")),
                          .removed = cards_from_json(json_object_get(settings, "removed"))};
    return rf_unpack(settings, error, "{ss}", "up", &up) &&
                   rf_read_cards(up, "the up card", &asked.up, error)
               ? answer(rules, &asked, error)
               : NULL;
}
