/* Sets the engine beside the reference. */
#include "reference/judges/judge.h"

#include "core/dice.h"
#include "text/parts.h"

#include <stdlib.h>
#include <string.h>

enum kernel only_kernel = KERNELS;

static bool write_stream(void *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

riffle_writer open_capture(struct capture *capture)
{
    capture->stream = open_memstream(&capture->bytes, &capture->size);
    if (!capture->stream)
        abort();
    return (riffle_writer){write_stream, capture->stream};
}

char *close_capture(struct capture *capture)
{
    if (fclose(capture->stream) != 0)
        abort();
    return capture->bytes;
}

struct scored score_text(new_scorer_fn *new_scorer, riffle_score_options options, const char *text,
                         size_t size, size_t chunk)
{
    struct scored scored = {0};
    struct capture capture;
    options.size = sizeof options;
    options.output = open_capture(&capture);
    riffle_scorer *scorer = new_scorer(&options, &scored.error);
    bool accepted = scorer != NULL;
    for (size_t at = 0, part; accepted && at < size; at += part) {
        part = size - at < chunk ? size - at : chunk;
        char *exact = malloc(part);
        if (!exact)
            abort();
        accepted = riffle_scorer_feed(scorer, memcpy(exact, text + at, part), part, &scored.error);
        free(exact);
    }
    if (accepted && riffle_scorer_finish(scorer, &scored.error))
        scored.terminated = riffle_scorer_terminated(scorer);
    riffle_scorer_free(scorer);
    scored.results = close_capture(&capture);
    return scored;
}

struct scored score_in_parts(new_scorer_fn *new_scorer, riffle_score_options options,
                             const char *text, size_t size, uint32_t longest, size_t *joined)
{
    enum { AT_A_TIME = 3 };
    struct scored scored = {0};
    struct capture capture;
    options.size = sizeof options;
    options.output = open_capture(&capture);
    riffle_scorer *scorer = new_scorer(&options, NULL);
    struct part *parts[AT_A_TIME];
    for (int i = 0; i < AT_A_TIME; i++)
        if (!scorer || !(parts[i] = rf_new_part(scorer)))
            abort();
    uint64_t random = size + longest;
    size_t at = random_below(&random, (uint32_t)(size < longest ? size : longest) + 1);
    riffle_scorer_feed(scorer, text, at, NULL);
    for (struct progress progress = rf_progress_of(scorer); at < size;) {
        char *exact[AT_A_TIME];
        size_t sizes[AT_A_TIME];
        for (int i = 0; i < AT_A_TIME; at += sizes[i++]) {
            sizes[i] =
                random_below(&random, (uint32_t)(size - at < longest ? size - at : longest) + 1);
            if (!(exact[i] = malloc(sizes[i] + !sizes[i])))
                abort();
            memcpy(exact[i], text + at, sizes[i]);
            rf_count_part(parts[i], (struct text){exact[i], exact[i] + sizes[i]});
            rf_place_part(parts[i], &progress);
        }
        for (int i = AT_A_TIME - 1; i >= 0; i--)
            rf_score_part(parts[i]);
        for (int i = 0; i < AT_A_TIME; i++) {
            *joined += rf_join_part(scorer, parts[i]) ? sizes[i] : 0;
            free(exact[i]);
        }
    }
    if (riffle_scorer_finish(scorer, &scored.error))
        scored.terminated = riffle_scorer_terminated(scorer);
    for (int i = 0; i < AT_A_TIME; i++)
        rf_free_part(parts[i]);
    riffle_scorer_free(scorer);
    scored.results = close_capture(&capture);
    return scored;
}

struct twin_tables twin_contest(int players, int max_games)
{
    struct twin_tables twins = {rf_contest_table(players), reference_contest(players)};
    twins.table.max_games = twins.plain.max_games = max_games;
    return twins;
}

void seat_stick(struct twin_tables *twins, int seat, int hard, int soft)
{
    twins->table.strategy[seat] = (struct strategy){.stick_hard = hard, .stick_soft = soft};
    twins->plain.strategy[seat] = reference_stick(hard, soft);
}

struct reference_strategy reference_of_chart(const struct chart *chart)
{
    struct reference_strategy strategy = {0};
    for (int soft = 0; soft < 2; soft++)
        for (int value = soft ? 12 : 4; value <= 21; value++)
            for (int up = 2; up <= 11; up++)
                strategy.draws[soft][value][up] =
                    strpbrk(PLAY_CODES[chart->play[soft][value][up == 11 ? 1 : up]], "Hh") != NULL;
    return strategy;
}

void seat_chart(struct twin_tables *twins, int seat, const struct chart *chart)
{
    twins->table.strategy[seat] = rf_strategy_of_chart(chart);
    twins->plain.strategy[seat] = reference_of_chart(chart);
}

static uint8_t value_of(char letter)
{
    return (uint8_t)(letter == 'A' ? 1 : letter <= '9' ? letter - '0' : 10);
}

static bool counts_agree(const struct pack_counts *counts, int row, int players,
                         const struct reference_counts *plain)
{
    bool agree =
        counts->games.of[row] == plain->games && counts->dealer_wins.of[row] == plain->dealer_wins;
    for (int seat = 0; seat < players; seat++) {
        const struct seat_counts *its = &counts->seat[seat];
        agree &= its->wins.of[row] == plain->seat[seat].wins &&
                 its->losses.of[row] == plain->seat[seat].losses &&
                 its->ties.of[row] == plain->seat[seat].ties &&
                 its->busts.of[row] == plain->seat[seat].busts;
    }
    return agree;
}

int first_misplayed(const struct twin_tables *twins, const struct lettered_packs *packs)
{
    const struct table *table = &twins->table;
    struct reference_counts plain[BLOCK_PACKS];
    struct block values;
    for (int lane = 0; lane < BLOCK_PACKS; lane++) {
        plain[lane] = reference_blackjack(&twins->plain, packs->pack[lane]);
        for (int t = 0; t < PACK_SIZE; t++)
            values.at[t][lane] = value_of(packs->pack[lane][t]);
    }
    FOR_EACH_KERNEL (kernel) {
        struct pack_counts counts;
        counts.log = NULL;
        KERNEL_PICK(kernel, rf_play_packs)(table, &values, BLOCK_PACKS, &counts, BLOCK_PACKS);
        for (int lane = 0; lane < BLOCK_PACKS; lane++)
            if (!counts_agree(&counts, BLOCK_PACKS + lane, table->players, &plain[lane]))
                return lane;
    }
    return -1;
}

int first_misdealt(uint64_t seed, uint64_t first)
{
    int plain[BLOCK_PACKS][PACK_SIZE];
    for (int lane = 0; lane < BLOCK_PACKS; lane++)
        reference_pack(seed, first + (uint64_t)lane, plain[lane]);
    FOR_EACH_KERNEL (kernel) {
        struct block dice, values[3];
        KERNEL_PICK(kernel, rf_roll_dice)(seed, first, &dice);
        /* A kernel may draw two blocks together, and the odd one by itself. */
        values[0] = values[1] = values[2] = dice;
        KERNEL_PICK(kernel, rf_draw_values)(values, 3, values);
        for (int lane = 0; lane < BLOCK_PACKS; lane++) {
            uint8_t its_dice[PACK_SIZE], cards[PACK_SIZE];
            for (int t = 0; t < PACK_SIZE; t++)
                its_dice[t] = dice.at[t][lane];
            rf_pack_from_dice(its_dice, cards);
            for (int t = 0; t < PACK_SIZE; t++)
                for (int i = 0; i < 3; i++)
                    if (cards[t] != plain[lane][t] ||
                        values[i].at[t][lane] != value_of(RANK_LETTERS[plain[lane][t] / 4]))
                        return lane;
        }
    }
    return -1;
}

uint32_t random_below(uint64_t *state, uint32_t limit)
{
    uint64_t mixed = *state += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB;
    return (uint32_t)(((mixed ^ mixed >> 31) >> 32) * limit >> 32);
}
