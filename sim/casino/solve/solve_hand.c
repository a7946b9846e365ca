/* The value of each action for one hand. */
#include "casino/solve/solve_hand.h"

#include "casino/solve/shoe.h"
#include "casino/solve/solver.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static bool check_query(const struct casino_rules *rules, struct solved_hand *asked,
                        riffle_error *error)
{
    struct cards seen, left;
    asked->up_card = points_in(&asked->up);
    if (asked->hand.count < 2 || points_in(&asked->hand) > BEST_TOTAL || asked->up.count != 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "give a hand of two cards or more that has not bust, and one up card");
    if (has_charlie(rules, (struct hand_state){.cards = (uint8_t)(asked->hand.count - 1)}))
        return rf_fail(error, RIFFLE_BAD_SETTING, "a hand wins at %d cards, so it never has more",
                       rules->charlie);
    if (!subtract_cards(&asked->shoe, &asked->hand, &seen) ||
        !subtract_cards(&seen, &asked->up, &left))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the shoe does not have that many cards of one value");
    const int points = points_in(&asked->hand),
              pair = asked->hand.count == 2 && asked->hand.of[points / 2] == 2 ? points / 2 : 0;
    if (!rf_check_cards_last(&left, points - pair + asked->up_card, pair ? rules->max_hands : 1, "",
                             error))
        return false;
    return !may_be_natural(asked->up_card) || left.of[ACE + TEN - asked->up_card] < left.count ||
           rf_fail(error, RIFFLE_BAD_SETTING, "with these cards left, the dealer has a natural");
}

void rf_report_hand(const struct casino_rules *rules, const struct solved_hand *asked,
                    struct report *report)
{
    static const struct table_form TABLE = {"actions", .key_cells = 1};
    int best = STANDS;
    const double *values = asked->values;
    rf_title_cards(" The hand: ", &asked->hand, report);
    rf_title_cards(" against ", &asked->up, report);
    rf_title_shoe(rules, &asked->shoe, report);
    rf_add_to_title(report, ".");
    for (int action = STANDS; action < ACTIONS; action++)
        best = values[action] > values[best] ? action : best;
    for (int action = STANDS; action < ACTIONS; action++) {
        if (isnan(values[action]))
            continue;
        const bool is_best = action == best;
        rf_add_row(report, &TABLE);
        rf_add_text(report, METRIC("action", "action", .heading = is_best ? "best play" : NULL),
                    ACTION_NAMES[action]);
        rf_add_number(report,
                      METRIC("ev", "expectation", PERCENT, "The expectation of each action",
                             is_best ? "expectation" : NULL,
                             is_best ? "the best play's expectation" : NULL),
                      values[action]);
    }
    snprintf(report->finding, FINDING_SIZE,
             "The best play is to %s. Each value is exact, with the best play afterwards%s%s.",
             ACTION_NAMES[best], rules->peeks ? ", given that the dealer has no natural" : "",
             rules->peeks && may_surrender_early(rules, asked->up_card)
                 ? "; an early surrender is credited with the naturals that it escapes"
                 : "");
}

bool rf_solve_named_hand(riffle_settings *settings, const struct casino_rules *rules,
                         struct solved_hand *asked, riffle_error *error)
{
    if (!rf_read_cards_named(settings, "hand", "a hand", &asked->hand, error) ||
        !rf_read_cards_named(settings, "up", "the up card", &asked->up, error) ||
        !rf_read_shoe(settings, rules, &asked->shoe, error) || !check_query(rules, asked, error))
        return false;
    rf_resolve(settings, "hand", rf_cards_json(&asked->hand));
    rf_resolve(settings, "up", json_string(UP_CARD_NAMES[asked->up_card]));
    return rf_solve_hand(rules, asked->shoe, &asked->hand, asked->up_card, asked->values, error);
}
