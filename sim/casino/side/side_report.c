/* Side bets in a result: the solver's tables, and what a simulation shares with them. */
#include "casino/side/side_report.h"

#include "casino/setup/counting.h"

#include <math.h>

void rf_title_side_bets(const struct side_bets *side, struct report *report)
{
    if (!side->is_counted)
        return;
    rf_add_to_title(report, " The side bet's count: ");
    rf_title_system(&side->system, report);
    rf_add_to_title(report, ".");
}

void rf_start_side_row(const struct side_bet *bet, struct report *report)
{
    static const struct table_form TABLE = {"side_bets", 2, .title = "Side bets",
                                            .is_uneven = true};
    rf_add_row(report, &TABLE);
    rf_add_text(report, METRIC("bet", "bet"), bet->kind->name);
    rf_add_text(report, METRIC("pays", "pays", IS_LONG), rf_pays_text(bet).text);
}

struct metric rf_side_metric(bool leads, unsigned style)
{
    return METRIC("ev", "expectation", PERCENT | style, .heading = leads ? "side bet" : NULL,
                  leads ? "the side bet's expectation" : NULL);
}

void rf_tell_paying_count(const struct side_bets *side, struct report *report)
{
    if (side->pays_from > most_count(&side->system))
        rf_add_to_finding(report, "By these tags, it pays from no count. A tag should be positive "
                                  "if the bet gains when that card is gone.");
    else
        rf_add_to_finding(report, "It pays from a count of %+d.", side->pays_from);
}

void rf_report_side_outcomes(const struct side_bets *side, const struct side_chances chances[],
                             struct metric of_chance, struct report *report)
{
    static const struct table_form TABLE = {"side_outcomes", 2, .is_uneven = true};
    for (int i = 0; i < side->count; i++) {
        const struct side_bet *bet = &side->bet[i];
        for (int outcome = 0; outcome < SIDE_OUTCOMES; outcome++) {
            const char *name = outcome == SIDE_LOSES ? "loses" : bet->kind->outcome[outcome];
            if (!name)
                continue;
            rf_add_row(report, &TABLE);
            rf_add_text(report, METRIC("bet", "bet"), bet->kind->name);
            rf_add_text(report, METRIC("outcome", "outcome", IS_LONG), name);
            rf_add_number(report, METRIC("pays", "pays", AS_GIVEN), rf_side_payout(bet, outcome));
            rf_add_number(report, of_chance, chances[i].of[outcome]);
        }
    }
}

static double correlation_of(const struct casino_rules *rules, const struct side_bets *side,
                             const double by_rank[RANKS + 1])
{
    const struct cards deck = deck_of(rules);
    double by_value[TEN + 1] = {0};
    for (int rank = ACE; rank <= RANKS; rank++)
        if (!isnan(by_rank[rank]))
            by_value[rank_value(rank)] += by_rank[rank] * SUITS / deck.of[rank_value(rank)];
    return rf_correlation_with(&side->system, by_value, deck);
}

void rf_report_side_solution(const struct casino_rules *rules, const struct side_bets *side,
                             struct report *report)
{
    static const struct table_form EFFECTS = {
        "side_effects", 2, .title = "What a side bet gains when one card leaves a deck"};
    double effect[MOST_SIDE_BETS][RANKS + 1] = {0};
    for (int i = 0; i < side->count; i++) {
        const double ev = rf_side_mean(&side->bet[i], side->fresh[i]);
        rf_side_effects(rules, &side->bet[i], effect[i]);
        rf_start_side_row(&side->bet[i], report);
        rf_add_number(report, rf_side_metric(!i, 0), ev);
        rf_add_number(report, METRIC("house_edge", .style = PERCENT), -ev);
        rf_add_number(report, METRIC("sd", "sd", FINER),
                      sqrt(rf_side_variance(&side->bet[i], side->fresh[i])));
        if (side->count == 1)
            rf_add_to_finding(report, "The side bet %s expects %+.4f%%.", side->bet->kind->name,
                              100 * ev);
    }
    if (side->is_counted) {
        rf_add_number(report, METRIC("from", "pays from", WHOLE),
                      side->pays_from > most_count(&side->system) ? NAN : (double)side->pays_from);
        rf_add_number(report, METRIC("correlation", "tags' correlation", FINER),
                      correlation_of(rules, side, *effect));
        rf_tell_paying_count(side, report);
    }
    rf_report_side_outcomes(side, side->fresh, METRIC("chance", "chance", PERCENT), report);
    for (int i = 0; i < side->count; i++) {
        for (int rank = ACE; rank <= RANKS; rank++) {
            if (isnan(effect[i][rank]))
                continue;
            rf_add_row(report, &EFFECTS);
            rf_add_text(report, METRIC("bet", "bet"), side->bet[i].kind->name);
            rf_add_text(report, METRIC("card", "card"),
                        rank <= TEN ? UP_CARD_NAMES[rank]
                                    : (char[]){RANK_LETTERS[rank - ACE], '\0'});
            rf_add_number(report, METRIC("effect", "effect of removal", PERCENT | FINER),
                          effect[i][rank]);
        }
    }
}
