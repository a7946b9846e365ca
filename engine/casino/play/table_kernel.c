/* Plays a batch of shoes to their cuts, a round at a time, and adds the rounds up. */
#define AT_MOST_32_LANES
#include "casino/play/studied_lanes.h"

/* Pools all the seats' rounds. */
KERNEL_INLINE void settle(struct table *table, struct form form)
{
    const struct winnings *winnings = table->sums.winnings;
    const size_t players = players_at(table, form), any_bucket = winnings->buckets > 1 ? ~0U : 0,
                 dealt = end_of_dealt(table), cut = table->cut;
    size_t playing = 0, drawn = 0;
    uint32_t actions = 0;
    for (size_t i = 0, played = table->playing; i < played; i++) {
        const size_t start = table->start[i], lane = start % SHOE_LANES, next = table->next[lane],
                     bucket = bucket_at(table->shoes, start) & any_bucket;
        if (__builtin_expect(next >= dealt, false)) {
            struct shoe shoe = rf_shoe_at(table->shoes, (int)lane, (int)(start / NEXT_CARD));
            take_round(&table->sums, &table->plan->seating, &shoe);
            continue;
        }
        for (size_t seat = 0; seat < players; seat++) {
            int64_t luck;
            const uint32_t ending = ending_at(table, seat, lane, &luck, true, form);
            actions += ending >> 8;
            take_outcome(&table->sums, lane, seat, bucket, (uint8_t)ending, !form.lone_hands);
            if (form.has_luck)
                take_luck(&table->sums, lane, seat, bucket, luck, !form.lone_hands);
        }
        drawn += table->first_drawn[players][lane] - table->first_drawn[0][lane];
        table->start[playing] = (uint32_t)next;
        playing += next < cut;
    }
    table->playing = playing;
    winnings->actions[HITS] += (int64_t)(drawn / NEXT_CARD);
    take_actions(winnings->actions, actions);
}

KERNEL_INLINE void play_rounds(struct table *table, struct attendance *attendance, struct form form)
{
    while (table->playing) {
        deal(table, form);
        for (size_t seat = 0; seat < players_at(table, form); seat++)
            play_seat(table, seat, form);
        play_dealer(table, form);
        if (attendance)
            settle_for_studied(table, attendance, form);
        else
            settle(table, form);
    }
}

static void play_in_form(struct table *table, struct attendance *attendance)
{
    if (table->guesses && table->players == 1)
        play_rounds(table, attendance, (struct form){1, true});
    else if (table->guesses)
        play_rounds(table, attendance, (struct form){0, true});
    else if (table->players == 1)
        play_rounds(table, attendance, (struct form){1, false});
    else if (attendance && attendance->hands == 2 && table->players == 2)
        play_rounds(table, attendance, (struct form){2, false});
    else
        play_rounds(table, attendance, (struct form){0, false});
}

static void play_to_cut(struct table *table, struct attendance *attendance, size_t count)
{
    if (attendance) {
        for (size_t lane = 0; lane < count; lane++)
            take_turn(table, attendance, lane);
        while (seat_next_shoes(table, attendance))
            play_in_form(table, attendance);
        return;
    }
    table->playing = 0;
    for (size_t lane = 0; lane < count; lane++) {
        table->start[table->playing] = table->next[lane];
        table->playing += table->next[lane] < table->cut;
    }
    play_in_form(table, NULL);
}

static void take_drift(struct table *table, const int64_t drift[SHOE_LANES], int count, int sign)
{
    struct batch_sums *sums = &table->sums;
    const int pooled = table->plan->seating.has_studied ? 1 : (int)table->players;
    for (size_t row = 0; row < sums->rows; row++)
        for (int lane = 0; lane < count; lane++)
            sums->luck[row][lane] += drift[lane] * sign * (row ? 1 : pooled);
}

/* Drift depends on the cut, so it is taken out again for a later one. */
static void finish_with_drift(struct table *table, const struct guesses *guesses, int count)
{
    int64_t drift[SHOE_LANES];
    find_drift(&guesses->drift, table->shoes, drift);
    take_drift(table, drift, count, 1);
    finish_sums(&table->sums, table->shoes);
    if (table->sums.winnings->earlier)
        take_drift(table, drift, count, -1);
}

static void lay_table(struct table *table, const struct table_plan *plan, struct shoes *shoes)
{
    const struct casino_rules *rules = rules_at(&plan->seating);
    table->plan = plan;
    memcpy(table->seats, plan->seat, sizeof table->seats);
    table->shoes = shoes;
    table->guesses = plan->seating.seat->guesses;
    table->players = (size_t)rules->players;
    table->charlie = rules->charlie ? (size_t)(rules->charlie - 2) * NEXT_CARD : 0;
    table->peeks = rules->peeks;

    /* Hardly a last round takes more. */
    const int wanted =
        end_of_play(rules) + 3 * (rules->players + most_more_hands(&plan->seating.studied)) + 7;
    rf_deal_to(shoes, wanted < shoes->size ? wanted : shoes->size);
    struct shoe shoe = rf_shoe_at(shoes, 0, rules->burn);
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        if (rules->burn && table->guesses)
            shoe = rf_shoe_at(shoes, lane, rules->burn);
        table->next[lane] = (uint32_t)(lane + rules->burn * NEXT_CARD);
        table->left[lane] = card_lanes_of(&shoe.left);
    }
}

void KERNEL_BUILD(rf_play_table)(const struct table_plan *plan, struct shoes *shoes, int count,
                                 const struct winnings *winnings)
{
    struct table table; /* too large to clear */
    struct attendance attendance;
    if (plan->seating.has_studied)
        start_attendance(&attendance, &plan->seating.studied, winnings->buckets);
    lay_table(&table, plan, shoes);
    start_sums(&table.sums, winnings, plan->seat[0]);
    for (const struct winnings *its = winnings; its == winnings || its[-1].earlier; its++) {
        const struct casino_strategy *strategy = turn_to(&table.sums, its, plan->seat[0]);
        table.cut = (size_t)end_of_play(strategy->rules) * NEXT_CARD;
        play_to_cut(&table, plan->seating.has_studied ? &attendance : NULL, (size_t)count);
        if (table.guesses && its->buckets == 1)
            finish_with_drift(&table, strategy->guesses, count);
        else
            finish_sums(&table.sums, shoes);
    }
}
