/* A player that deals the hidden cards many times, and plays each of its choices out. */
#include "gongzhu/players.h"
#include "gongzhu/sampler.h"
#include "lanes/lanes.h"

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

enum { BATCH = 16 }; /* samples that are played out together */

static int64_t total_after(const riffle_gongzhu_view *view, riffle_cards card,
                           struct open_deal deals[], int count)
{
    riffle_gongzhu_table table = *view->table;
    int seat = view->seat, turn = table.plays % GONGZHU_SEATS;
    lay_card(&table, turn, seat, card);
    for (int i = 0; i < count; i++) {
        deals[i].hands[seat] = view->hand ^ card;
        deals[i].leader =
            table.trick ? (seat + GONGZHU_SEATS - turn) % GONGZHU_SEATS : table.winner;
    }
    KERNEL_BUILD(rf_play_out)(&table, deals, count);

    riffle_pile piles[BATCH][GONGZHU_SEATS];
    int16_t points[BATCH][GONGZHU_SEATS];
    int64_t total = 0;
    for (int i = 0; i < count; i++)
        memcpy(piles[i], deals[i].piles, sizeof *piles);
    KERNEL_BUILD(rf_score_piles)
    ((riffle_pile *)piles, (size_t)count * GONGZHU_SEATS, table.rules.scoring, (int16_t *)points);
    for (int i = 0; i < count; i++)
        total += points[i][seat] + (table.rules.teams ? points[i][seat ^ 2] - points[i][seat ^ 1] -
                                                            points[i][seat ^ 3]
                                                      : 0);
    return total;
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

riffle_cards KERNEL_BUILD(rf_search)(const riffle_gongzhu_view *view, const struct player *player)
{
    const int samples = player->samples;
    struct choice choices[HAND_SIZE] = {0};
    struct sampler sampler;
    unsigned opponents = view->table->rules.teams ? 0xAU >> view->seat % 2 : 0xF ^ 1U << view->seat;
    int count = list_choices(view, choices);
    if (count > 1)
        rf_start_sampler(&sampler, view);
    for (int done = 0; count > 1 && done < samples; done += BATCH) {
        if (must_stop(player->stop))
            return 0;
        struct open_deal deals[BATCH];
        int batch = samples - done < BATCH ? samples - done : BATCH;
        for (int i = 0; i < batch; i++) {
            rf_sample_hands(&sampler, deals[i].hands);
            /* It does not know how good its opponents are, so in three samples of four they are
             * playing at random. */
            deals[i].random_seats = i % 4 ? opponents : 0;
            deals[i].luck = sampler.random * 0xD1342543DE82EF95 | 1;
        }
        for (int i = 0; i < count; i++)
            choices[i].total += total_after(view, choices[i].card, deals, batch);
        /* The later samples go to the choices that still have a chance. */
        if (done && count > 3 &&
            (done / BATCH == samples / BATCH / 8 || done / BATCH == samples / BATCH / 3)) {
            sort_best_first(choices, count);
            count = count / 2 + 1;
        }
    }
    sort_best_first(choices, count);
    return choices[0].card;
}
