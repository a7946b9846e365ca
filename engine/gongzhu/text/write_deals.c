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

static void explain_match(struct match match, bool teams, struct output *output)
{
    rf_print(output, "  Totals after %d deal%s:", match.deals, match.deals == 1 ? "" : "s");
    for (int side = 0; side < (teams ? 2 : GONGZHU_SEATS); side++)
        rf_print(output, "%s %s %d %+d", side ? "," : "", teams ? "team" : "seat", side + 1,
                 standing_of(&match, teams, side));
    rf_print(output, "\n");
    for (int side = 0; is_match_over(&match, teams) && side < (teams ? 2 : GONGZHU_SEATS); side++)
        if (share_of_win(&match, teams, side))
            rf_print(output, "  %s %d %s the match\n", teams ? "Team" : "Seat", side + 1,
                     share_of_win(&match, teams, side) == PARTS_OF_A_WIN ? "wins" : "shares");
}

void rf_explain_scores(const riffle_gongzhu_table *table, const struct match *before,
                       enum card_names names, struct output *output)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_print(output, "  Seat %d: ", seat + 1);
        rf_explain_pile(pile_of(table->won[seat]), table->rules.scoring,
                        pile_of(all_exposed(table)), names, output);
        rf_print(output, "\n");
    }
    for (int team = 0; table->rules.teams && team < 2; team++) {
        rf_print(output, "  Team %d, seats %d and %d: ", team + 1, team + 1, team + 3);
        rf_write_points(score_of(table, team) + score_of(table, team + 2), output);
        rf_print(output, "\n");
    }
    if (before)
        explain_match(match_after(*before, table), table->rules.teams, output);
}

void rf_explain_deal(const struct deal *deal, const riffle_gongzhu_table *table,
                     enum card_names names, struct output *output)
{
    rf_print(output, deal->match ? "Match %" PRIu64 ", deal %d\n" : "Pack %" PRIu64 "\n",
             deal->number, deal->match ? deal->match->deals + 1 : 0);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        rf_print(output, "  Seat %d holds %s%s%s\n", seat + 1,
                 rf_cards_text(deal->hands[seat], " ", names).text,
                 table->exposed[seat] ? ", and exposes " : "",
                 rf_cards_text(table->exposed[seat], " ", names).text);
    for (int play = 0; play < PACK_SIZE; play++) {
        if (play % GONGZHU_SEATS == 0)
            rf_print(output, "  Trick %2d: seat %d leads", play / GONGZHU_SEATS + 1,
                     table->seat_of_play[play] + 1);
        rf_print(output, " %-3s", rf_card_name(card_at(table->bit_of_play[play]), names).text);
        if (play % GONGZHU_SEATS == GONGZHU_SEATS - 1)
            rf_print(output, "  seat %d takes it\n",
                     (play + 1 < PACK_SIZE ? table->seat_of_play[play + 1] : table->winner) + 1);
    }
    rf_explain_scores(table, deal->match, names, output);
}

void rf_write_piles(const riffle_gongzhu_table *table, struct output *output)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        rf_print(output, "%d", count_cards(table->won[seat] & SCORING_CARDS));
        for (riffle_cards left = table->won[seat] & SCORING_CARDS; left; left &= left - 1)
            rf_print(output, " %c%d%s", BIT_NAME(bit_of(left)),
                     lowest(left) & all_exposed(table) ? "*" : "");
        rf_print(output, "\n");
    }
}
