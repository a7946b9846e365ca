/* Plays whole deals: asks each seat for its card, and holds it to the rules. */
#include "gongzhu/players.h"

#include <inttypes.h>

struct deal rf_seeded_deal(uint64_t seed, uint64_t number)
{
    riffle_card cards[PACK_SIZE];
    struct deal deal = {seed, .number = number};
    riffle_pack(seed, number, cards);
    for (int t = 0; t < PACK_SIZE; t++)
        deal.hands[t % GONGZHU_SEATS] |= cards_of(cards[t]);
    return deal;
}

int rf_first_leader(riffle_lead lead, const struct deal *deal)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        if (deal->hands[seat] & opening_card(lead))
            return seat;
    return (int)(deal->number % GONGZHU_SEATS);
}

int rf_random_place(uint64_t seed, uint64_t number, int seat, int trick, int count)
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

static riffle_cards ask(enum kernel kernel, const struct player *player, const struct deal *deal,
                        riffle_gongzhu_view view, riffle_error *error)
{
    int trick = view.table->plays / GONGZHU_SEATS;
    if (player->kind != OUTSIDE_PLAYER && view.legal == lowest(view.legal))
        return view.legal;
    if (player->kind == HEURISTIC_PLAYER)
        return KERNEL_PICK(kernel, rf_heuristic)(&view);
    if (player->kind == RANDOM_PLAYER) {
        for (int place = rf_random_place(deal->seed, deal->number, view.seat, trick,
                                         count_cards(view.legal));
             place; place--)
            view.legal &= view.legal - 1;
        return lowest(view.legal);
    }
    /* It has 53 bits, so that it survives any JSON reader. */
    struct philox_block bits = rf_philox(deal->seed, deal->number, (uint32_t)trick,
                                         (uint16_t)(STREAM_DECISIONS + view.seat), 0);
    view.seed = (uint64_t)bits.word[0] << 21 | bits.word[1] >> 11;
    if (player->kind == SEARCH_PLAYER)
        return KERNEL_PICK(kernel, rf_search)(&view, player);
    return must_stop(player->stop) ? 0 : player->choose(player->context, &view, error);
}

static bool refuse_move(const struct deal *deal, const riffle_gongzhu_view *view, riffle_cards card,
                        riffle_error *why, riffle_error *error)
{
    if (card && card == lowest(card) && card & WHOLE_PACK)
        rf_fail(why, RIFFLE_BAD_INPUT, "it played %c%d, which is illegal: %s",
                BIT_NAME(bit_of(card)),
                !(card & view->hand) ? "it does not hold that card"
                : view->table->plays ? "it must follow suit"
                                     : "the rules fix the first lead");
    else if (!why->cause)
        rf_fail(why, RIFFLE_BAD_INPUT, "it did not choose one card");
    return rf_fail(error, why->cause,
                   "pack %" PRIu64 ", move %d (trick %d), the player in seat %d: %.800s",
                   deal->number, view->table->plays + 1, view->table->plays / GONGZHU_SEATS + 1,
                   view->seat + 1, why->message);
}

bool rf_play_deal(enum kernel kernel, riffle_gongzhu_rules rules,
                  const struct player players[GONGZHU_SEATS], struct deal deal,
                  riffle_gongzhu_table *table, riffle_error *error)
{
    *table = (riffle_gongzhu_table){rules, .winner = rf_first_leader(rules.lead, &deal)};
    riffle_error why;
    why.cause = 0;
    for (int seat = table->winner; table->plays < PACK_SIZE;) {
        riffle_gongzhu_view view = {table, seat, deal.hands[seat],
                                    .legal = legal_cards(table, deal.hands[seat])};
        riffle_cards card = ask(kernel, &players[seat], &deal, view, &why);
        if (!card && must_stop(players[seat].stop))
            return rf_fail(error, RIFFLE_STOPPED, "stopped within pack %" PRIu64, deal.number);
        if (!(card & view.legal) || card != lowest(card))
            return refuse_move(&deal, &view, card, &why, error);
        deal.hands[seat] ^= card;
        table->bit_of_play[table->plays] = (uint8_t)bit_of(card);
        table->seat_of_play[table->plays] = (uint8_t)seat;
        lay_card(table, table->plays % GONGZHU_SEATS, seat, card);
        seat = table->trick ? (seat + 1) % GONGZHU_SEATS : table->winner;
    }
    return true;
}

bool rf_play_deals(enum kernel kernel, riffle_gongzhu_rules rules,
                   const struct player players[GONGZHU_SEATS], uint64_t seed, uint64_t first,
                   int packs, struct span_piles *piles, riffle_error *error)
{
    unsigned random_seats = 0;
    bool are_quick = true;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        random_seats |= (unsigned)(players[seat].kind == RANDOM_PLAYER) << seat;
        are_quick &= players[seat].kind <= HEURISTIC_PLAYER;
    }
    if (are_quick) {
        KERNEL_PICK(kernel, rf_play_span)(rules, random_seats, seed, first, packs, piles);
        return true;
    }
    for (int i = 0; i < packs; i++) {
        riffle_gongzhu_table table;
        if (!rf_play_deal(kernel, rules, players, rf_seeded_deal(seed, first + (uint64_t)i), &table,
                          error))
            return false;
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            piles->of[seat][i] = pile_of(table.won[seat]);
    }
    return true;
}
