/* Perfect play, on one thread. An item is a shoe's expectation, a shoe or a pack. */
#include "studies.h"

#include <math.h>
#include <riffle/casino.h>

/* Six decks, dealt to every depth up to three quarters. */
static void casino_expectations(struct bench *bench, int variant)
{
    enum { SHOES = 1024, SIZE = 312, CUT = 234 };
    static int counts[SHOES][10];
    static double found[SHOES];
    riffle_settings *settings = riffle_settings_new("casino expectations", NULL);
    riffle_set(settings, "threads", "1", NULL);
    riffle_set(settings, "kernel", kernel_of(variant), NULL);
    memset(counts, 0, sizeof counts);
    for (int shoe = 0; shoe < SHOES; shoe++) {
        uint8_t cards[SIZE];
        riffle_shoes(1, (uint64_t)shoe, 1, 6, cards, NULL);
        for (int t = shoe % CUT; t < SIZE; t++)
            counts[shoe][cards[t] - 1]++;
    }
    while (bench_next_batch(bench))
        CHECK(bench, riffle_casino_expectations(settings, *counts, SHOES, found, NULL));
    CHECK(bench, fabs(*found + 0.0040287) < 1e-5);
    bench_count(bench, SHOES, 0);
    riffle_settings_free(settings);
}
JOB(casino_expectations, .has_no_baseline = true)

static void time_perfect(struct bench *bench, int variant, const char *command, const char *name,
                         const char *value, uint64_t packs, const char *metric, double wanted)
{
    riffle_result *result = time_study(
        bench, variant, study_from(command, (const char *[]){name, value, NULL}), packs, 1);
    CHECK(bench, is_close(result, *command == 'b' ? "seats" : NULL, metric, wanted, 0));
    riffle_result_free(result);
}

static void casino_perfect_play(struct bench *bench, int variant)
{
    time_perfect(bench, variant, "casino sim", "strategy", "perfect", 4096, "ev", -0.0021);
}
JOB(casino_perfect_play, .has_no_baseline = true)

static void casino_perfect_count(struct bench *bench, int variant)
{
    time_perfect(bench, variant, "casino sim", "count", "perfect", 128, "ev", -0.0021);
}
JOB(casino_perfect_count, .has_no_baseline = true)

static void blackjack_perfect_play(struct bench *bench, int variant)
{
    time_perfect(bench, variant, "blackjack sim", "strategy", "perfect:margin", 4096, "margin",
                 -0.023);
}
JOB(blackjack_perfect_play, .has_no_baseline = true)
