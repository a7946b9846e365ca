/* Gongzhu's matches, a deal at a time. */
#include "reference/plain/reference.h"

int reference_set_score(uint64_t won, uint64_t exposed)
{
    struct reference_card pile[52];
    int size = 0;
    for (int card = 0; card < 52; card++) {
        pile[size] = (struct reference_card){"SHDC"[card / 13], 1 + card % 13};
        size += (won & reference_bit(pile[size])) != 0;
    }
    return reference_exposed_pile(pile, size, exposed);
}

static void judge(struct reference_match *match)
{
    int standing[4], best = 0, level = 0;
    match->is_over = match->deals == 1000;
    for (int seat = 0; seat < 4; seat++) {
        standing[seat] = match->total[seat] + match->teams * match->total[(seat + 2) % 4];
        best = standing[seat] > standing[best] ? seat : best;
        match->is_over |= standing[seat] <= -1000 || match->total[seat] >= 25000;
    }
    for (int seat = 0; seat < (match->teams ? 2 : 4); seat++)
        level += standing[seat] == standing[best];
    for (int seat = 0; seat < 4; seat++)
        match->share[seat] = standing[seat] == standing[best] ? 1.0 / level : 0;
}

void reference_next_deal(struct reference_match *match)
{
    struct reference_deal deal =
        reference_deal(match->seed + 0x9E3779B97F4A7C15 * (uint64_t)match->deals, match->number,
                       match->deals ? "rotate" : "S2");
    uint64_t won[4];
    deal.teams = match->teams;
    deal.leader = match->leader;
    deal.heuristic_seats = match->heuristic_seats;
    deal.exposed = match->exposure ? reference_exposure(&deal, match->exposure) : 0;
    reference_tricks(deal, NULL, won);
    for (int seat = 0; seat < 4; seat++) {
        match->total[seat] += reference_set_score(won[seat], deal.exposed);
        if (won[seat] & reference_bit((struct reference_card){'S', 12}))
            match->leader = seat + 1;
    }
    match->deals++;
    judge(match);
}
