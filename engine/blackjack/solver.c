/* Solves one player's first game, an up card at a time.
 *
 * The hole card is dealt before the player draws, but unseen, so it may as well come after. The
 * best chart is found by branch and bound: letting the undecided cells play by the cards held
 * bounds what any way of filling them can reach. */
#include "blackjack/solver.h"

#include "hands/holdings.h"

#include <stdlib.h>
#include <string.h>

const char *const OBJECTIVE_NAMES[] = {[MOST_WINS] = "wins", [BEST_MARGIN] = "margin"};

/* One up card's plays. NO_PLAY leaves the choice to the cards held. */
struct column_plan {
    uint8_t play[2][BEST_TOTAL + 1];
};

struct search {
    enum objective objective;
    int up;
    const struct holding *holding;
    struct {
        bool is_possible;
        double draw[TEN + 1];
        struct chances stand, best;
    } at[HOLDINGS];
    int votes[2][BEST_TOTAL + 1][STAND + 1]; /* how many holdings of a cell chose each play */
    struct column_plan best_plan;
    double best_worth;
};

static void add_chances(struct chances *sum, double weight, struct chances part)
{
    sum->win += weight * part.win;
    sum->loss += weight * part.loss;
    sum->tie += weight * part.tie;
}

static struct chances standing(int total, struct dealer_odds odds)
{
    struct chances chances = {.win = odds.of[DEALER_BUSTS]};
    for (int end = 0; end <= DEALER_NATURAL; end++) {
        const int dealer = dealers_total((enum dealer_end)end);
        *(total > dealer   ? &chances.win
          : total < dealer ? &chances.loss
                           : &chances.tie) += odds.of[end];
    }
    return chances;
}

/* For the holdings from `first` on, as many as the dealer's odds take at once. */
static void face_dealer(struct search *search, struct dealer_hands *dealer, int up, int first)
{
    const struct cards pack = without(full_shoe(1), up);
    struct cards left[DEALER_BATCH];
    struct dealer_odds odds[DEALER_BATCH];
    int holding[DEALER_BATCH], count = 0;
    for (int i = first; i < first + DEALER_BATCH && i < HOLDINGS; i++) {
        search->at[i].is_possible = subtract_cards(&pack, &search->holding[i].cards, &left[count]);
        if (search->at[i].is_possible)
            holding[count++] = i;
    }
    if (count)
        rf_dealer_odds(dealer, left, count, odds);
    for (int n = 0; n < count; n++) {
        const int i = holding[n];
        for (int value = ACE; value <= TEN; value++)
            search->at[i].draw[value] = (double)left[n].of[value] / left[n].count;
        search->at[i].stand = standing(hand_value(search->holding[i].hand), odds[n]);
    }
}

static bool face_up_card(struct search *search, int up, riffle_error *error)
{
    const struct cards pack = full_shoe(1);
    struct dealer_hands *dealer = rf_dealer_hands(up, (struct dealer_rules){0}, &pack, error);
    for (int first = 0; dealer && first < HOLDINGS; first += DEALER_BATCH)
        face_dealer(search, dealer, up, first);
    bool has_memory = dealer != NULL;
    free(dealer);
    return has_memory;
}

static struct chances evaluate(struct search *search, const struct column_plan *plan)
{
    memset(search->votes, 0, sizeof search->votes);
    for (int i = HOLDINGS - 1; i >= 0; i--) {
        const struct holding *holding = &search->holding[i];
        if (!search->at[i].is_possible)
            continue;
        struct chances hit = {0}, stand = search->at[i].stand;
        for (int value = ACE; value <= TEN; value++)
            add_chances(&hit, search->at[i].draw[value],
                        holding->with[value] ? search->at[holding->with[value]].best
                                             : (struct chances){.loss = 1});

        int soft = hand_is_soft(holding->hand), total = hand_value(holding->hand);
        enum play play = holding->cards.count < 2 ? HIT
                         : total == BEST_TOTAL    ? STAND
                                                  : plan->play[soft][total];
        if (!play) {
            play =
                worth_of(search->objective, hit) > worth_of(search->objective, stand) ? HIT : STAND;
            search->votes[soft][total][play]++;
        }
        search->at[i].best = play_draws(play) ? hit : stand;
    }
    return search->at[0].best;
}

static void branch(struct search *search, struct column_plan plan)
{
    double bound = worth_of(search->objective, evaluate(search, &plan));
    if (bound <= search->best_worth)
        return;
    struct column_plan agreed = plan;
    for (int soft = 0; soft < 2; soft++) {
        for (int total = LEAST_TOTAL[soft]; total <= BEST_TOTAL; total++) {
            int hits = search->votes[soft][total][HIT], stands = search->votes[soft][total][STAND];
            if (hits && stands) {
                plan.play[soft][total] = hits > stands ? HIT : STAND;
                branch(search, plan);
                plan.play[soft][total] = hits > stands ? STAND : HIT;
                branch(search, plan);
                return;
            }
            if (!plan.play[soft][total])
                agreed.play[soft][total] = hits ? HIT : STAND;
        }
    }
    search->best_worth = bound;
    search->best_plan = agreed;
}

static struct chances chances_by(struct search *search, const struct chart *chart)
{
    struct column_plan plan = {0};
    for (int soft = 0; soft < 2; soft++)
        for (int total = LEAST_TOTAL[soft]; total <= BEST_TOTAL; total++)
            plan.play[soft][total] = chart->play[soft][total][search->up];
    return evaluate(search, &plan);
}

static double column_worth(void *context, const struct chart *chart)
{
    struct search *search = context;
    return worth_of(search->objective, chances_by(search, chart));
}

static void solve_column(struct search *search, bool is_given, struct solution *solution)
{
    const int up = search->up;
    const double chance = (double)full_shoe(1).of[up] / RIFFLE_PACK_SIZE;
    struct chart *best = is_given ? &solution->costs.best : &solution->chart;
    add_chances(&solution->by_cards, chance, evaluate(search, &(struct column_plan){0}));
    search->best_worth = -2;
    branch(search, (struct column_plan){0});
    for (int soft = 0; soft < 2; soft++)
        for (int total = LEAST_TOTAL[soft]; total <= BEST_TOTAL; total++)
            best->play[soft][total][up] = search->best_plan.play[soft][total];
    add_chances(&solution->by_chart, chance, chances_by(search, &solution->chart));
    if (is_given)
        rf_add_column_costs(&solution->chart, up, chance, column_worth, search, &solution->costs);
}

bool rf_solve_first_game(enum objective objective, const struct chart *given,
                         struct solution *solution, riffle_error *error)
{
    struct holding *holdings = rf_list_holdings(error);
    struct search *search = holdings ? rf_allocate(sizeof *search, error) : NULL;
    bool is_solved = search != NULL;
    *solution = (struct solution){.chart = given ? *given : rf_threshold_chart(0, 0),
                                  .costs.best = rf_threshold_chart(0, 0)};
    for (int up = ACE; is_solved && up <= TEN; up++) {
        search->objective = objective;
        search->holding = holdings;
        search->up = up;
        is_solved = face_up_card(search, up, error);
        if (is_solved)
            solve_column(search, given != NULL, solution);
    }
    free(search);
    free(holdings);
    return is_solved;
}
