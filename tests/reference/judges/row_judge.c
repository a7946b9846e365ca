/* Sets the rows of play beside the reference's rounds and games. */
#include "reference/judges/row_judge.h"

#include "casino/setup/worker.h"
#include "reference/judges/judge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PACKS = BLOCK_PACKS + 2, MOST_ROWS = MOST_PACKS * 256 };

struct read_rows {
    riffle_study *study;
    riffle_run_options run;
    size_t count;
    double cell[MOST_ROWS][MOST_COLUMNS]; /* a pack is counted from the first */
};

static struct read_rows found;

static double value_in(const void *array, size_t row, riffle_column_type type)
{
    return type == RIFFLE_COLUMN_UINT64 ? (double)(((const uint64_t *)array)[row] - found.run.first)
           : type == RIFFLE_COLUMN_INT32 ? ((const int32_t *)array)[row]
           : type == RIFFLE_COLUMN_INT16 ? ((const int16_t *)array)[row]
                                         : ((const double *)array)[row];
}

/* A few packs at a time, into room that may be too little for them. */
static bool read_in_parts(struct chooser chooser)
{
    static double arrays[MOST_COLUMNS][MOST_ROWS];
    void *columns[MOST_COLUMNS];
    for (int i = 0; i < MOST_COLUMNS; i++)
        columns[i] = arrays[i];
    riffle_rows *rows = riffle_rows_new(found.study, &found.run, NULL);
    bool is_read = rows != NULL;
    found.count = 0;
    for (size_t room = 0; is_read && riffle_rows_packs_left(rows);) {
        room += (size_t)(1 + choose(chooser, 250));
        is_read = riffle_rows_read(rows, 1 + (uint64_t)choose(chooser, MOST_PACKS), columns,
                                   room < MOST_ROWS ? room : MOST_ROWS, &found.count, NULL) &&
                  found.count <= room;
    }
    riffle_rows_free(rows);
    const riffle_column *column;
    for (size_t i = 0; (column = riffle_column_at(found.study, i)); i++)
        for (size_t row = 0; row < found.count; row++)
            found.cell[row][i] = value_in(arrays[i], row, column->type);
    return is_read;
}

static bool skip(const char **at, const char *text)
{
    const bool is_there = strncmp(*at, text, strlen(text)) == 0;
    *at += is_there ? strlen(text) : 0;
    return is_there;
}

static bool line_agrees(const char **at, const double cells[], bool is_json)
{
    const riffle_column *column;
    for (size_t i = 0; (column = riffle_column_at(found.study, i)); i++) {
        const char *quote = is_json ? "\"" : "";
        char *end;
        if (!skip(at, i         ? ","
                      : is_json ? "{"
                                : "") ||
            (is_json && !(skip(at, quote) && skip(at, column->name) && skip(at, "\":"))))
            return false;
        if (column->words) {
            if (!(skip(at, quote) && skip(at, column->words[(int)cells[i]]) && skip(at, quote)))
                return false;
            continue;
        }
        if ((i ? strtod(*at, &end) : (double)(strtoull(*at, &end, 10) - found.run.first)) !=
                cells[i] ||
            end == *at)
            return false;
        *at = end;
    }
    return skip(at, is_json ? "}\n" : "\n");
}

static bool text_agrees(bool is_json)
{
    struct capture text;
    bool agrees = riffle_replay(found.study, &found.run, open_capture(&text), NULL);
    const char *at = close_capture(&text);
    const riffle_column *column;
    for (size_t i = 0; !is_json && (column = riffle_column_at(found.study, i)); i++)
        agrees &=
            skip(&at, column->name) && skip(&at, riffle_column_at(found.study, i + 1) ? "," : "\n");
    for (size_t row = 0; agrees && row < found.count; row++)
        agrees = line_agrees(&at, found.cell[row], is_json);
    agrees &= !*at;
    free(text.bytes);
    return agrees;
}

/* It takes over the settings. A study that is refused is left NULL, and is no fault. */
static const char *read_both_ways(riffle_settings *settings, struct chooser chooser, uint64_t seed)
{
    const bool is_json = choose(chooser, 2);
    const uint64_t packs =
        (uint64_t)(is_large_case(seed, 32) ? MOST_PACKS : 1 + choose(chooser, 2));
    set_to(settings, "format", is_json ? "json" : "csv");
    found.run = (riffle_run_options){sizeof found.run,
                                     seed,
                                     choose(chooser, 4) ? seed % 1000 : -packs,
                                     packs,
                                     .threads = 1,
                                     rf_kernel_id(only_kernel % KERNELS)};
    found.study = riffle_study_new(settings, NULL);
    riffle_settings_free(settings);
    return !found.study              ? NULL
           : !read_in_parts(chooser) ? "the rows were not read"
           : !text_agrees(is_json)   ? "the text is not the arrays"
                                     : NULL;
}

enum { SHOE, ROUND, SEAT, CARDS_LEFT, COUNT, BET, FIRST, SECOND, UP, DEALER, HANDS, NET };

static int ace_low(int card)
{
    return card == 11 ? ACE : card;
}

/* The bets are 2, and 5 from a count of 1. */
static bool round_agrees(const struct reference_casino *plain, const struct reference_round *round,
                         int size, const double (**row)[MOST_COLUMNS], double wanted[])
{
    const bool has_count = ((struct casino *)found.study)->counting.is_on;
    const struct reference_range range =
        has_count ? reference_tallied_counts(plain) : (struct reference_range){0};
    wanted[COUNT] = fmin(fmax(round->count, range.least), range.most);
    wanted[CARDS_LEFT] = size - round->start;
    wanted[DEALER] = round->dealer;
    wanted[UP] = ace_low(round->up);
    for (int spot = 0; spot < round->spots; ++*row) {
        const int seat = round->seat[spot];
        const bool is_studied = !plain->studied || plain->studied == seat + 1,
                   is_staked = !is_studied || !round->is_watched;
        wanted[SEAT] = seat + 1;
        wanted[BET] = !is_staked ? 0 : !is_studied || !has_count ? 1 : wanted[COUNT] < 1 ? 2 : 5;
        wanted[FIRST] = ace_low(round->first[spot]);
        wanted[SECOND] = ace_low(round->second[spot]);
        for (wanted[HANDS] = wanted[NET] = 0; spot < round->spots && round->seat[spot] == seat;
             spot++) {
            wanted[HANDS] += is_staked * round->hands[spot];
            wanted[NET] += is_staked * round->net[spot];
        }
        for (int i = 0; i < MOST_COLUMNS; i++)
            if (fabs((**row)[i] - wanted[i]) > 1e-9)
                return false;
    }
    return true;
}

static const char *shoes_fault(void)
{
    static struct reference_casino plain[1 + MAX_CASINO_PLAYERS];
    static struct reference_rounds played;
    const struct casino *casino = (const struct casino *)found.study;
    const struct table_plan plan = {.seating = rf_seating_at(casino, 0, strategy_of(casino, 0))};
    const double(*row)[MOST_COLUMNS] = (const double(*)[MOST_COLUMNS])found.cell,
          (*end)[MOST_COLUMNS] = row + found.count;
    reference_of_plan(&plan, plain);
    for (uint64_t shoe = 0; shoe < found.run.packs; shoe++) {
        int cards[MAX_SHOE];
        const int size = reference_shoe(found.run.seed, found.run.first + shoe, plain->decks,
                                        plain->tens_removed, cards);
        double wanted[MOST_COLUMNS] = {(double)shoe};
        reference_play_shoe(plain, cards, found.run.seed, found.run.first + shoe, &played);
        for (int round = 0; round < played.rounds; round++) {
            wanted[ROUND]++;
            if (!round_agrees(plain, &played.round[round], size, &row, wanted))
                return "a row is not the reference's round";
        }
        for (int i = 0; played.has_left && i < casino->seats.studied.table_change; i++, row++)
            if ((*row)[SHOE] != wanted[SHOE] || (*row)[ROUND] != ++wanted[ROUND] ||
                (*row)[SEAT] != plain->studied || (*row)[BET] != 0 || (*row)[NET] != 0 ||
                (*row)[HANDS] != 0)
                return "a change of table lacks its rows";
    }
    return row == end ? NULL : "the rows are too many, or too few";
}

const char *casino_rows_fault(struct chooser chooser, uint64_t seed)
{
    static struct casino_table table;
    pick_table(&table, chooser.pick, chooser.source);
    riffle_settings *settings = riffle_settings_new("casino play", NULL);
    set_house_rules(settings, &table.rules);
    set_to(settings, "strategy", "stick:%d", 12 + choose(chooser, 7));
    if (choose(chooser, 2)) {
        rf_reset(settings, "strategy");
        set_chart(settings, "strategy", &table.chart);
    } else if (choose(chooser, 4)) {
        set_to(settings, "count", choose(chooser, 2) ? "hi-lo" : "zen");
        set_to(settings, "bets", choose(chooser, 2) ? "0:2,1:5" : "0:2,1:2x5");
        set_to(settings, "indices", "insure:%d", choose(chooser, 4));
        rf_resolve(settings, "effects-of-removal",
                   json_pack("[ffffffffff]", -1., 1., 1., 1., 1., 1., 0., 0., 0., -1.));
        if (choose(chooser, 2))
            set_to(settings, choose(chooser, 2) ? "wong-in" : "wong-out", "%d",
                   choose(chooser, 5) - 2);
    }
    if (choose(chooser, 2))
        set_to(settings, "seat", "%d", 1 + choose(chooser, table.rules.players));
    const char *fault = read_both_ways(settings, chooser, seed);
    fault = fault || !found.study ? fault : shoes_fault();
    riffle_study_free(found.study);
    return fault;
}

static const char *games_fault(const struct reference_table *plain)
{
    size_t row = 0;
    for (uint64_t pack = 0; pack < found.run.packs; pack++) {
        char letters[PACK_SIZE + 1];
        reference_letters(found.run.seed, found.run.first + pack, letters);
        const struct reference_counts counts = reference_blackjack(plain, letters);
        for (int i = 0; i < counts.games * plain->players; i++) {
            const int number = i / plain->players, seat = i % plain->players;
            const struct reference_game *game = &counts.game[number];
            const int mine = game->value[seat], dealers = game->value[plain->players];
            const char *result = mine > 21         ? dealers > 21 ? "both_bust" : "loss"
                                 : mine == dealers ? "tie"
                                 : dealers > 21 || mine > dealers ? "win"
                                                                  : "loss";
            const double *its = found.cell[row++],
                         wanted[] = {(double)pack,      number + 1, seat + 1,
                                     ace_low(game->up), mine,       dealers};
            for (int column = 0; column < COUNT_OF(wanted); column++)
                if (its[column] != wanted[column])
                    return "a row is not the reference's game";
            if (strcmp(riffle_column_at(found.study, 6)->words[(int)its[6]], result) != 0)
                return "a row has the wrong result";
        }
    }
    return row == found.count ? NULL : "the rows are too many, or too few";
}

const char *contest_rows_fault(struct chooser chooser, uint64_t seed)
{
    const struct chart chart = pick_contest_chart(chooser);
    struct reference_table plain = {1 + choose(chooser, MAX_PLAYERS),
                                    .max_games = choose(chooser, 16)};
    riffle_settings *settings = riffle_settings_new("blackjack play", NULL);
    set_to(settings, "players", "%d", plain.players);
    set_chart(settings, "strategy", &chart);
    if (plain.max_games)
        set_to(settings, "max-games", "%d", plain.max_games);
    for (int seat = 0; seat < plain.players; seat++)
        plain.strategy[seat] = reference_of_chart(&chart);
    const char *fault = read_both_ways(settings, chooser, seed);
    fault = fault ? fault : found.study ? games_fault(&plain) : "the table was refused";
    riffle_study_free(found.study);
    return fault;
}
