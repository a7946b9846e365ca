/* The stages of scoring contest text, in memory. An item is a case, or for `gongzhu_piles` a pile.
 */
#include "blackjack/batch.h"
#include "gongzhu/score/scan.h"
#include "plain/plain.h"
#include "suite.h"

enum { CASES = 8192, PILES = GONGZHU_SEATS * CASES };

/* Finding the lines is part of blackjack_file; this is turning packs into values. */
static void blackjack_parse(struct bench *bench, int variant)
{
    static char letters[CASES][PACK_SIZE + 1];
    static const char *packs[CASES];
    for (int i = 0; i < CASES; i++) {
        reference_letters(1, (uint64_t)i, letters[i]);
        packs[i] = letters[i];
    }
    struct block block = {0};
    int values[PACK_SIZE] = {0}, cards[PACK_SIZE];
    pack_bits wrong = 0;
    while (bench_next_batch(bench)) {
        for (int i = 0; variant == PLAIN && i < CASES; i++)
            plain_values_of(packs[i], values);
        for (int i = 0; variant != PLAIN && i < CASES; i += BLOCK_PACKS)
            wrong |= KERNEL_PICK(variant, rf_read_packs)(&packs[i], BLOCK_PACKS, &block);
    }
    reference_pack(1, CASES - 1, cards);
    for (int t = 0; t < PACK_SIZE; t++)
        CHECK(bench, !wrong && (variant == PLAIN ? values[t] : block.at[t][BLOCK_PACKS - 1]) ==
                                   rank_value(RIFFLE_RANK(cards[t])));
    bench_count(bench, CASES, (int64_t)CASES * PACK_SIZE);
}
JOB(blackjack_parse)

static void read_plainly(const struct capture *deals, riffle_pile piles[PILES])
{
    const char *line = deals->bytes;
    for (int i = 0; i < PILES; i++, line = strchr(line, '\n') + 1)
        piles[i] = (riffle_pile)plain_pile_of(line);
}

static void gongzhu_parse(struct bench *bench, int variant)
{
    static riffle_pile piles[PILES + SCAN_PILES], wanted[PILES];
    struct capture deals = sample_deals(CASES, "\n");
    memset(piles, 0, sizeof piles);
    while (bench_next_batch(bench)) {
        struct text text = {deals.bytes, deals.bytes + deals.size};
        if (variant == PLAIN)
            read_plainly(&deals, piles);
        for (size_t read = 0, more = variant != PLAIN; more; read += GONGZHU_SEATS * more)
            more = (size_t)KERNEL_PICK(variant, rf_scan_deals)(&text, &piles[read]);
    }
    read_plainly(&deals, wanted);
    CHECK(bench, memcmp(piles, wanted, sizeof wanted) == 0);
    CHECK(bench, piles[0] + piles[1] + piles[2] + piles[3] == WHOLE_DEAL);
    bench_count(bench, CASES, (int64_t)deals.size);
    free(deals.bytes);
}
JOB(gongzhu_parse)

static void gongzhu_piles(struct bench *bench, int variant)
{
    static riffle_pile piles[PILES];
    static int16_t scores[PILES];
    uint64_t random = 1;
    for (int i = 0; i < PILES; i++) {
        uint32_t half = random_below(&random, 1 << 16);
        piles[i] = (riffle_pile)(half & random_below(&random, 1 << 16));
    }
    memset(scores, 0, sizeof scores);
    while (bench_next_batch(bench)) {
        for (int i = 0; variant == PLAIN && i < PILES; i++)
            scores[i] = (int16_t)plain_pile(piles[i]);
        if (variant != PLAIN)
            KERNEL_PICK(variant, rf_score_piles)(piles, PILES, RIFFLE_SCORING_P1148, scores);
    }
    for (int i = 0; i < PILES; i++)
        CHECK(bench, scores[i] == riffle_pile_score(piles[i], RIFFLE_SCORING_P1148));
    bench_count(bench, PILES, 0);
}
JOB(gongzhu_piles)
