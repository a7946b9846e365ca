/* Cards, rules and played deals as JSON. */
#include "gongzhu/record.h"

#include <inttypes.h>

const char *const LEAD_NAMES[] = {
    [RIFFLE_LEAD_ROTATE] = "rotate", [RIFFLE_LEAD_S2] = "S2", [RIFFLE_LEAD_C2] = "C2"};

static json_t *name_of(int bit)
{
    return json_sprintf("%c%d", BIT_NAME(bit));
}

json_t *rf_card_names(riffle_cards cards)
{
    json_t *names = json_array();
    for (; cards; cards &= cards - 1)
        rf_append(&names, name_of(bit_of(cards)));
    return names;
}

json_t *rf_names_by_seat(const riffle_cards cards[GONGZHU_SEATS], riffle_cards among)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        rf_append(&seats, rf_card_names(cards[seat] & among));
    return seats;
}

json_t *rf_plays_from(const riffle_gongzhu_table *table, int first)
{
    json_t *plays = json_array();
    for (int i = first; i < table->plays; i++)
        rf_append(&plays, json_pack("{si so}", "seat", table->seat_of_play[i] + 1, "card",
                                    name_of(table->bit_of_play[i])));
    return plays;
}

json_t *rf_rules_as_json(riffle_gongzhu_rules rules)
{
    json_t *json = json_pack("{ss ss sb}", "scoring", SCORING_NAMES[rules.scoring], "lead",
                             LEAD_NAMES[rules.lead], "teams", rules.teams);
    if (rules.expose)
        rf_set(&json, "expose", json_true());
    return json;
}

json_t *rf_pack_as_json(uint64_t number)
{
    return number >> 53 ? json_sprintf("%" PRIu64, number) : json_integer((json_int_t)number);
}

json_t *rf_record_of(const riffle_gongzhu_table *table, const riffle_cards dealt[GONGZHU_SEATS],
                     uint64_t pack)
{
    riffle_cards hands[GONGZHU_SEATS];
    int score[GONGZHU_SEATS];
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        hands[seat] = dealt ? dealt[seat] : cards_played_by(table, seat);
        score[seat] = score_of(table, seat);
    }
    json_t *record = json_pack(
        "{si so so so so so so s[iiii]}", "format_version", 1, "pack", rf_pack_as_json(pack),
        "rules", rf_rules_as_json(table->rules), "hands", rf_names_by_seat(hands, WHOLE_PACK),
        "exposed", rf_names_by_seat(table->exposed, WHOLE_PACK), "plays", rf_plays_from(table, 0),
        "piles", rf_names_by_seat(table->won, SCORING_CARDS), "scores", score[0], score[1],
        score[2], score[3]);
    if (table->rules.teams)
        rf_set(&record, "team_scores", json_pack("[ii]", score[0] + score[2], score[1] + score[3]));
    return record;
}

static json_t *standing_as_json(int deal, const int total[GONGZHU_SEATS])
{
    return json_pack("{si s[iiii]}", "deal", deal, "totals", total[0], total[1], total[2],
                     total[3]);
}

json_t *rf_match_as_json(struct match match, bool teams)
{
    json_t *json = standing_as_json(match.deals, match.total);
    if (!is_match_over(&match, teams))
        return json;
    json_t *winners = json_array();
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        if (share_of_win(&match, teams, seat))
            rf_append(&winners, json_integer(seat + 1));
    rf_set(&json, "winners", winners);
    return json;
}

/* The keys of version 0.1 come first. */
json_t *rf_view_as_json(const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    json_t *json =
        json_pack("{si so so so so sI so so so}", "seat", view->seat + 1, "hand",
                  rf_card_names(view->hand), "plays", rf_plays_from(table, 0), "rules",
                  rf_rules_as_json(table->rules), "legal", rf_card_names(view->legal), "seed",
                  (json_int_t)view->seed, "pack", rf_pack_as_json(view->pack), "trick",
                  rf_plays_from(table, table->plays - table->plays % GONGZHU_SEATS), "piles",
                  rf_names_by_seat(table->won, SCORING_CARDS));
    if (table->rules.expose)
        rf_set(&json, "exposed", rf_names_by_seat(table->exposed, WHOLE_PACK));
    if (view->totals)
        rf_set(&json, "match", standing_as_json(view->deal, view->totals));
    return json;
}
