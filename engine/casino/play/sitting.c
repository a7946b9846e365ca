/* Playing a batch of shoes to a cut, while the studied seat watches, spreads its hands or leaves.
 */
#include "casino/play/sitting.h"

#include "casino/perfect/player.h"

#include <string.h>

static bool counts_perfectly(const struct sitting *sitting)
{
    return sitting->shoes->system && sitting->shoes->system->is_perfect;
}

void rf_sit_down(struct sitting *sitting, const struct table_plan *plan, struct shoes *shoes,
                 int count, struct trial *trial)
{
    const struct casino_rules *rules = rules_at(&plan->seating);
    const struct studied_seat *studied = &plan->seating.studied;
    const int more_hands = most_more_hands(studied);
    sitting->plan = plan;
    sitting->shoes = shoes;
    sitting->trial = trial;
    sitting->varies_hands = studied->leaves_below || more_hands;
    sitting->goes_straight_on =
        !sitting->varies_hands && !rules->rounds && !counts_perfectly(sitting);
    for (enum presence before = 0; (more_hands || back_counts(studied)) && before < PRESENCES;
         before++) {
        for (int bucket = 0; bucket < MAX_COUNTS; bucket++) {
            const enum presence now = presence_at(studied, before, bucket);
            sitting->after[before][bucket] = (uint8_t)now;
            sitting->hands[before][bucket] =
                (uint8_t)(now == PLAYING ? 1 + studied->more_hands[bucket]
                                         : now == WATCHING || trial);
        }
    }
    memset(sitting->waiting, 0, (size_t)(2 + more_hands) * sizeof *sitting->waiting);
    sitting->most_hands = 1 + more_hands;
    sitting->rounds.count = sitting->rounds.more_hands = 0;
    sitting->rounds.has_left = false;
    sitting->past_cut.count = count;
    for (int lane = 0; lane < SHOE_LANES; lane++) {
        sitting->past_cut.start[lane] = cursor_at(rules->burn, lane);
        sitting->presence[lane] = WATCHING;
        sitting->played[lane] = 0;
        sitting->rounds.presence[lane] = PLAYING;
    }

    /* Hardly a last round takes more. A perfect player's unseen cards are read from the shoe. */
    rf_deal_to(shoes, shoes->analyser
                          ? shoes->size
                          : (rules->rounds > 1 ? usual_depth(rules) : end_of_play(rules)) +
                                3 * (rules->players + more_hands) + 7);
}

static int hands_at(const struct sitting *sitting, cursor start)
{
    return sitting->hands[sitting->presence[lane_of(start)]][bucket_at(sitting->shoes, start)];
}

/* Has each shoe wait for its next round. Those that want the usual number of hands are counted
 * apart, since one count in memory would make each wait for the one before. */
static void line_up(struct sitting *sitting, const cursor starts[], int count, int usual)
{
    struct waiting *staying = &sitting->waiting[usual];
    cursor others[SHOE_LANES];
    int stay = staying->count, other = 0;
    if (counts_perfectly(sitting))
        rf_count_perfectly(sitting->shoes, starts, count, sitting->cut);
    for (int i = 0; i < count; i++) {
        const cursor start = staying->start[stay] = others[other] = starts[i];
        const bool stays =
            (start < sitting->cut) & (!sitting->varies_hands || hands_at(sitting, start) == usual);
        stay += stays;
        other += !stays;
    }
    staying->count = stay;
    for (const cursor *start = others; start < others + other; start++) {
        struct waiting *its = *start < sitting->cut ? &sitting->waiting[hands_at(sitting, *start)]
                                                    : &sitting->past_cut;
        its->start[its->count++] = *start;
    }
}

void rf_set_cut(struct sitting *sitting, const struct casino_rules *rules)
{
    const int count = sitting->past_cut.count;
    sitting->cut = cursor_at(end_of_play(rules), 0);
    sitting->past_cut.count = 0;
    line_up(sitting, sitting->past_cut.start, count, 1);
}

/* Takes the most shoes that can play together. */
static void seat_next(struct sitting *sitting)
{
    struct rounds *rounds = &sitting->rounds;
    const int most = rules_at(&sitting->plan->seating)->rounds;
    int going_on = rounds->has_left ? 0 : rounds->count;
    for (int row = going_on - 1; most && row >= 0; row--)
        if (++sitting->played[lane_of(rounds->end[row])] == most)
            rounds->end[row] = rounds->end[--going_on];
    line_up(sitting, rounds->end, going_on, 1 + rounds->more_hands);
    int hands = 1;
    for (int other = 0; other <= sitting->most_hands; other++)
        hands = sitting->waiting[other].count > sitting->waiting[hands].count ? other : hands;
    rounds->count = sitting->waiting[hands].count;
    rounds->has_left = !hands;
    rounds->more_hands = hands ? hands - 1 : 0;
    sitting->waiting[hands].count = 0;
    memcpy(rounds->start, sitting->waiting[hands].start, sizeof rounds->start);
}

const struct rounds *rf_next_rounds(struct sitting *sitting)
{
    struct rounds *rounds = &sitting->rounds;
    if (rounds->count && sitting->goes_straight_on && rounds->last_end < sitting->cut)
        memcpy(rounds->start, rounds->end, sizeof rounds->start);
    else
        seat_next(sitting);
    if (!rounds->count || rounds->has_left)
        return rounds->count ? rounds : NULL;
    rf_play_rounds(sitting->plan, sitting->shoes, rounds, sitting->trial);
    const struct studied_seat *studied = &sitting->plan->seating.studied;
    for (int row = 0, count = back_counts(studied) ? rounds->count : 0; row < count; row++) {
        uint8_t *presence = &sitting->presence[lane_of(rounds->start[row])];
        rounds->presence[row] = *presence = sitting->after[*presence][rounds->bucket[row]];
    }
    return rounds;
}
