/* Lets the reference read the engine's tables of guesses, and turns them into nonsense. */
#include "reference/judges/luck_judge.h"

#include "casino/luck/count_luck.h"
#include "reference/judges/judge.h"

#include <math.h>
#include <string.h>

static int low_ace(int card)
{
    return card == 11 ? ACE : card;
}

/* Past any forks, to where that action leads. Insurance leads on alike either way. */
static move after_action(const struct moves *moves, move its, enum move_kind kind,
                         enum question taken)
{
    while (kind_of(its) == kind) {
        const struct node *fork = &moves->node[node_of(its)];
        its = fork->next[decision_numbered(fork->decision).question == taken];
    }
    return its;
}

static move after_card(const struct moves *moves, move its, int card)
{
    return moves->node[node_of(its)].next[low_ace(card)];
}

static move before_peek(const struct moves *moves, const struct reference_moment *at)
{
    const move its = after_card(
        moves, after_card(moves, after_card(moves, moves->first_move, at->player->first), at->up),
        at->player->second);
    return after_action(moves, its, ASKS_EARLY,
                        at->player->has_surrendered ? ASK_SURRENDER : QUESTIONS);
}

static move after_peek(const struct moves *moves, const struct reference_moment *at)
{
    return at->hole ? after_card(moves, before_peek(moves, at), at->hole) : before_peek(moves, at);
}

/* The one by which the seat came to have so many hands. */
static const struct node *split_to(const struct moves *moves, const struct reference_moment *at,
                                   int hands)
{
    const move its = hands == 2
                         ? after_action(moves, after_peek(moves, at), ASKS, ASK_SPLIT)
                         : after_card(moves, split_to(moves, at, hands - 1)->next[SPLIT_HAND],
                                      at->player->first);
    return &moves->node[node_of(its)];
}

/* Before the hand's card with that index; or, with its number of cards, its stake. */
static move move_of(const struct moves *moves, const struct reference_moment *at,
                    const struct reference_hand *hand, int index)
{
    const bool is_split = hand->hands_then > 1;
    move its = is_split ? split_to(moves, at, hand->hands_then)
                              ->next[hand == at->player->hand ? SPLIT_HAND : WAITING_HAND]
                        : after_peek(moves, at);
    for (int i = is_split ? 1 : 2;; its = after_card(moves, its, hand->card[i++])) {
        its =
            after_action(moves, its, ASKS,
                         i == hand->cards ? at->player->has_surrendered ? ASK_SURRENDER : ASK_STAND
                         : i == hand->cards - 1 && hand->bet == 2 ? ASK_DOUBLE
                                                                  : QUESTIONS);
        if (i == index)
            return its;
    }
}

/* The sum for all of the player's stakes. */
static int guess_at_dealer(const struct moves *moves, const struct guesses *guesses,
                           const int16_t *table, const struct reference_moment *at, int card)
{
    const struct reference_player *player = at->player;
    const enum dealer_need need = at->is_any_live             ? NEEDS_DEALERS_TOTAL
                                  : at->could_lose_to_natural ? NEEDS_HOLE_CARD
                                                              : NEEDS_NO_DEALER;
    move dealer = hole_card_move(need, (move)low_ace(at->up)), stakes[2 * MAX_HANDS];
    if (!at->hole)
        dealer = moves->after[dealer + NO_HOLE_CARD];
    for (int i = 1; i < at->hand->cards - 1; i++)
        dealer = after_card(moves, dealer, at->hand->card[i]);
    int count = 0, sum = 0;
    for (int i = 0; i < player->hands; i++) {
        stakes[count++] = move_of(moves, at, &player->hand[i], player->hand[i].cards);
        if (i)
            stakes[count++] = split_to(moves, at, i + 1)->next[SPLIT_STAKE];
    }
    if (player->is_insured && !at->hole)
        stakes[count++] = moves->insurance;
    while (count--)
        sum += table[guesses_of_stake(guesses, stakes[count]) + dealer + (move)low_ace(card)];
    return sum;
}

int guess_in_plan(const void *context, const struct reference_moment *at, int card)
{
    const struct table_plan *plan = context;
    const struct moves *moves = plan->moves[at->player->seat];
    const struct guesses *guesses = plan->guesses[at->player->seat];
    const int16_t *table =
        guesses->guess + guesses->table[count_bucket(moves->strategy.system, at->count)];
    move its = moves->first_move;
    switch (at->card_is) {
    case A_DEALERS_CARD:
        return guess_at_dealer(moves, guesses, table, at, card);
    case THE_INSURED_CARD:
        return table[guesses_of_stake(guesses, moves->insurance) +
                     hole_card_move(NEEDS_HOLE_CARD, ACE) + (move)low_ace(card)];
    case THE_PEEKED_CARD:
        its = before_peek(moves, at);
        break;
    case A_PLAYERS_CARD:
        its = move_of(moves, at, at->hand, at->hand->cards - 1);
        break;
    default:
        its = at->card_is == A_FIRST_CARD ? its : after_card(moves, its, at->player->first);
        its = at->card_is == A_SECOND_CARD ? after_card(moves, its, at->up) : its;
    }
    return table[its + (move)low_ace(card)];
}

int64_t plain_drift(const struct drift *drift, const int cards[])
{
    int64_t luck = 0;
    for (int t = 0; drift->reach[t]; t++)
        for (int value = ACE; value < TEN; value++)
            luck += (int64_t)drift->reach[t] * drift->effect[value] *
                    (low_ace(cards[t]) == value ? drift->ranks - 1 : -1);
    return luck;
}

/* What no card can change has no luck, and stays so. */
static void spoil(int16_t *guess, uint64_t *seed)
{
    bool is_settled = true;
    for (int card = ACE; card < TEN; card++)
        is_settled &= guess[card] == guess[TEN];
    const uint32_t bits = is_settled ? 0 : random_below(seed, UINT32_MAX);
    for (int card = ACE; !is_settled && card <= TEN; card++)
        guess[card] = (int16_t)((int)(bits >> 2 * card & (2 * MOST_GUESS - 1)) - MOST_GUESS);
}

void spoil_guesses(const struct table_plan *plan, uint64_t seed)
{
    const struct casino_rules *rules = rules_at(&plan->seating);
    for (int seat = 0; seat < rules->players; seat++) {
        const struct moves *moves = plan->moves[seat];
        struct guesses *guesses = plan->guesses[seat];
        if (seat && guesses == plan->guesses[seat - 1])
            continue;
        const uint32_t tables[] = {guesses->table[0], guesses->table[MAX_COUNTS - 1]};
        for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
            guesses->table[bucket] = tables[bucket % 2];
        for (move i = 0; i < 2 * (move)moves->nodes; i++) {
            const move its = i / 2 * NODE_SLOTS;
            int16_t *table = guesses->guess + tables[i % 2];
            spoil(table + its, &seed);
            const bool is_stake = i / 2 >= FIRST_STAKE && moves->node[i / 2].kind == HAS_ENDED;
            for (move dealer = 0; is_stake && dealer < FIRST_STAKE; dealer++)
                spoil(&table[guesses_of_stake(guesses, its) + dealer * NODE_SLOTS], &seed);
        }
        for (int t = 0; t < usual_depth(rules); t++)
            guesses->drift.reach[t] = (uint16_t)(1 + random_below(&seed, MOST_REACH));
        for (int value = ACE; value < TEN; value++)
            guesses->drift.effect[value] = (int32_t)random_below(&seed, 20) - 10;
    }
}

/* A card's tag for betting, less the mean of the shoe's. */
static void centre_tags(const struct shoes *shoes, double tag[TEN + 1])
{
    double mean = 0;
    for (int value = ACE; value <= TEN; value++) {
        tag[value] = shoes->system->tag[value] - (value == ACE) * side_count_weight(shoes->system);
        mean += tag[value] * shoes->whole.of[value] / shoes->size;
    }
    for (int value = ACE; value <= TEN; value++)
        tag[value] -= mean;
}

static int by_colour(const struct shoes *shoes, int value, bool is_red)
{
    return shoes->system->has_red_sevens && value == 7 ? is_red ? 1 : -1 : 0;
}

/* Over every draw of so many cards, the sum of each power of its tags' sum, from the 0th. */
static void sum_every_draw(const struct shoes *shoes, const double tag[], double sums[][4])
{
    memset(sums, 0, (MAX_SHOE + 1) * sizeof *sums);
    sums[0][0] = 1;
    for (int value = ACE, cards = 0; value <= TEN; value++) {
        for (int i = 0; i < shoes->whole.of[value]; i++, cards++) {
            const double x = tag[value] + by_colour(shoes, value, i % 2);
            for (int drawn = cards; drawn >= 0; drawn--) {
                const double *was = sums[drawn];
                sums[drawn + 1][0] += was[0];
                sums[drawn + 1][1] += was[1] + x * was[0];
                sums[drawn + 1][2] += was[2] + x * (2 * was[1] + x * was[0]);
                sums[drawn + 1][3] += was[3] + x * (3 * was[2] + x * (3 * was[1] + x * was[0]));
            }
        }
    }
}

bool count_luck_agrees(enum kernel kernel, const struct shoes *shoes, int count,
                       const struct casino_rules *rules)
{
    struct wide_column found[COUNT_POWERS] = {0};
    double tag[TEN + 1], sums[MAX_SHOE + 1][4];
    centre_tags(shoes, tag);
    sum_every_draw(shoes, tag, sums);
    KERNEL_PICK(kernel, rf_find_count_luck)(shoes, count, rules, found, SHOE_LANES);
    bool agrees = count == SHOE_LANES || !found->of[SHOE_LANES + count];
    for (int i = 0; i < count * COUNT_POWERS; i++) {
        const int lane = i / COUNT_POWERS, power = 1 + i % COUNT_POWERS;
        double sum = 0, luck = 0, variance = 0, looks = 0;
        for (int t = rules->burn + 1; t < usual_depth(rules) && 8 * t <= 7 * shoes->size; t++) {
            const int seen = t - rules->burn, left = shoes->size - seen;
            sum +=
                tag[shoes->value[t - 1][lane]] +
                by_colour(shoes, shoes->value[t - 1][lane], is_red_face(shoes->card[t - 1][lane]));
            if (seen % 4)
                continue;
            luck += (pow(sum, power) - sums[seen][power] / sums[seen][0]) / pow(left, power);
            variance = sums[seen][2] / sums[seen][0] / left / left;
            looks++;
        }
        luck = variance > 1e-12 ? 64 * luck / looks / pow(variance, power / 2.0) : 0;
        agrees &= fabs(found[power - 1].of[SHOE_LANES + lane] -
                       fmin(fmax(luck, -MOST_IN_RATIO), MOST_IN_RATIO)) <= 1.001;
    }
    return agrees;
}
