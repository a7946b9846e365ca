/* Playing a batch of shoes to a cut, while the studied seat watches, spreads its hands or leaves.
 */
#include "casino/play/sitting.h"

#include <string.h>

static int turn_at(const struct studied_seat *studied, enum presence before, int bucket)
{
    return before == GONE || bucket < studied->leaves_below ? GONE
           : before == WATCHING && bucket < studied->enters_from
               ? WATCHING
               : PLAYING + studied->more_hands[bucket];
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
    sitting->has_turns = back_counts(studied) || more_hands;
    for (enum presence before = GONE; sitting->has_turns && before <= PLAYING; before++)
        for (int bucket = 0; bucket < MAX_COUNTS; bucket++)
            sitting->turn[before][bucket] = (uint8_t)turn_at(studied, before, bucket);
    for (int turn = 0; turn < TURNS; turn++)
        sitting->waiting[turn].count = sitting->past_cut[turn % (PLAYING + 1)].count = 0;
    sitting->rounds.count = 0;
    memset(sitting->waiting, 0, sizeof sitting->waiting);
    sitting->past_cut[WATCHING].count = count;
    for (int lane = 0; lane < SHOE_LANES; lane++)
        sitting->past_cut[WATCHING].start[lane] = cursor_at(rules->burn, lane);

    /* Hardly a last round takes more. */
    rf_deal_to(shoes, end_of_play(rules) + 3 * (rules->players + more_hands) + 7);
}

/* Has each shoe wait for its next round. */
static void line_up(struct sitting *sitting, const cursor starts[], int count,
                    enum presence presence)
{
    const uint8_t *turn = sitting->turn[presence], *bucket = *sitting->shoes->bucket;
    struct waiting *past_cut = &sitting->past_cut[presence], *playing = &sitting->waiting[PLAYING];
    const cursor cut = sitting->cut;
    if (sitting->has_turns) {
        for (int i = 0; i < count; i++) {
            struct waiting *its =
                starts[i] < cut ? &sitting->waiting[turn[bucket[starts[i]]]] : past_cut;
            its->start[its->count++] = starts[i];
        }
        return;
    }
    int staying = playing->count, leaving = past_cut->count;
    for (int i = 0; i < count; i++) {
        const cursor start = playing->start[staying] = past_cut->start[leaving] = starts[i];
        staying += start < cut;
        leaving += start >= cut;
    }
    playing->count = staying;
    past_cut->count = leaving;
}

void rf_set_cut(struct sitting *sitting, const struct casino_rules *rules)
{
    sitting->cut = cursor_at(end_of_play(rules), 0);
    for (enum presence presence = GONE; presence <= PLAYING; presence++) {
        const int count = sitting->past_cut[presence].count;
        sitting->past_cut[presence].count = 0;
        line_up(sitting, sitting->past_cut[presence].start, count, presence);
    }
}

const struct rounds *rf_next_rounds(struct sitting *sitting)
{
    struct rounds *rounds = &sitting->rounds;
    if (rounds->count && !sitting->has_turns && rounds->last_end < sitting->cut) {
        memcpy(rounds->start, rounds->end, sizeof rounds->start);
        rf_play_rounds(sitting->plan, sitting->shoes, rounds, sitting->trial);
        return rounds;
    }
    if (rounds->count && (rounds->presence != GONE || sitting->trial))
        line_up(sitting, rounds->end, rounds->count, rounds->presence);
    int turn = PLAYING;
    for (int other = 0; sitting->has_turns && other < TURNS; other++)
        turn = sitting->waiting[other].count > sitting->waiting[turn].count ? other : turn;
    if (!(rounds->count = sitting->waiting[turn].count))
        return NULL;
    sitting->waiting[turn].count = 0;
    memcpy(rounds->start, sitting->waiting[turn].start, sizeof sitting->waiting->start);
    rounds->presence = turn < PLAYING ? (enum presence)turn : PLAYING;
    rounds->more_hands = turn - (int)rounds->presence;
    if (turn != GONE || sitting->trial)
        rf_play_rounds(sitting->plan, sitting->shoes, rounds, sitting->trial);
    return rounds;
}
