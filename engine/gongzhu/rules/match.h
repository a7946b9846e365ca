/* A match: deals until a seat or a team is down by 1,000. */
#pragma once

#include "gongzhu/rules/trick.h"

/* Players who take all the hearts in turn could go on for ever, so a match also has a last deal,
 * and ends at a total that no real one nears. No total passes MOST_IN_MATCH. */
enum {
    LOSING_TOTAL = -1000,
    MOST_DEALS = 1000,
    LAST_TOTAL = 25000,
    MOST_IN_MATCH = LAST_TOTAL + (EXPOSED_SCALE + 1) * MOST_POINTS
};

/* Those who tie for the highest total share a win, which has this many parts. */
enum { PARTS_OF_A_WIN = 12 };

/* Starts zeroed. */
struct match {
    int deals;  /* that have been played */
    int leader; /* who took the pig in the last */
    int total[GONGZHU_SEATS];
};

/* A match's deals all have its number. Its first has the run's seed. */
static inline uint64_t seed_of_deal(uint64_t seed, int deals_played)
{
    return seed + (uint64_t)deals_played * 0x9E3779B97F4A7C15;
}

static inline riffle_gongzhu_rules rules_of_deal(riffle_gongzhu_rules rules, int deals_played)
{
    rules.lead = deals_played ? RIFFLE_LEAD_ROTATE : RIFFLE_LEAD_S2;
    return rules;
}

/* Add each seat's before the deal is counted. */
static inline void add_pile(struct match *match, int seat, riffle_pile pile, int score)
{
    match->total[seat] += score;
    match->leader = pile & RIFFLE_PILE_PIG ? seat : match->leader;
}

static inline struct match match_after(struct match match, const riffle_gongzhu_table *table)
{
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        add_pile(&match, seat, pile_of(table->won[seat]), score_of(table, seat));
    match.deals++;
    return match;
}

/* The seat's, or its team's. */
static inline int standing_of(const struct match *match, bool teams, int seat)
{
    return match->total[seat] + (teams ? match->total[seat ^ 2] : 0);
}

static inline bool is_match_over(const struct match *match, bool teams)
{
    bool is_over = match->deals == MOST_DEALS;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        is_over |=
            standing_of(match, teams, seat) <= LOSING_TOTAL || match->total[seat] >= LAST_TOTAL;
    return is_over;
}

/* In parts of a win, once it is over. Partners each have their team's. */
static inline int share_of_win(const struct match *match, bool teams, int seat)
{
    int level = 0;
    for (int other = 0; other < GONGZHU_SEATS; other++) {
        if (standing_of(match, teams, other) > standing_of(match, teams, seat))
            return 0;
        level += standing_of(match, teams, other) == standing_of(match, teams, seat);
    }
    return PARTS_OF_A_WIN * (1 + teams) / level;
}

/* The match may be NULL. */
static inline riffle_gongzhu_view in_match(riffle_gongzhu_view view, const struct match *match)
{
    view.deal = match ? match->deals + 1 : 0;
    view.totals = match ? match->total : NULL;
    return view;
}
