/* Side bets through the shoe. One look-up settles nearly every round. */
#include "casino/side/play_side.h"

struct side_plan *rf_plan_side_bets(const struct side_bet bets[], int count, int staked_from,
                                    riffle_error *error)
{
    struct side_plan *plan = rf_allocate(sizeof *plan + (size_t)count * sizeof *plan->bet, error);
    if (plan)
        *plan = (struct side_plan){count, staked_from};
    for (int i = 0; plan && i < count; i++) {
        const struct side_kind *kind = plan->bet[i].kind = bets[i].kind;
        struct side_cards its = {.wanted = NOT_YET};
        for (its.up = 0; its.up < (kind->heeds_up_card ? RIFFLE_PACK_SIZE : 1); its.up++)
            for (its.first = 0; its.first < RIFFLE_PACK_SIZE; its.first++)
                for (its.second = 0; its.second < RIFFLE_PACK_SIZE; its.second++)
                    plan->bet[i].outcome[its.up][its.first][its.second] =
                        (uint8_t)kind->outcome_of(its);
    }
    return plan;
}

/* Where a round's cards lie, from its start. */
struct places {
    int spot;
    cursor first, up, second, hole; /* the last is 0 without a hole card */
};

static int play_dealer_out(const struct shoes *shoes, const struct rounds *rounds, size_t row,
                           struct places at)
{
    const cursor start = rounds->start[row];
    struct hand hand = hand_with((struct hand){0}, (int)dealt_card(shoes, start + at.up));
    if (at.hole)
        hand = hand_with(hand, (int)dealt_card(shoes, start + at.hole));
    for (cursor next = rounds->dealers_draws[row]; next < rounds->end[row]; next += NEXT_CARD)
        hand = hand_with(hand, (int)dealt_card(shoes, next));
    return rf_outcome_of_dealer(
        hand, 1 + (at.hole > 0) + position_of(rounds->end[row] - rounds->dealers_draws[row]));
}

/* A card that nobody drew is looked at where it lies. Past the end, a two stands for it. */
static int look_further(const struct side_kind *kind, int wants, const struct shoes *shoes,
                        const struct rounds *rounds, size_t row, struct places at)
{
    if (wants == WANTS_DEALERS_HAND)
        return play_dealer_out(shoes, rounds, row, at);
    const cursor start = rounds->start[row], wanted = wants == WANTS_THIRD_CARD
                                                          ? rounds->first_drawn[at.spot][row]
                                                      : at.hole ? start + at.hole
                                                                : rounds->dealers_draws[row];
    const bool is_there = wanted < rounds->end[row] || position_of(wanted) < shoes->size;
    return kind->outcome_of((struct side_cards){
        suited_card(shoes, start + at.first), suited_card(shoes, start + at.second),
        suited_card(shoes, start + at.up),
        is_there ? suited_card(shoes, wanted) : RIFFLE_CARD(RIFFLE_SPADES, 2)});
}

void rf_add_side_bets(const struct side_sums *sums, const struct seating *seating,
                      const struct shoes *shoes, const struct rounds *rounds, int first)
{
    const cursor spot = (cursor)seating->studied.seat,
                 spots = (cursor)(rules_at(seating)->players + rounds->more_hands);
    const struct places at = {(int)spot, spot * NEXT_CARD, spots * NEXT_CARD,
                              (spots + 1 + spot) * NEXT_CARD,
                              rules_at(seating)->peeks ? (2 * spots + 1) * NEXT_CARD : 0};
    for (int i = 0; i < sums->plan->bets; i++) {
        const struct planned_side_bet *bet = &sums->plan->bet[i];
        const int up_mask = -(int)bet->kind->heeds_up_card;
        for (size_t row = 0; row < (size_t)rounds->count; row++) {
            const cursor start = rounds->start[row];
            int outcome = bet->outcome[suited_card(shoes, start + at.up) & up_mask][suited_card(
                shoes, start + at.first)][suited_card(shoes, start + at.second)];
            if (rounds->presence[row] != PLAYING)
                continue;
            if (outcome >= SIDE_OUTCOMES)
                outcome = look_further(bet->kind, outcome, shoes, rounds, row, at);
            if (shoes->side_system) {
                const int bucket = shoes->side_bucket[position_of(start)][lane_of(start)];
                sums->by_count[bucket * SIDE_OUTCOMES + outcome]++;
                outcome += (bucket < sums->plan->staked_from) * SIDE_OUTCOMES;
            }
            sums->column[i][outcome].of[(size_t)first + lane_of(start)]++;
        }
    }
}
