/* The stages of a round in every shoe of a batch, seat by seat. The hands that want a card wait in
 * a queue, so there is no branch on a card, and the shoes' look-ups overlap. round.c defines the
 * rounds. */
#pragma once

#include "casino/luck/luck_lanes.h"
#include "casino/play/sums_lanes.h"

/* A place is a card's index among the shoes' cards, so it gives the lane too. */
enum { NEXT_CARD = SHOE_LANES };

struct split {
    int hands;
    uint8_t stake[MAX_HANDS];
    int64_t luck;
};

struct table {
    lanes32 luck[MAX_CASINO_PLAYERS][SHOE_LANES];
    struct card_lanes left[SHOE_LANES];

    const struct table_plan *plan;
    struct moves *seats[MAX_CASINO_PLAYERS]; /* by place */
    struct shoes *shoes;
    const struct guesses *guesses;
    size_t players;
    size_t charlie; /* the places that the hits of one take; or 0 */
    bool peeks;

    size_t cut;                 /* as a place */
    size_t playing;             /* how many shoes have not reached it */
    uint32_t start[SHOE_LANES]; /* the places at which their rounds begin */

    /* By lane. */
    uint32_t next[SHOE_LANES];
    uint32_t first_drawn[MAX_CASINO_PLAYERS + 1][SHOE_LANES]; /* by each seat, and the dealer */
    uint8_t up[SHOE_LANES], hole[SHOE_LANES];
    uint16_t dealer[SHOE_LANES], stake[MAX_CASINO_PLAYERS][SHOE_LANES];
    struct split split[MAX_CASINO_PLAYERS][SHOE_LANES];

    /* A hand's situation, above the place of its next card. It joins again after each card. */
    uint32_t queue[SHOE_LANES * BEST_TOTAL];
    struct batch_sums sums;
};

KERNEL_INLINE size_t players_at(const struct table *table, struct form form)
{
    return form.lone_hands ? form.lone_hands : table->players;
}

KERNEL_INLINE size_t card_at(const struct shoes *shoes, size_t place)
{
    return ((const uint16_t *)shoes->value)[place];
}

KERNEL_INLINE size_t bucket_at(const struct shoes *shoes, size_t place)
{
    return ((const uint8_t *)shoes->bucket)[place];
}

KERNEL_INLINE bool wants_card(size_t move)
{
    return move >= FIRST_SITUATION;
}

/* By the count of all cards before `place` but the hole card. */
KERNEL_INLINE size_t past_forks(const struct table *table, const struct moves *moves, size_t move,
                                size_t place)
{
    if (__builtin_expect(move < IS_FORK, true))
        return move;
    const struct shoes *shoes = table->shoes;
    const int unseen = shoes->size - (int)(place / NEXT_CARD) + table->peeks;
    const struct exact_count count =
        exact_count(shoes->system,
                    ((const int16_t *)shoes->running)[place] -
                        shoes->system->tag[table->hole[place % SHOE_LANES]],
                    unseen > 0 ? unseen : 0);
    do {
        const struct fork *fork = &moves->fork[move - IS_FORK];
        move = fork->move[2 * count.over - fork->shortfall >= fork->edge * count.under];
    } while (move >= IS_FORK);
    return move;
}

KERNEL_INLINE struct surprise surprise_at(const struct table *table, size_t place,
                                          struct card_lanes *left)
{
    return (struct surprise){
        surprise_of(table->guesses, place / NEXT_CARD, card_at(table->shoes, place), left),
        table->guesses->by_bucket[bucket_at(table->shoes, place)]};
}

/* The guesses outgrow the nearest cache. */
KERNEL_INLINE void fetch_guess(const struct table *table, size_t place, size_t slot)
{
    __builtin_prefetch(&table->guesses->by_bucket[bucket_at(table->shoes, place)][slot]);
}

KERNEL_INLINE size_t first_card(const struct table *table, size_t start, size_t seat)
{
    return card_at(table->shoes, start + seat * NEXT_CARD);
}

KERNEL_INLINE size_t second_card(const struct table *table, size_t start, size_t seat,
                                 struct form form)
{
    return first_card(table, start, players_at(table, form) + 1 + seat);
}

KERNEL_INLINE void credit_deal(struct table *table, size_t start, struct form form)
{
    const size_t lane = start % SHOE_LANES, players = players_at(table, form);
    struct card_lanes left = table->left[lane];
    size_t place = start;
    for (size_t seat = 0; seat < players; seat++, place += NEXT_CARD)
        table->luck[seat][lane] =
            luck_in_lanes(surprise_at(table, place, &left), BEFORE_FIRST_CARD);
    const int up = (int)card_at(table->shoes, place);
    const struct surprise of_up = surprise_at(table, place, &left);
    for (size_t seat = 0; seat < players; seat++) {
        const size_t first = first_card(table, start, seat);
        table->luck[seat][lane] += luck_in_lanes(of_up, BEFORE_UP_CARD + first) +
                                   luck_in_lanes(surprise_at(table, place += NEXT_CARD, &left),
                                                 (size_t)opening(up, (int)first));
    }
    if (table->peeks) {
        const struct surprise of_hole = surprise_at(table, place + NEXT_CARD, &left);
        for (size_t seat = 0; seat < players; seat++) {
            const size_t stake = table->stake[seat][lane];
            if (stake & IS_INSURED)
                table->luck[seat][lane] += luck_in_lanes(of_hole, INSURING);
            if ((stake & STAKE_BITS) != SURRENDERED_STAKE)
                table->luck[seat][lane] += luck_in_lanes(
                    of_hole, (size_t)opening(up, (int)first_card(table, start, seat)) +
                                 second_card(table, start, seat, form));
        }
    }
    table->left[lane] = left;
}

/* Insurance and early surrender. */
KERNEL_INLINE size_t before_the_peek(const struct table *table, size_t start, size_t seat,
                                     struct form form)
{
    const struct moves *moves = table->seats[seat];
    const size_t lane = start % SHOE_LANES, up = table->up[lane], next = table->next[lane];
    return past_forks(table, moves, up == ACE ? moves->insurance : 0, next) |
           past_forks(table, moves,
                      moves->early_surrender[up][first_card(table, start, seat)]
                                            [second_card(table, start, seat, form)],
                      next);
}

/* Returns the end of a queue of the rounds whose up card is at most `asks_to`. */
KERNEL_INLINE const uint32_t *deal_cards(struct table *table, size_t asks_to, struct form form)
{
    const size_t players = players_at(table, form), peeks = table->peeks;
    uint32_t *tail = table->queue;
    for (size_t i = 0, playing = table->playing; i < playing; i++) {
        const size_t start = table->start[i], lane = start % SHOE_LANES,
                     up = first_card(table, start, players);
        table->up[lane] = (uint8_t)up;
        table->hole[lane] = (uint8_t)(second_card(table, start, players, form) & -peeks);
        table->next[lane] = (uint32_t)(start + (2 * players + 1 + peeks) * NEXT_CARD);
        if (asks_to) {
            *tail = (uint32_t)start;
            tail += up <= asks_to;
        }
        for (size_t seat = 0; form.has_luck && seat < players; seat++) {
            const size_t situation = (size_t)opening((int)up, (int)first_card(table, start, seat));
            fetch_guess(table, table->next[lane] - NEXT_CARD,
                        situation + second_card(table, start, seat, form));
        }
    }
    return tail;
}

KERNEL_INLINE void deal(struct table *table, struct form form)
{
    const size_t players = players_at(table, form);
    size_t asks_to = table->seats[0]->strategy.rules->surrender >= EARLY_SURRENDER ? TEN : 0;
    for (size_t seat = 0; !asks_to && seat < players; seat++)
        asks_to = table->seats[seat]->insurance ? ACE : 0;
    memset(table->stake, 0, players * sizeof *table->stake);
    const uint32_t *tail = asks_to ? deal_cards(table, asks_to, form) : deal_cards(table, 0, form);
    for (const uint32_t *start = table->queue; start < tail; start++)
        for (size_t seat = 0; seat < players; seat++)
            table->stake[seat][*start % SHOE_LANES] =
                (uint16_t)before_the_peek(table, *start, seat, form);
    for (size_t i = 0, playing = table->playing; form.has_luck && i < playing; i++)
        credit_deal(table, table->start[i], form);
}

/* Returns the luck of a player's card, if that is wanted, and moves the hand on. */
KERNEL_INLINE lanes32 take_card(struct table *table, const struct moves *moves, size_t *move,
                                size_t *place, struct form form)
{
    const size_t lane = *place % SHOE_LANES;
    lanes32 luck = {0};
    if (form.has_luck)
        luck = luck_in_lanes(surprise_at(table, *place, &table->left[lane]),
                             *move + table->hole[lane]);
    *move = moves->after[*move + card_at(table->shoes, *place)];
    *move = past_forks(table, moves, *move, *place += NEXT_CARD);
    return luck;
}

/* For a hand that has just hit, and had two cards at the place `first`. */
KERNEL_INLINE size_t or_charlie(size_t charlie, size_t move, size_t place, size_t first)
{
    return place - first == charlie && (wants_card(move) || move & IS_LIVE)
               ? CHARLIE_STAKE | WAITS_FOR_HOLE
               : move;
}

/* Too few lanes split at once to share a queue. Returns its flags for the dealer. */
KERNEL_INLINE size_t play_split(struct table *table, size_t start, size_t seat, struct form form)
{
    const struct moves *moves = table->seats[seat];
    const size_t lane = start % SHOE_LANES, pair = first_card(table, start, seat);
    const int most = most_hands(moves->strategy.rules, (int)pair);
    struct split split = {.hands = 2};
    size_t place = table->next[lane],
           flags = moves->strategy.rules->takes_first_bet_only ? WAITS_FOR_HOLE : 0;
    for (int hand = 0; hand < split.hands; hand++) {
        size_t move;
        for (bool splits_again = true; splits_again; split.hands += splits_again) {
            splits_again = card_at(table->shoes, place) == pair && split.hands < most;
            move = (size_t)splitting(table->up[lane], (int)pair);
            split.luck += whole_luck(take_card(table, moves, &move, &place, form));
        }
        for (const size_t first = place; wants_card(move);) {
            split.luck += whole_luck(take_card(table, moves, &move, &place, form));
            move = or_charlie(table->charlie, move, place, first);
        }
        split.stake[hand] = (uint8_t)move;
        flags |= move & (IS_LIVE | WAITS_FOR_HOLE);
    }
    table->next[lane] = (uint32_t)place;
    table->split[seat][lane] = split;
    return flags;
}

KERNEL_INLINE uint32_t queued(size_t move, size_t place)
{
    return (uint32_t)(move << 16 | place);
}

/* `before` has each hand's flags from before the peek. */
KERNEL_INLINE void hit_queued(struct table *table, size_t seat, uint32_t *tail,
                              const uint8_t before[SHOE_LANES], size_t charlie, struct form form)
{
    const struct moves *moves = table->seats[seat];
    uint16_t *stakes = table->stake[seat];
    for (const uint32_t *head = table->queue; head < tail; head++) {
        size_t move = *head >> 16, place = (uint16_t)*head;
        const size_t lane = place % SHOE_LANES;
        const lanes32 luck = take_card(table, moves, &move, &place, form);
        if (form.has_luck)
            table->luck[seat][lane] += luck;
        if (charlie)
            move = or_charlie(charlie, move, place, table->first_drawn[seat][lane]);
        table->next[lane] = (uint32_t)place;
        stakes[lane] = (uint16_t)(move | before[lane]);
        *tail = queued(move, place);
        tail += wants_card(move);
    }
}

/* A first move that forks, splits or was settled before the peek. It is out of line, to leave the
 * registers to the usual ones. */
static __attribute__((noinline)) size_t rare_opening(struct table *table, size_t start, size_t seat,
                                                     size_t move, struct form form)
{
    const size_t lane = start % SHOE_LANES;
    if (table->stake[seat][lane] & STAKE_BITS)
        return 0;
    move = past_forks(table, table->seats[seat], move, table->next[lane]);
    return move == (IS_SPLIT | LOST_STAKE) ? move | play_split(table, start, seat, form) : move;
}

KERNEL_INLINE void play_seat(struct table *table, size_t seat, struct form form)
{
    const struct moves *moves = table->seats[seat];
    uint16_t *stakes = table->stake[seat];
    uint8_t before[SHOE_LANES];
    for (size_t lane = 0; lane < SHOE_LANES; lane++)
        before[lane] = (uint8_t)stakes[lane];
    uint32_t *tail = table->queue;
    memcpy(table->first_drawn[seat], table->next, sizeof table->next);
    for (size_t i = 0, playing = table->playing; i < playing; i++) {
        const size_t start = table->start[i], lane = start % SHOE_LANES, place = table->next[lane];
        size_t move = moves->after[moves->opening[table->up[lane]][table->hole[lane]] +
                                   first_card(table, start, seat) * SLOTS +
                                   second_card(table, start, seat, form)];
        if (__builtin_expect(move >= IS_FORK || move == (IS_SPLIT | LOST_STAKE) ||
                                 before[lane] & STAKE_BITS,
                             false))
            move = rare_opening(table, start, seat, move, form);
        stakes[lane] = (uint16_t)(move | before[lane]);
        if (form.has_luck)
            fetch_guess(table, place, move + table->hole[lane]);
        *tail = queued(move, place);
        tail += wants_card(move);
    }
    if (table->charlie)
        hit_queued(table, seat, tail, before, table->charlie, form);
    else
        hit_queued(table, seat, tail, before, 0, form);
}

KERNEL_INLINE void credit_stakes(struct table *table, size_t situation, size_t place,
                                 struct form form)
{
    const size_t lane = place % SHOE_LANES;
    const struct surprise surprise = surprise_at(table, place, &table->left[lane]);
    for (size_t seat = 0; seat < players_at(table, form); seat++) {
        const size_t stake = table->stake[seat][lane];
        table->luck[seat][lane] += luck_in_lanes(surprise, situation + (stake & STAKE_BITS));
        if (__builtin_expect(!(stake & (IS_SPLIT | IS_INSURED)), true))
            continue;
        struct split *split = &table->split[seat][lane];
        for (int hand = 0; stake & IS_SPLIT && hand < split->hands; hand++)
            split->luck +=
                whole_luck(luck_in_lanes(surprise, situation + (split->stake[hand] & STAKE_BITS)));
        if (stake & IS_INSURED && situation < DEALING)
            table->luck[seat][lane] += luck_in_lanes(surprise, INSURING);
    }
}

KERNEL_INLINE void play_dealer(struct table *table, struct form form)
{
    const struct moves *moves = table->seats[0];
    uint32_t *tail = table->queue;
    uint16_t flags[SHOE_LANES] = {0};
    for (size_t seat = 0; seat < players_at(table, form); seat++)
        for (size_t lane = 0; lane < SHOE_LANES; lane++)
            flags[lane] |= table->stake[seat][lane] / IS_LIVE & LIVE_AND_WAITING;
    memcpy(table->first_drawn[players_at(table, form)], table->next, sizeof table->next);
    for (size_t i = 0, playing = table->playing; i < playing; i++) {
        const size_t lane = table->start[i] % SHOE_LANES;
        const size_t move = table->dealer[lane] =
            moves->dealer[table->up[lane]][table->hole[lane]][flags[lane]];
        *tail = queued(move, table->next[lane]);
        tail += wants_card(move);
    }
    for (const uint32_t *head = table->queue; head < tail; head++) {
        const size_t situation = *head >> 16, place = (uint16_t)*head, lane = place % SHOE_LANES;
        if (form.has_luck)
            credit_stakes(table, situation, place, form);
        const size_t move = table->dealer[lane] =
            moves->after[situation + card_at(table->shoes, place)];
        *tail = queued(move, table->next[lane] = (uint32_t)place + NEXT_CARD);
        tail += wants_card(move);
    }
}

/* The second cards of its hands are taken off the hits here. */
static uint32_t settle_split(const struct moves *moves, const struct split *split, size_t stake,
                             size_t dealer, int64_t actions[ACTIONS])
{
    uint32_t outcome = (uint8_t)moves->ending[stake & (IS_INSURED | STAKE_BITS)][dealer] + 1U;
    const bool loses_one = dealer == HAD_NATURAL && moves->strategy.rules->takes_first_bet_only;
    for (int hand = 0; hand < split->hands; hand++) {
        const uint32_t ending = moves->ending[split->stake[hand]][dealer];
        outcome += loses_one && hand ? 0 : (uint32_t)(uint8_t)ending - EVEN_RESULT;
        take_actions(actions, ending >> 8);
    }
    actions[SPLITS] += split->hands - 1;
    actions[HITS] -= 2 * split->hands - 2;
    return outcome;
}

/* Returns a seat's ending, but for a split, whose actions it may count itself, only the outcome. */
KERNEL_INLINE uint32_t ending_at(const struct table *table, size_t seat, size_t lane, int64_t *luck,
                                 bool counts_actions, struct form form)
{
    const struct moves *moves = table->seats[0];
    const size_t stake = table->stake[seat][lane], dealer = table->dealer[lane];
    *luck = form.has_luck ? whole_luck(table->luck[seat][lane]) : 0;
    if (__builtin_expect(!(stake & IS_SPLIT), true))
        return moves->ending[stake & ENDING_BITS][dealer];
    *luck += table->split[seat][lane].luck;
    return settle_split(moves, &table->split[seat][lane], stake, dealer,
                        counts_actions ? table->sums.winnings->actions : (int64_t[ACTIONS]){0});
}

/* From this place on, a round has run past the cards that were dealt, and so past the last cut. It
 * is then played again, card by card. */
KERNEL_INLINE size_t end_of_dealt(const struct table *table)
{
    return (size_t)(table->shoes->dealt + 1) * NEXT_CARD;
}
