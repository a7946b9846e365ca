/* What the searching players share: which cards are worth trying, and what a play-out was worth. */
#include "gongzhu/players/players.h"

#include <string.h>

static int points_of(riffle_cards cards, riffle_scoring scoring)
{
    return riffle_pile_score(pile_of(cards), scoring);
}

riffle_cards rf_distinct_choices(const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    riffle_cards others = (WHOLE_PACK & ~table->played & ~view->hand) | table->trick, before = 0,
                 choices = 0;
    for (riffle_cards left = view->legal; left; before = lowest(left), left &= left - 1) {
        const riffle_cards card = lowest(left);
        if (!(before & suit_of(card)) || others & (card - before) ||
            points_of(card, table->rules.scoring) != points_of(before, table->rules.scoring))
            choices |= card;
    }
    return choices;
}

void rf_score_outcomes(enum kernel kernel, const riffle_gongzhu_table *start, int seat,
                       const struct span_piles *piles, int count, int16_t outcomes[SPAN_PACKS])
{
    const riffle_pile exposed = pile_of(all_exposed(start));
    const size_t size = (size_t)count;
    riffle_pile each_exposed[SPAN_PACKS];
    for (int i = 0; exposed && i < SPAN_PACKS; i++)
        each_exposed[i] = exposed;
    memset(outcomes, 0, size * sizeof *outcomes);
    for (int whose = 0; whose < GONGZHU_SEATS; whose++) {
        if (whose != seat && !start->rules.teams)
            continue;
        int16_t points[SPAN_PACKS];
        if (exposed)
            KERNEL_PICK(kernel, rf_score_exposed)(piles->of[whose], each_exposed, size, points);
        else
            KERNEL_PICK(kernel, rf_score_piles)
        (piles->of[whose], size, start->rules.scoring, points);
        const int sign = (whose + seat) % 2 ? -1 : 1;
        for (int i = 0; i < count; i++)
            outcomes[i] = (int16_t)(outcomes[i] + sign * points[i]);
    }
}
