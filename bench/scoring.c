/* Parsing and scoring contest text in memory. An item is a case, or for `gongzhu_piles` a pile. */
#include "blackjack/batch.h"
#include "gongzhu/scan.h"
#include "jobs.h"
#include "plain/plain.h"

enum { CASES = 8192, PILES = GONGZHU_SEATS * CASES };

/* Finding the lines is part of blackjack_score; this is turning packs into values. */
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
    FILE *text = fmemopen(deals->bytes, deals->size, "r");
    for (int i = 0; i < PILES; i++)
        piles[i] = (riffle_pile)plain_read_pile(text);
    fclose(text);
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
            more = (size_t)KERNEL_PICK(variant, rf_scan_deals)(&text, true, &piles[read]);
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

struct game {
    new_scorer_fn *new_scorer;
    void (*score_plainly)(FILE *text, FILE *results);
    reference_text_fn *reference;
};

static void score_once(const struct game *game, int variant, const struct capture *text,
                       riffle_writer results)
{
    if (variant == PLAIN) {
        FILE *stream = fmemopen(text->bytes, text->size, "r");
        game->score_plainly(stream, results.context);
        fclose(stream);
        return;
    }
    riffle_score_options options = {sizeof options, results, .kernel = kernel_of(variant)};
    riffle_scorer *scorer = game->new_scorer(&options, NULL);
    riffle_scorer_feed(scorer, text->bytes, text->size, NULL);
    riffle_scorer_free(scorer);
}

static void score(struct bench *bench, int variant, const struct game *game, struct capture text)
{
    struct capture results, wanted;
    riffle_writer writer = open_capture(&results);
    while (bench_next_batch(bench)) {
        rewind(results.stream);
        score_once(game, variant, &text, writer);
    }
    open_capture(&wanted);
    game->reference(&(struct reference_reading){text.bytes, text.size, .results = wanted.stream});
    CHECK(bench, strcmp(close_capture(&results), close_capture(&wanted)) == 0);
    bench_count(bench, CASES, (int64_t)text.size);
    free(results.bytes);
    free(wanted.bytes);
    free(text.bytes);
}

static const struct game BLACKJACK = {riffle_blackjack_scorer_new, plain_score_blackjack,
                                      reference_blackjack_text};
static const struct game GONGZHU = {riffle_gongzhu_scorer_new, plain_score_gongzhu,
                                    reference_gongzhu_text};

static void blackjack_score(struct bench *bench, int variant)
{
    score(bench, variant, &BLACKJACK, sample_scenarios(CASES, "\n"));
}
JOB(blackjack_score)

static void gongzhu_score(struct bench *bench, int variant)
{
    score(bench, variant, &GONGZHU, sample_deals(CASES, "\n"));
}
JOB(gongzhu_score)

/* A blank at the end of a pack, or a tab, sends every case to the reader of last resort. */
static void blackjack_by_line(struct bench *bench, int variant)
{
    score(bench, variant, &BLACKJACK, sample_scenarios(CASES, " \n"));
}
JOB(blackjack_by_line)

static void gongzhu_by_line(struct bench *bench, int variant)
{
    score(bench, variant, &GONGZHU, sample_deals(CASES, "\t\n"));
}
JOB(gongzhu_by_line)
