/* A player that deals the hidden cards many times, and plays each of its choices out. */
#include "lanes/lanes.h"
#include "tricks/players.h"
#include "tricks/sampler.h"

struct choice {
    riffle_cards card;
    int64_t total;
};

static int points_of(riffle_cards cards, riffle_scoring scoring)
{
    return riffle_pile_score(pile_of(cards), scoring);
}

/* Of cards that are worth the same and have no other live card between them, one stands for all. */
static int list_choices(const riffle_gongzhu_view *view, struct choice choices[HAND_SIZE])
{
    const riffle_gongzhu_table *table = view->table;
    riffle_cards others = (WHOLE_PACK & ~table->played & ~view->hand) | table->trick, before = 0;
    int count = 0;
    for (riffle_cards left = view->legal; left; before = lowest(left), left &= left - 1) {
        riffle_cards card = lowest(left);
        if (!(before & suit_of(card)) || others & (card - before) ||
            points_of(card, table->rules.scoring) != points_of(before, table->rules.scoring))
            choices[count++] = (struct choice){card, 0};
    }
    return count;
}

static int outcome(const riffle_gongzhu_view *view, riffle_cards hands[], riffle_cards card)
{
    riffle_gongzhu_table table = *view->table;
    int seat = view->seat, points[GONGZHU_SEATS];
    hands[seat] = view->hand ^ card;
    lay_card(&table, table.plays % GONGZHU_SEATS, seat, card);
    KERNEL_BUILD(rf_play_out)(&table, hands, (seat + 1) & 3);
    for (int i = 0; i < GONGZHU_SEATS; i++)
        points[i] = points_of(table.won[(seat + i) & 3], table.rules.scoring);
    return table.rules.teams ? points[0] - points[1] + points[2] - points[3] : points[0];
}

static void sort_best_first(struct choice choices[], int count)
{
    for (int i = 1; i < count; i++) {
        struct choice moved = choices[i];
        int place = i;
        for (; place > 0 && choices[place - 1].total < moved.total; place--)
            choices[place] = choices[place - 1];
        choices[place] = moved;
    }
}

riffle_cards KERNEL_BUILD(rf_search)(const riffle_gongzhu_view *view, int samples)
{
    struct choice choices[HAND_SIZE] = {0};
    struct sampler sampler;
    int count = list_choices(view, choices);
    if (count > 1)
        rf_start_sampler(&sampler, view);
    for (int sample = 1; count > 1 && sample <= samples; sample++) {
        riffle_cards hands[GONGZHU_SEATS];
        rf_sample_hands(&sampler, hands);
        for (int i = 0; i < count; i++)
            choices[i].total += outcome(view, hands, choices[i].card);
        /* The later samples go to the choices that still have a chance. */
        if (samples >= 64 && count > 3 && (sample == samples / 8 || sample == samples / 3)) {
            sort_best_first(choices, count);
            count = count / 2 + 1;
        }
    }
    sort_best_first(choices, count);
    return choices[0].card;
}
