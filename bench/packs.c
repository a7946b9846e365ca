/* The stages of a Black Jack simulation, one at a time. An item is a pack. */
#include "core/dice.h"
#include "plain/plain.h"
#include "suite.h"

/* Enough packs that a branch predictor cannot learn them. */
enum { BLOCKS = 256, PACKS = BLOCKS * BLOCK_PACKS, SEED = 1 };

static struct block blocks[BLOCKS];
static int plain_packs[PACKS][PACK_SIZE];

static int lane_at(int pack, int t)
{
    return blocks[pack / BLOCK_PACKS].at[t][pack % BLOCK_PACKS];
}

static void reference_values(int pack, int values[PACK_SIZE])
{
    char letters[PACK_SIZE + 1];
    reference_letters(SEED, (uint64_t)pack, letters);
    plain_values_of(letters, values);
}

static void dice(struct bench *bench, int variant)
{
    uint64_t random = SEED;
    while (bench_next_batch(bench)) {
        for (int pack = 0; variant == PLAIN && pack < PACKS; pack++)
            for (int t = 0; t < PACK_SIZE;) {
                uint64_t bits = plain_random(&random);
                for (int die = 0; die < PLAIN_DICE_A_WORD; die++, t++)
                    plain_packs[pack][t] = plain_roll(&bits, PACK_SIZE - t);
            }
        for (uint64_t i = 0; variant != PLAIN && i < BLOCKS; i++)
            KERNEL_PICK(variant, rf_roll_dice)(SEED, i * BLOCK_PACKS, &blocks[i]);
    }
    uint8_t wanted[PACK_SIZE];
    rf_pack_dice(SEED, PACKS - 1, wanted);
    for (int t = 0; t < PACK_SIZE - 1; t++)
        CHECK(bench, variant == PLAIN ? plain_packs[0][t] < PACK_SIZE - t
                                      : lane_at(PACKS - 1, t) == wanted[t]);
    bench_count(bench, PACKS, 0);
}
JOB(dice)

static void shuffle(struct bench *bench, int variant)
{
    uint64_t random = SEED;
    int values[PACK_SIZE], wanted[PACK_SIZE], surplus[TEN + 1] = {0};
    plain_sorted_values(values);
    while (bench_next_batch(bench)) {
        for (int pack = 0; variant == PLAIN && pack < PACKS; pack++)
            plain_shuffle(&random, values);
        for (uint64_t i = 0; variant != PLAIN && i < BLOCKS; i++) {
            struct block rolled;
            KERNEL_PICK(variant, rf_roll_dice)(SEED, i * BLOCK_PACKS, &rolled);
            KERNEL_PICK(variant, rf_draw_values)(&rolled, 1, &blocks[i]);
        }
    }
    reference_values(PACKS - 1, wanted);
    for (int t = 0; t < PACK_SIZE; t++) {
        CHECK(bench, variant == PLAIN || lane_at(PACKS - 1, t) == wanted[t]);
        surplus[values[t]]++;
        surplus[wanted[t]]--;
    }
    CHECK(bench, memcmp(surplus, (int[TEN + 1]){0}, sizeof surplus) == 0);
    bench_count(bench, PACKS, 0);
}
JOB(shuffle)

/* Returns the dealer's wins over the last span, by the reference. */
static long lay_out_packs(int players)
{
    struct reference_table table = reference_contest(players);
    long wins = 0;
    for (int pack = 0; pack < PACKS; pack++) {
        char letters[PACK_SIZE + 1];
        reference_letters(SEED, (uint64_t)pack, letters);
        plain_values_of(letters, plain_packs[pack]);
        for (int t = 0; t < PACK_SIZE; t++)
            blocks[pack / BLOCK_PACKS].at[t][pack % BLOCK_PACKS] = (uint8_t)plain_packs[pack][t];
        if (pack >= PACKS - SPAN_PACKS)
            wins += reference_blackjack(&table, letters).dealer_wins;
    }
    return wins;
}

static void play(struct bench *bench, int variant)
{
    static struct pack_counts counts;
    int players = (int)bench_argument(bench);
    struct table table = rf_contest_table(players);
    struct plain_wins wins[2] = {0};
    long wanted = lay_out_packs(players);
    while (bench_next_batch(bench)) {
        wins[1] = (struct plain_wins){0};
        for (int pack = 0; variant == PLAIN && pack < PACKS; pack++)
            plain_play(plain_packs[pack], players, &wins[pack >= PACKS - SPAN_PACKS]);
        for (int i = 0; variant != PLAIN && i < BLOCKS; i += SPAN_PACKS / BLOCK_PACKS)
            KERNEL_PICK(variant, rf_play_packs)(&table, &blocks[i], SPAN_PACKS, &counts, 0);
    }
    for (int row = 0; variant != PLAIN && row < SPAN_PACKS; row++)
        wins[1].of[players] += counts.dealer_wins.of[row];
    CHECK(bench, wins[1].of[players] == wanted);
    bench_count(bench, PACKS, 0);
}
JOB(play, "players", {1, 5})

static void whole_packs(struct bench *bench, int variant)
{
    static riffle_card packs[PACKS][PACK_SIZE];
    riffle_card last[PACK_SIZE];
    (void)variant;
    while (bench_next_batch(bench))
        riffle_packs(SEED, 0, PACKS, *packs, NULL);
    riffle_pack(SEED, PACKS - 1, last);
    CHECK(bench, memcmp(packs[PACKS - 1], last, sizeof last) == 0);
    bench_count(bench, PACKS, 0);
}
JOB(whole_packs, .has_no_kernel = true)
