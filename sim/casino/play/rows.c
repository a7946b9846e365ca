/* casino play: a row for each seat's round. */
#include "casino/play/sitting.h"
#include "casino/setup/set_up.h"
#include "casino/setup/worker.h"

#include <string.h>

enum { SHOE, ROUND, SEAT, CARDS_LEFT, COUNT, BET, FIRST, SECOND, UP, DEALER, HANDS, NET };

static struct row_limits limits(const riffle_study *study)
{
    const struct casino *casino = (const struct casino *)study;
    const struct casino_rules *rules = &casino->rules;
    const int rounds = (end_of_play(rules) - rules->burn - 1) / (2 * rules->players + 1) + 1;
    return (struct row_limits){
        (size_t)(rounds * rules->players + casino->seats.studied.table_change), units_a_bet(rules)};
}

/* The rows of a batch, while each shoe has its own stretch of them. */
struct shoe_rows {
    const struct casino *casino;
    const struct shoes *shoes;
    const struct table_plan *plan;
    struct played_row *next[SHOE_LANES];
    int16_t rounds[SHOE_LANES];
    int first;
};

/* Of the cards that the dealer has when the round ends. */
static int dealers_total(const struct shoes *shoes, const struct rounds *rounds, int row, int up,
                         int hole)
{
    enum { SELDOM_MORE = 3 }; /* so many draws are added without a branch */
    struct hand hand = hand_with(hand_with((struct hand){0}, up), hole);
    cursor at = rounds->dealers_draws[row];
    for (int i = 0; i < SELDOM_MORE || at < rounds->end[row]; i++, at += NEXT_CARD) {
        const int card = (int)dealt_card(shoes, at) & -(at < rounds->end[row]);
        hand = (struct hand){hand.hard_total + card, hand.has_ace | (card == ACE)};
    }
    return hand.hard_total +
           (ACE_BONUS & -(hand.has_ace & (hand.hard_total + ACE_BONUS <= BEST_TOTAL)));
}

/* What every seat's row of a round has. */
static inline struct played_row begin_round(struct shoe_rows *rows, cursor start)
{
    const struct count_system *system = rows->shoes->system;
    struct played_row row = {{(int16_t)(rows->first + (int)lane_of(start)),
                              ++rows->rounds[lane_of(start)],
                              [CARDS_LEFT] = (int16_t)(rows->shoes->size - position_of(start))}};
    row.of[COUNT] = (int16_t)(system ? system->least + (int)bucket_at(rows->shoes, start) : 0);
    return row;
}

static void add_table_change(struct shoe_rows *rows, cursor start)
{
    const struct studied_seat *studied = &rows->casino->seats.studied;
    for (int i = 0; i < studied->table_change; i++) {
        struct played_row *row = rows->next[lane_of(start)]++;
        *row = begin_round(rows, start);
        row->of[SEAT] = (int16_t)(studied->seat + 1);
    }
}

static inline void add_round(struct shoe_rows *rows, const struct rounds *rounds, int row)
{
    const struct casino *casino = rows->casino;
    const struct seating *seating = &rows->plan->seating;
    const int spots = casino->rules.players + rounds->more_hands;
    const cursor start = rounds->start[row], second = start + (cursor)(spots + 1) * NEXT_CARD;
    const uint8_t *cards = dealt_cards(rows->shoes);
    const int up = cards[second - NEXT_CARD],
              hole = casino->rules.peeks ? cards[second + (cursor)spots * NEXT_CARD] : 0,
              dealer = dealers_total(rows->shoes, rounds, row, up, hole),
              bet = casino->betting.has_ramp ? casino->betting.ramp.bet[rounds->bucket[row]] : 1;
    const struct played_row common = begin_round(rows, start);
    struct played_row *its = NULL;
    for (int spot = 0, last_seat = -1; spot < spots; spot++) {
        const int seat = seat_at(seating, rounds->more_hands, spot);
        const bool is_studied = !seating->has_studied || seat == seating->studied.seat;
        const int staked = -(!is_studied | (rounds->presence[row] == PLAYING));
        if (!its || seat != last_seat) {
            *(its = rows->next[lane_of(start)]++) = common;
            its->of[SEAT] = (int16_t)((last_seat = seat) + 1);
            its->of[BET] = (int16_t)((is_studied ? bet : 1) & staked);
            its->of[FIRST] = cards[start + (cursor)spot * NEXT_CARD];
            its->of[SECOND] = cards[second + (cursor)spot * NEXT_CARD];
            its->of[UP] = (int16_t)up;
            its->of[DEALER] = (int16_t)dealer;
        }
        const ending end = rounds->ending[spot][row];
        its->of[HANDS] = (int16_t)(its->of[HANDS] + ((1 + times_taken(end, SPLITS)) & staked));
        its->of[NET] =
            (int16_t)(its->of[NET] + (units_in(rows->plan->packed[outcome_of(end)]) & staked));
    }
}

static size_t play(const riffle_study *study, void *state, struct packs packs, int first,
                   struct played_row all[])
{
    struct casino_worker *worker = state;
    struct shoe_rows rows = {(const struct casino *)study, &worker->shoes, worker->players->plan,
                             .first = first};
    const size_t stretch = limits(study).rows_a_pack;
    for (size_t lane = 0; lane < packs.count; lane++)
        rows.next[lane] = all + lane * stretch;

    struct sitting sitting;
    rf_start_shoes(&worker->shoes, &rows.casino->rules, packs.seed, packs.first);
    rf_sit_down(&sitting, rows.plan, &worker->shoes, (int)packs.count, NULL);
    rf_set_cut(&sitting, &rows.casino->rules);
    for (const struct rounds *rounds; (rounds = rf_next_rounds(&sitting));) {
        for (int row = 0; row < rounds->count; row++) {
            if (rounds->has_left)
                add_table_change(&rows, rounds->start[row]);
            else
                add_round(&rows, rounds, row);
        }
    }

    size_t count = 0;
    for (size_t lane = 0; lane < packs.count; lane++) {
        const size_t its = (size_t)(rows.next[lane] - (all + lane * stretch));
        memmove(all + count, all + lane * stretch, its * sizeof *all);
        count += its;
    }
    return count;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    /* A row tells what happened, luck and all. */
    rf_resolve(settings, "variance-reduction", json_false());
    return rf_set_up_casino(study, error);
}

static void *open_worker(const riffle_study *study, struct execution execution, riffle_error *error)
{
    return rf_open_casino_worker(study, execution, sizeof(struct casino_worker), NULL, error);
}

static const struct row_form ROWS = {{[SHOE] = {"shoe", RIFFLE_COLUMN_UINT64},
                                      [ROUND] = {"round", RIFFLE_COLUMN_INT16},
                                      [SEAT] = {"seat", RIFFLE_COLUMN_INT16},
                                      [CARDS_LEFT] = {"cards_left", RIFFLE_COLUMN_INT16},
                                      [COUNT] = {"count", RIFFLE_COLUMN_INT16},
                                      [BET] = {"bet", RIFFLE_COLUMN_INT32},
                                      [FIRST] = {"first", RIFFLE_COLUMN_INT16},
                                      [SECOND] = {"second", RIFFLE_COLUMN_INT16},
                                      [UP] = {"up", RIFFLE_COLUMN_INT16},
                                      [DEALER] = {"dealer", RIFFLE_COLUMN_INT16},
                                      [HANDS] = {"hands", RIFFLE_COLUMN_INT16},
                                      [NET] = {"net", RIFFLE_COLUMN_DOUBLE}},
                                     limits,
                                     play};

const struct study_kind RF_CASINO_PLAY = {"casino play",
                                          .unit = "shoe",
                                          .size = sizeof(struct casino),
                                          .usual_packs = 1,
                                          .set_up = set_up,
                                          .open_worker = open_worker,
                                          .close_worker = rf_close_casino_worker,
                                          .rows = &ROWS};
