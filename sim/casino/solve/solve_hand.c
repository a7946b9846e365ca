/* The value of each action for one hand. */
#include "casino/solve/solve_hand.h"

#include "casino/solve/solver.h"
#include "hands/chart_words.h"
#include "text/line.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

bool rf_read_cards(const char *text, const char *what, struct cards *cards, riffle_error *error)
{
    for (const char *at = text; *(at += strspn(at, ", -"));) {
        size_t digits = at[0] == '1' && (at[1] == '0' || at[1] == '1') ? 2 : 1;
        char word[3] = {upper_case(at[0]), (char)(digits == 2 ? at[1] : '\0')};
        /* Run together, 16 would be an ace and a six. */
        int value = *at == '1' && digits == 1 && is_digit(at[1]) ? 0 : rf_card_named(word);
        if (!value || cards->count == MAX_SHOE)
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "%s is written as cards, such as 10,6 or A,7, not '%.64s'", what, text);
        cards->of[value]++;
        cards->count++;
        at += digits;
    }
    return true;
}

static int points_in(const struct cards *cards)
{
    int points = 0;
    for (int value = ACE; value <= TEN; value++)
        points += value * cards->of[value];
    return points;
}

static bool check_query(const struct casino_rules *rules, struct solved_hand *asked,
                        riffle_error *error)
{
    /* Enough for the dealer and any one hand, with the pair's cards of every split taken out. */
    enum { LEAST_POINTS_LEFT = 180 };
    struct cards whole = shoe_of(rules), seen, left;
    asked->up_card = points_in(&asked->up);
    if (asked->hand.count < 2 || points_in(&asked->hand) > BEST_TOTAL || asked->up.count != 1)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "give a hand of two cards or more that has not bust, and one up card");
    if (has_charlie(rules, (struct hand_state){.cards = (uint8_t)(asked->hand.count - 1)}))
        return rf_fail(error, RIFFLE_BAD_SETTING, "a hand wins at %d cards, so it never has more",
                       rules->charlie);
    if (!subtract_cards(&whole, &asked->removed, &asked->shoe) ||
        !subtract_cards(&asked->shoe, &asked->hand, &seen) ||
        !subtract_cards(&seen, &asked->up, &left))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the shoe does not have that many cards of one value");
    if (points_in(&left) < LEAST_POINTS_LEFT || ((asked->up_card == ACE || asked->up_card == TEN) &&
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

void rf_report_hand(const struct casino_rules *rules, const struct solved_hand *asked,
                    struct report *report)
{
    static const struct table_form TABLE = {"actions", .key_cells = 1};
    int best = STANDS;
    const double *values = asked->values;
    title_cards(" The hand: ", &asked->hand, report);
    title_cards(" against ", &asked->up, report);
    title_cards("; removed: ", &asked->removed, report);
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

static bool read_cards_named(const riffle_settings *settings, const char *name, const char *what,
                             struct cards *cards, riffle_error *error)
{
    const char *text;
    for (size_t i = 0; (text = riffle_get_text(settings, name, i)); i++)
        if (!rf_read_cards(text, what, cards, error))
            return false;
    return true;
}

bool rf_solve_named_hand(riffle_settings *settings, const struct casino_rules *rules,
                         struct solved_hand *asked, riffle_error *error)
{
    if (!read_cards_named(settings, "hand", "a hand", &asked->hand, error) ||
        !read_cards_named(settings, "up", "the up card", &asked->up, error) ||
        !read_cards_named(settings, "removed", "what is removed", &asked->removed, error) ||
        !check_query(rules, asked, error))
        return false;
    rf_resolve(settings, "hand", cards_json(&asked->hand));
    rf_resolve(settings, "up", json_string(UP_CARD_NAMES[asked->up_card]));
    rf_resolve(settings, "removed", cards_json(&asked->removed));
    return rf_solve_hand(rules, asked->shoe, &asked->hand, asked->up_card, asked->values, error);
}
