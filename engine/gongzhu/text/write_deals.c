/* Writes deals as PBN, and played deals as piles. */
#include "gongzhu/score/piles_text.h"
#include "gongzhu/text/pbn.h"

#include <inttypes.h>

static void write_hand(riffle_cards hand, struct output *output)
{
    char text[HAND_SIZE + SUITS], *end = text;
    for (int suit = 0; suit < SUITS; suit++) {
        for (riffle_cards left = hand & RIFFLE_CARDS_IN(suit); left; left ^= highest(left))
            *end++ = "23456789TJQKA"[bit_of(highest(left)) % SUIT_BITS];
        *end++ = '.';
    }
    rf_put(output, text, sizeof text - 1);
}

void rf_write_board(const struct deal *deal, struct output *output)
{
    rf_print(output, "\n[Board \"%" PRIu64 "\"]\n[Deal \"N:", deal->number + 1);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        write_hand(deal->hands[seat], output);
        rf_print(output, seat < GONGZHU_SEATS - 1 ? " " : "\"]\n");
    }
}

bool riffle_gongzhu_deal(const riffle_gongzhu_deal_options *options, riffle_error *error)
{
    riffle_gongzhu_deal_options given;
    struct output output;
    if (!rf_copy_options(&given, sizeof given, options, error) ||
        !rf_check_range(given.first, given.packs, error) ||
        !rf_open_output(&output, given.output, error))
        return false;
    rf_print(&output, "%% PBN 2.1\n%% riffle seed %" PRIu64 "\n", given.seed);
    for (uint64_t i = 0; i < given.packs && !output.failed; i++) {
        struct deal deal = rf_seeded_deal(given.seed, given.first + i);
        rf_write_board(&deal, &output);
    }
    return rf_finish_output(&output, error);
}

static void explain_deal(const struct deal *deal, const riffle_gongzhu_table *table,
                         struct output *output)
{
    rf_print(output, "Pack %" PRIu64 "\n", deal->number);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_print(output, "  Seat %d holds", seat + 1);
        for (riffle_cards left = deal->hands[seat]; left; left &= left - 1)
            rf_print(output, " %c%d", BIT_NAME(bit_of(left)));
        rf_print(output, "%s", table->exposed[seat] ? ", and exposes" : "");
        for (riffle_cards left = table->exposed[seat]; left; left &= left - 1)
            rf_print(output, " %c%d", BIT_NAME(bit_of(left)));
        rf_print(output, "\n");
    }
    for (int play = 0; play < PACK_SIZE; play++) {
        if (play % GONGZHU_SEATS == 0)
            rf_print(output, "  Trick %2d: seat %d leads", play / GONGZHU_SEATS + 1,
                     table->seat_of_play[play] + 1);
        rf_print(output, " %c%-2d", BIT_NAME(table->bit_of_play[play]));
        if (play % GONGZHU_SEATS == GONGZHU_SEATS - 1)
            rf_print(output, "  seat %d takes it\n",
                     (play + 1 < PACK_SIZE ? table->seat_of_play[play + 1] : table->winner) + 1);
    }
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_print(output, "  Seat %d: ", seat + 1);
        rf_explain_pile(pile_of(table->won[seat]), table->rules.scoring,
                        pile_of(all_exposed(table)), output);
        rf_print(output, "\n");
    }
    for (int team = 0; table->rules.teams && team < 2; team++) {
        rf_print(output, "  Team %d, seats %d and %d: ", team + 1, team + 1, team + 3);
        rf_write_points(score_of(table, team) + score_of(table, team + 2), output);
        rf_print(output, "\n");
    }
}

void rf_write_played(const struct deal *deal, const riffle_gongzhu_table *table, bool explain,
                     struct output *output)
{
    if (explain)
        explain_deal(deal, table, output);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_print(output, "%d", count_cards(table->won[seat] & SCORING_CARDS));
        for (riffle_cards left = table->won[seat] & SCORING_CARDS; left; left &= left - 1)
            rf_print(output, " %c%d%s", BIT_NAME(bit_of(left)),
                     lowest(left) & all_exposed(table) ? "*" : "");
        rf_print(output, "\n");
    }
}
