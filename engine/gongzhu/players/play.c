/* Plays whole deals: asks each seat for its card, and holds it to the rules. */
#include "gongzhu/players/players.h"

#include "gongzhu/rules/position.h"

#include <inttypes.h>
#include <stdio.h>

struct deal rf_deal_of_pack(uint64_t seed, uint64_t number, const riffle_card cards[PACK_SIZE])
{
    struct deal deal = {seed, .number = number};
    for (int t = 0; t < PACK_SIZE; t++)
        deal.hands[t % GONGZHU_SEATS] |= cards_of(cards[t]);
    return deal;
}

struct deal rf_seeded_deal(uint64_t seed, uint64_t number)
{
    riffle_card cards[PACK_SIZE];
    riffle_pack(seed, number, cards);
    return rf_deal_of_pack(seed, number, cards);
}

struct deal rf_next_in_match(uint64_t seed, uint64_t number, const struct match *match)
{
    struct deal deal = rf_seeded_deal(seed_of_deal(seed, match->deals), number);
    deal.match = match;
    return deal;
}

int rf_first_leader(riffle_lead lead, const struct deal *deal)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        if (deal->hands[seat] & opening_card(lead))
            return seat;
    return deal->match ? deal->match->leader : (int)(deal->number % GONGZHU_SEATS);
}

int rf_random_index(uint64_t seed, uint64_t number, int seat, int trick, int count)
{
    for (uint16_t retry = 0;; retry++) {
        uint32_t word =
            rf_philox(seed, number, (uint32_t)trick / 8, (uint16_t)(STREAM_CHOICES + seat), retry)
                .word[trick / 2 % 4];
        uint32_t product = (trick % 2 ? word >> 16 : word & UINT16_MAX) * (uint32_t)count;
        if ((product & UINT16_MAX) >= 65536U % (uint32_t)count)
            return (int)(product >> 16);
    }
}

riffle_cards rf_random_exposure(uint64_t seed, uint64_t number)
{
    const uint32_t coins = rf_philox(seed, number, 0, STREAM_EXPOSURE, 0).word[0];
    riffle_cards cards = 0;
    for (int suit = 0; suit < SUITS; suit++)
        cards |= when(coins >> suit & 1, EXPOSABLE_CARDS & RIFFLE_CARDS_IN(suit));
    return cards;
}

riffle_cards rf_built_in_exposure(const struct player *player, bool teams, const struct deal *deal,
                                  int seat)
{
    return player->kind == RANDOM_PLAYER
               ? deal->hands[seat] & rf_random_exposure(deal->seed, deal->number)
               : rf_skilled_exposure(exposure_of(player), teams, deal->hands[seat]);
}

/* It has 53 bits, so that it survives any JSON reader. */
static uint64_t decision_seed(const struct deal *deal, int seat, int trick)
{
    const struct philox_block bits = rf_philox(deal->seed, deal->number, (uint32_t)trick,
                                               (uint16_t)(STREAM_DECISIONS + seat), 0);
    return (uint64_t)bits.word[0] << 21 | bits.word[1] >> 11;
}

static riffle_cards ask(enum kernel kernel, const struct player *player, const struct deal *deal,
                        riffle_gongzhu_view view, riffle_error *error)
{
    int trick = view.table->plays / GONGZHU_SEATS;
    if (player->kind != OUTSIDE_PLAYER && view.legal == lowest(view.legal))
        return view.legal;
    if (player->kind == HEURISTIC_PLAYER) {
        riffle_cards card;
        KERNEL_PICK(kernel, rf_heuristic)(&view, 1, &card);
        return card;
    }
    if (player->kind == RANDOM_PLAYER)
        return nth_card(view.legal, rf_random_index(deal->seed, deal->number, view.seat, trick,
                                                    count_cards(view.legal)));
    view.seed = decision_seed(deal, view.seat, trick);
    if (player->kind == EXPERT_PLAYER)
        return rf_expert(kernel, &view, player);
    if (player->kind == SEARCH_PLAYER)
        return KERNEL_PICK(kernel, rf_search)(&view, player);
    view = in_match(view, deal->match);
    return must_stop(player->stop) ? 0 : player->choose(player->context, &view, error);
}

static riffle_gongzhu_view view_in(const struct deal *deal, const riffle_gongzhu_table *table)
{
    const int seat = seat_to_play(table);
    const riffle_cards hand = deal->hands[seat] & ~table->played;
    return (riffle_gongzhu_view){table, seat, hand, legal_cards(table, hand), .pack = deal->number};
}

/* Returns true if it has stopped for a heuristic player's choice, whose view that is. */
static bool play_on(enum kernel kernel, const struct player players[], int seat,
                    struct deal_in_play *its, riffle_gongzhu_view *view)
{
    while (its->table.plays < PACK_SIZE && seat_to_play(&its->table) != seat) {
        *view = view_in(&its->deal, &its->table);
        if (players[view->seat].kind == HEURISTIC_PLAYER && view->legal != lowest(view->legal))
            return true;
        lay_card(&its->table, ask(kernel, &players[view->seat], &its->deal, *view, NULL));
    }
    return false;
}

void rf_play_until(enum kernel kernel, const struct player players[GONGZHU_SEATS], int seat,
                   struct deal_in_play *deals[], int count)
{
    for (int waiting; count; count = waiting) {
        riffle_gongzhu_view views[HEURISTIC_BATCH];
        riffle_cards cards[HEURISTIC_BATCH];
        for (int i = waiting = 0; i < count; i++) {
            deals[waiting] = deals[i];
            waiting += play_on(kernel, players, seat, deals[i], &views[waiting]);
        }
        if (waiting)
            KERNEL_PICK(kernel, rf_heuristic)(views, waiting, cards);
        for (int i = 0; i < waiting; i++)
            lay_card(&deals[i]->table, cards[i]);
    }
}

static bool blame_seat(const struct deal *deal, const struct player *player, int seat,
                       const char *moment, const riffle_error *why, riffle_error *error)
{
    if (must_stop(player->stop))
        return rf_fail(error, RIFFLE_STOPPED, "stopped within pack %" PRIu64, deal->number);
    return rf_fail(error, why->cause, "pack %" PRIu64 ", %s, %.100s in seat %d: %.800s",
                   deal->number, moment, player->name ? player->name : "the player", seat + 1,
                   why->message);
}

static bool refuse_move(const struct deal *deal, const struct player *player,
                        const riffle_gongzhu_view *view, riffle_cards card, riffle_error *why,
                        riffle_error *error)
{
    if (card && card == lowest(card) && card & WHOLE_PACK)
        rf_fail(why, RIFFLE_BAD_INPUT, "it played %c%d, which is illegal: %s",
                BIT_NAME(bit_of(card)), rf_why_illegal(view->table, view->hand, card));
    else if (!why->cause)
        rf_fail(why, RIFFLE_BAD_INPUT, "it did not choose one card");
    char moment[48];
    snprintf(moment, sizeof moment, "move %d (trick %d)", view->table->plays + 1,
             view->table->plays / GONGZHU_SEATS + 1);
    return blame_seat(deal, player, view->seat, moment, why, error);
}

static bool ask_exposure(const struct player *player, const riffle_gongzhu_view *view,
                         riffle_cards *cards, riffle_error *error)
{
    const riffle_cards held = *cards = player->expose ? view->hand & EXPOSABLE_CARDS : 0;
    if (held && !player->expose(player->context, view, cards, error))
        return false;
    return !(*cards & ~held) ||
           rf_fail(error, RIFFLE_BAD_INPUT, "it exposed %c%d, but %s",
                   BIT_NAME(bit_of(*cards & ~held)), why_not_exposable(lowest(*cards & ~held)));
}

/* All decide at once. So no seat is shown another's choice, nor who holds the card that leads. */
static bool expose_cards(const struct player players[GONGZHU_SEATS], const struct deal *deal,
                         riffle_gongzhu_table *table, riffle_error *error)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const riffle_cards hand = deal->hands[seat];
        riffle_error why;
        if (players[seat].kind != OUTSIDE_PLAYER) {
            table->exposed[seat] =
                rf_built_in_exposure(&players[seat], table->rules.teams, deal, seat);
            continue;
        }
        const riffle_gongzhu_table blank = {
            table->rules, .winner = opening_card(table->rules.lead) ? seat : table->winner};
        const riffle_gongzhu_view view = in_match(
            (riffle_gongzhu_view){&blank, seat, hand, legal_cards(&blank, hand),
                                  decision_seed(deal, seat, HAND_SIZE), .pack = deal->number},
            deal->match);
        if (!ask_exposure(&players[seat], &view, &table->exposed[seat], &why))
            return blame_seat(deal, &players[seat], seat, "before the first lead", &why, error);
    }
    return true;
}

static bool tell_end(const struct player players[GONGZHU_SEATS], const struct deal *deal,
                     const riffle_gongzhu_table *table, riffle_error *error)
{
    riffle_error why;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const riffle_gongzhu_view view =
            in_match((riffle_gongzhu_view){table, seat, .pack = deal->number}, deal->match);
        if (players[seat].hear_end && !players[seat].hear_end(players[seat].context, &view, &why))
            return blame_seat(deal, &players[seat], seat, "after the last trick", &why, error);
    }
    return true;
}

bool rf_finish_deal(enum kernel kernel, const struct player players[GONGZHU_SEATS],
                    const struct deal *deal, riffle_gongzhu_table *table, riffle_error *error)
{
    riffle_error why;
    why.cause = 0;
    while (table->plays < PACK_SIZE) {
        const riffle_gongzhu_view view = view_in(deal, table);
        const riffle_cards card = ask(kernel, &players[view.seat], deal, view, &why);
        if (!(card & view.legal) || card != lowest(card))
            return refuse_move(deal, &players[view.seat], &view, card, &why, error);
        lay_card(table, card);
    }
    return tell_end(players, deal, table, error);
}

bool rf_play_deal(enum kernel kernel, riffle_gongzhu_rules rules,
                  const struct player players[GONGZHU_SEATS], struct deal deal,
                  riffle_gongzhu_table *table, riffle_error *error)
{
    *table = (riffle_gongzhu_table){rules, .winner = rf_first_leader(rules.lead, &deal)};
    return (!rules.expose || expose_cards(players, &deal, table, error)) &&
           rf_finish_deal(kernel, players, &deal, table, error);
}

bool rf_play_column(enum kernel kernel, riffle_gongzhu_rules rules,
                    const struct player players[GONGZHU_SEATS], struct deal deal, int column,
                    struct span_piles *piles, riffle_error *error)
{
    riffle_gongzhu_table table;
    if (!rf_play_deal(kernel, rules, players, deal, &table, error))
        return false;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        piles->of[seat][column] = pile_of(table.won[seat]);
    piles->exposed[column] = pile_of(all_exposed(&table));
    return true;
}

bool rf_play_deals(enum kernel kernel, riffle_gongzhu_rules rules,
                   const struct player players[GONGZHU_SEATS], uint64_t seed, uint64_t first,
                   int packs, const struct match matches[], struct span_piles *piles,
                   riffle_error *error)
{
    struct quick_players quick = {.exposure = exposure_of(players)};
    bool are_quick = true;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        quick.random_seats |= (unsigned)(players[seat].kind == RANDOM_PLAYER) << seat;
        are_quick &=
            players[seat].kind <= HEURISTIC_PLAYER && exposure_of(&players[seat]) == quick.exposure;
    }
    if (are_quick) {
        KERNEL_PICK(kernel, rf_play_span)(rules, quick, seed, first, packs, matches, piles);
        return true;
    }
    for (int i = 0; i < packs; i++) {
        if (matches && is_match_over(&matches[i], rules.teams))
            continue;
        struct deal deal = rf_seeded_deal(seed, first + (uint64_t)i);
        deal.match = matches ? &matches[i] : NULL;
        if (!rf_play_column(kernel, rules, players, deal, i, piles, error))
            return false;
    }
    return true;
}
