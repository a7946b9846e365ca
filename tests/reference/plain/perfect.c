/* Perfect play's values, plainly. The hole card is unseen, so it is drawn when it is turned over.
 */
#include "reference/plain/perfect.h"

#include <math.h>
#include <string.h>

static int best_total(const int card[], int cards, bool *is_soft)
{
    int total = 0;
    bool has_ace = false;
    for (int i = 0; i < cards; i++) {
        total += card[i];
        has_ace |= card[i] == 1;
    }
    *is_soft = has_ace && total <= 11;
    return total + 10 * *is_soft;
}

static int total_held(const struct reference_seen *seen)
{
    return best_total(seen->card, seen->cards, &(bool){false});
}

static int cards_in(const int unseen[11])
{
    int cards = 0;
    for (int value = 1; value <= 10; value++)
        cards += unseen[value];
    return cards;
}

enum { NATURAL = 0, ENDS = 27 };

/* Adds the chance of each final total. Whatever runs out of cards is added nowhere. */
static void deal_dealer(int unseen[11], int card[22], int cards, bool h17, double chance,
                        double ends[ENDS])
{
    bool is_soft;
    const int total = best_total(card, cards, &is_soft), left = cards_in(unseen);
    if (total > 17 || (total == 17 && !(h17 && is_soft))) {
        ends[total == 21 && cards == 2 ? NATURAL : total] += chance;
        return;
    }
    for (card[cards] = 1; card[cards] <= 10; card[cards]++) {
        const int value = card[cards], ways = unseen[value]--;
        if (ways)
            deal_dealer(unseen, card, cards + 1, h17, chance * ways / left, ends);
        unseen[value]++;
    }
}

static double chance_of_natural(const struct reference_seen *seen)
{
    const bool may_have_one = seen->up == 1 || seen->up == 10;
    return may_have_one ? (double)seen->unseen[11 - seen->up] / cards_in(seen->unseen) : 0;
}

static bool is_charlie(const struct reference_casino *rules, const struct reference_seen *seen)
{
    return seen->cards == rules->charlie && total_held(seen) <= 21;
}

/* Suits are not known, so their bonus is a fresh shoe's mean. */
static double winnings(const struct reference_casino *rules, const struct reference_seen *seen)
{
    const int product = seen->card[0] * seen->card[1] * seen->card[2], decks = rules->decks;
    if (total_held(seen) == 21 && seen->cards >= 5 && rules->long_bonus)
        return seen->cards == 5 ? 1.5 : seen->cards == 6 ? 2 : 3;
    if (total_held(seen) != 21 || seen->cards != 3 || !rules->three_card_bonus ||
        (product != 6 * 7 * 8 && product != 7 * 7 * 7))
        return 1;
    const double all_spades = product == 6 * 7 * 8 ? 1.0 / 64
                                                   : (decks - 1.0) * (decks - 2) /
                                                         (4 * (4.0 * decks - 1) * (4 * decks - 2));
    return 1.5 + rules->suited_bonus * all_spades * (1.5 + 3 * 0.5);
}

/* `doubled` is 0 for no double, 1 for a free one, and 2 for one that was paid for. */
static double settle(const struct reference_casino *rules, struct reference_seen *seen, int doubled)
{
    const int total = total_held(seen);
    const double natural = chance_of_natural(seen), wins = doubled ? 2 : winnings(rules, seen),
                 loses = !seen->is_free + (doubled == 2),
                 of_naturals = rules->peek || rules->obo ? 0 : -natural;
    if (total > 21 || is_charlie(rules, seen) || (total == 21 && rules->any_21_wins))
        return of_naturals * loses + (1 - natural) * (total > 21 ? -loses : wins);
    double ends[ENDS] = {0}, value = of_naturals * loses;
    deal_dealer(seen->unseen, (int[22]){seen->up}, 1, rules->h17, 1, ends);
    for (int dealer = 17; dealer < ENDS; dealer++)
        if (dealer != total && !(dealer == 22 && rules->push_22))
            value += ends[dealer] * (dealer > 21 || dealer < total ? wins : -loses);
    return rules->rescue && loses == 2 && total < 21 ? fmax(value, of_naturals + natural - 1)
                                                     : value;
}

static double best_value(const struct reference_casino *rules, struct reference_seen *seen)
{
    const int total = total_held(seen);
    double best = settle(rules, seen, 0);
    if (total >= 21 || is_charlie(rules, seen))
        return best;
    if ((!seen->is_split || rules->das) && (seen->cards == 2 || rules->doubles_any_cards) &&
        (!rules->doubles_from || (total >= rules->doubles_from && total <= 11)))
        best = fmax(best, reference_casino_value(rules, seen, 'D'));
    return fmax(best, reference_casino_value(rules, seen, 'H'));
}

double reference_casino_value(const struct reference_casino *rules, struct reference_seen *seen,
                              char action)
{
    if (action == 'S')
        return settle(rules, seen, 0);
    bool is_soft;
    const int total = best_total(seen->card, seen->cards, &is_soft),
              doubled =
                  rules->free_doubles && seen->cards == 2 && !is_soft && total >= 9 && total <= 11
                      ? 1
                      : 2;
    const int left = cards_in(seen->unseen);
    double sum = 0;
    for (int value = 1; value <= 10; value++) {
        const int ways = seen->unseen[value]--;
        seen->card[seen->cards++] = value;
        if (ways)
            sum += ways * (action == 'D' ? settle(rules, seen, doubled) : best_value(rules, seen));
        seen->cards--;
        seen->unseen[value]++;
    }
    return sum / left;
}

static double value_as_dealt(const struct reference_casino *rules, struct reference_seen *seen)
{
    const double natural = chance_of_natural(seen);
    if (total_held(seen) == 21)
        return (rules->natural_wins ? 1 : 1 - natural) * rules->pays;
    const double played = best_value(rules, seen) - (rules->peek || rules->obo ? natural : 0);
    if (rules->early_surrender && !(seen->up == 1 && rules->never_surrenders_to_ace))
        return fmax(played, -0.5);
    return rules->late_surrender ? fmax(played, -natural - 0.5 * (1 - natural)) : played;
}

double reference_round_value(const struct reference_casino *rules, const int shoe[11])
{
    double sum = 0;
    for (int deal = 0; deal < 1000; deal++) {
        struct reference_seen seen = {.up = 1 + deal / 100, {1 + deal / 10 % 10, 1 + deal % 10}, 2};
        const int dealt[] = {seen.up, seen.card[0], seen.card[1]};
        double chance = 1;
        memcpy(seen.unseen, shoe, sizeof seen.unseen);
        for (int i = 0; i < 3 && chance > 0; i++) {
            chance *= (double)seen.unseen[dealt[i]] / cards_in(seen.unseen);
            seen.unseen[dealt[i]]--;
        }
        sum += chance > 0 ? chance * value_as_dealt(rules, &seen) : 0;
    }
    return sum;
}

static double contest_stick(struct reference_seen *seen, double loss, bool is_another_live)
{
    const int total = total_held(seen);
    if (total > 21 && !is_another_live)
        return loss;
    double ends[ENDS] = {0}, value = 0;
    deal_dealer(seen->unseen, (int[22]){seen->up}, 1, false, 1, ends);
    ends[21] += ends[NATURAL];
    for (int dealer = 17; dealer < ENDS; dealer++) {
        if (total <= 21 && (dealer > 21 || dealer < total))
            value += ends[dealer];
        else if (dealer <= 21 && (total > 21 || dealer > total))
            value += ends[dealer] * loss;
    }
    return value;
}

/* One of the unseen cards is the dealer's, and cannot be drawn. */
static double contest_hit(struct reference_seen *seen, double loss, bool is_another_live)
{
    const int left = cards_in(seen->unseen);
    double sum = 0;
    for (int value = 1; value <= 10 && left > 1; value++) {
        const int ways = seen->unseen[value]--;
        seen->card[seen->cards++] = value;
        if (ways && total_held(seen) < 21)
            sum += ways * fmax(contest_stick(seen, loss, is_another_live),
                               contest_hit(seen, loss, is_another_live));
        else if (ways)
            sum += ways * contest_stick(seen, loss, is_another_live);
        seen->cards--;
        seen->unseen[value]++;
    }
    return sum / left;
}

double reference_contest_gain(struct reference_seen *seen, double loss, bool is_another_live)
{
    return contest_hit(seen, loss, is_another_live) - contest_stick(seen, loss, is_another_live);
}
