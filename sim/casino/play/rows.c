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

/* A block's rows for one seat, a column at a time, so that most loops go in lanes. */
struct block_columns {
    int16_t of[MOST_COLUMNS][BLOCK_ROUNDS];
};

/* The card that lies so far into each round. */
static void read_cards(const struct shoes *shoes, const struct rounds *rounds, int offset,
                       int16_t cards[restrict BLOCK_ROUNDS])
{
    const uint8_t *values = dealt_cards(shoes) + (ptrdiff_t)offset * NEXT_CARD;
    EACH_ROUND (row, rounds)
        cards[row] = values[rounds->start[row]];
}

static void add_dealer(const struct shoe_rows *rows, const struct rounds *rounds, int spots,
                       struct block_columns *restrict its)
{
    enum { SELDOM_MORE = 4 }; /* so many draws are added without a branch */
    const uint8_t *values = dealt_cards(rows->shoes);
    read_cards(rows->shoes, rounds, spots, its->of[UP]);
    if (rows->casino->rules.peeks)
        read_cards(rows->shoes, rounds, 2 * spots + 1, its->of[DEALER]);
    EACH_ROUND (row, rounds) {
        const cursor end = rounds->end[row];
        const int up = its->of[UP][row], hole = its->of[DEALER][row];
        int total = up + hole, held = 1 << up | 1 << hole;
        cursor at = rounds->dealers_draws[row];
        _Pragma("GCC unroll 4") for (int i = 0; i < SELDOM_MORE; i++, at += NEXT_CARD)
        {
            const int card = values[at] & -(at < end);
            total += card;
            held |= 1 << card;
        }
        for (; at < end; at += NEXT_CARD) {
            total += values[at];
            held |= 1 << values[at];
        }
        its->of[DEALER][row] = (int16_t)hand_value((struct hand){total, held >> ACE & 1});
    }
}

static void add_hand(const struct shoe_rows *rows, const struct rounds *rounds, int spot,
                     struct block_columns *restrict its)
{
    const uint64_t *packed = rows->plan->packed;
    EACH_ROUND (row, rounds) {
        const ending end = rounds->ending[spot][row];
        its->of[HANDS][row] = (int16_t)(its->of[HANDS][row] + 1 + times_taken(end, SPLITS));
        its->of[NET][row] = (int16_t)(its->of[NET][row] + units_in(packed[outcome_of(end)]));
    }
}

/* The studied seat's, or any seat's if none is studied. */
static void add_bets(const struct casino *casino, const struct rounds *rounds,
                     struct block_columns *restrict its)
{
    if (casino->betting.has_ramp)
        EACH_ROUND (row, rounds)
            its->of[BET][row] = (int16_t)casino->betting.ramp.bet[rounds->bucket[row]];
    if (back_counts(&casino->seats.studied))
        EACH_ROUND (row, rounds)
            if (rounds->presence[row] != PLAYING)
                its->of[BET][row] = its->of[HANDS][row] = its->of[NET][row] = 0;
}

static void begin_rounds(struct shoe_rows *rows, const struct rounds *rounds,
                         struct block_columns *restrict its)
{
    const struct shoes *shoes = rows->shoes;
    for (int row = 0; row < BLOCK_ROUNDS; row++) {
        its->of[SHOE][row] = (int16_t)(rows->first + (int)lane_of(rounds->start[row]));
        its->of[CARDS_LEFT][row] = (int16_t)(shoes->size - position_of(rounds->start[row]));
    }
    EACH_ROUND (row, rounds)
        its->of[ROUND][row] = ++rows->rounds[lane_of(rounds->start[row])];
    if (shoes->system)
        EACH_ROUND (row, rounds)
            its->of[COUNT][row] =
                (int16_t)(shoes->system->least + (int)bucket_at(shoes, rounds->start[row]));
}

static void add_rows(struct shoe_rows *rows, const struct rounds *rounds, int seat,
                     struct block_columns *restrict its)
{
    EACH_ROUND (row, rounds) {
        struct played_row *restrict to = rows->next[lane_of(rounds->start[row])]++;
        _Pragma("GCC unroll 12") for (int column = 0; column < MOST_COLUMNS; column++)
            to->of[column] = (int16_t)(column == SEAT ? seat + 1 : its->of[column][row]);
    }
}

static void add_block(struct shoe_rows *rows, const struct rounds *rounds)
{
    const struct seating *seating = &rows->plan->seating;
    const struct studied_seat *studied = &seating->studied;
    const int spots = rules_at(seating)->players + rounds->more_hands;
    struct block_columns its = {0};
    for (int i = 0; rounds->has_left && i < studied->table_change; i++) {
        begin_rounds(rows, rounds, &its);
        add_rows(rows, rounds, studied->seat, &its);
    }
    if (rounds->has_left)
        return;
    begin_rounds(rows, rounds, &its);
    add_dealer(rows, rounds, spots, &its);
    for (int spot = 0, seat = 0; spot < spots; seat++) {
        read_cards(rows->shoes, rounds, spot, its.of[FIRST]);
        read_cards(rows->shoes, rounds, spots + 1 + spot, its.of[SECOND]);
        for (int row = 0; row < BLOCK_ROUNDS; row++) {
            its.of[BET][row] = 1;
            its.of[HANDS][row] = its.of[NET][row] = 0;
        }
        for (; spot < spots && seat_at(seating, rounds->more_hands, spot) == seat; spot++)
            add_hand(rows, rounds, spot, &its);
        if (!seating->has_studied || seat == studied->seat)
            add_bets(rows->casino, rounds, &its);
        add_rows(rows, rounds, seat, &its);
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
    for (const struct rounds *rounds; (rounds = rf_next_rounds(&sitting));)
        add_block(&rows, rounds);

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

static const struct row_form ROWS = {{[SHOE] = {"shoe", .type = RIFFLE_COLUMN_UINT64},
                                      [ROUND] = {"round", .type = RIFFLE_COLUMN_INT16},
                                      [SEAT] = {"seat", .type = RIFFLE_COLUMN_INT16},
                                      [CARDS_LEFT] = {"cards_left", .type = RIFFLE_COLUMN_INT16},
                                      [COUNT] = {"count", .type = RIFFLE_COLUMN_INT16},
                                      [BET] = {"bet", .type = RIFFLE_COLUMN_INT32},
                                      [FIRST] = {"first", .type = RIFFLE_COLUMN_INT16},
                                      [SECOND] = {"second", .type = RIFFLE_COLUMN_INT16},
                                      [UP] = {"up", .type = RIFFLE_COLUMN_INT16},
                                      [DEALER] = {"dealer", .type = RIFFLE_COLUMN_INT16},
                                      [HANDS] = {"hands", .type = RIFFLE_COLUMN_INT16},
                                      [NET] = {"net", .type = RIFFLE_COLUMN_DOUBLE}},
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
