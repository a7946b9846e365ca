/* Scoring a file that the system has in memory, as the command does. An item is a case. */
#include "plain/plain.h"
#include "suite.h"

#include <ctype.h>
#include <riffle/feed.h>
#include <sys/mman.h>
#include <unistd.h>

/* A file repeats more cases than a branch predictor can learn. */
enum { CASES = 16384, USUAL_REPEATS = 8 };

struct game {
    struct capture (*sample)(int cases, const char *line_end);
    int lines_a_case;
    const char *terminator;
    new_scorer_fn *new_scorer;
    void (*score_plainly)(struct plain_reader *text, struct plain_writer *results);
    reference_text_fn *reference;
};

static const struct game BLACKJACK = {
    sample_scenarios,        2, "#\n", riffle_blackjack_scorer_new, plain_score_blackjack,
    reference_blackjack_text};
static const struct game GONGZHU = {sample_deals,        GONGZHU_SEATS,
                                    "0\n0\n0\n0\n",      riffle_gongzhu_scorer_new,
                                    plain_score_gongzhu, reference_gongzhu_text};

/* Untidy cases are in lower case, with a blank after each line and an empty line after each case.
 */
static struct capture cases_of(const struct game *game, bool is_untidy)
{
    struct capture clean = game->sample(CASES, "\n"), text;
    open_capture(&text);
    for (int lines = 0, at = 0; lines < CASES * game->lines_a_case; at++) {
        lines += clean.bytes[at] == '\n';
        if (is_untidy && clean.bytes[at] == '\n')
            fputs(lines % game->lines_a_case ? " " : " \n", text.stream);
        fputc(is_untidy ? tolower(clean.bytes[at]) : clean.bytes[at], text.stream);
    }
    free(clean.bytes);
    close_capture(&text);
    return text;
}

static bool discard(void *context, const char *bytes, size_t size)
{
    (void)context, (void)bytes, (void)size;
    return true;
}

/* Returns the lines, if it only counts them. */
static uint64_t score_once(const struct game *game, int variant, int threads, int file,
                           riffle_writer results)
{
    static struct plain_reader reader;
    static struct plain_writer writer;
    lseek(file, 0, SEEK_SET);
    reader.file = file;
    reader.next = reader.end = NULL;
    writer.output = results;
    if (variant == LIMIT)
        return plain_count_lines(&reader);
    if (variant == PLAIN) {
        game->score_plainly(&reader, &writer);
        return 0;
    }
    riffle_score_options options = {sizeof options, results, .kernel = kernel_of(variant)};
    riffle_scorer *scorer = game->new_scorer(&options, NULL);
    riffle_feed_file(scorer, file, NULL, threads, NULL);
    riffle_scorer_free(scorer);
    return 0;
}

static bool answers_rightly(const struct game *game, int variant, int threads, int file,
                            struct capture cases, int repeats)
{
    struct capture results, wanted;
    uint64_t lines = score_once(game, variant, threads, file, open_capture(&results));
    open_capture(&wanted);
    game->reference(&(struct reference_reading){cases.bytes, cases.size, .results = wanted.stream});
    close_capture(&results);
    close_capture(&wanted);
    bool is_right = wanted.size && results.size == wanted.size * (size_t)repeats;
    for (size_t at = 0; is_right && at < results.size; at += wanted.size)
        is_right = memcmp(results.bytes + at, wanted.bytes, wanted.size) == 0;
    free(results.bytes);
    free(wanted.bytes);
    for (const char *at = cases.bytes; (at = strchr(at, '\n')); at++)
        lines -= (uint64_t)repeats;
    return variant == LIMIT ? lines == (strlen(game->terminator) / 2) : is_right;
}

static void score(struct bench *bench, int variant, const struct game *game, bool is_untidy,
                  int repeats, int threads)
{
    const struct capture cases = cases_of(game, is_untidy);
    const int file = memfd_create("cases", 0);
    for (int i = 0; i < repeats; i++)
        CHECK(bench, write(file, cases.bytes, cases.size) == (ssize_t)cases.size);
    CHECK(bench, write(file, game->terminator, strlen(game->terminator)) > 0);
    while (bench_next_batch(bench))
        score_once(game, variant, threads, file, (riffle_writer){.write = discard});
    CHECK(bench, answers_rightly(game, variant, threads, file, cases, repeats));
    bench_count(bench, (int64_t)CASES * repeats, (int64_t)cases.size * repeats);
    free(cases.bytes);
    close(file);
}

static void blackjack_file(struct bench *bench, int variant)
{
    score(bench, variant, &BLACKJACK, false, USUAL_REPEATS * (int)bench_argument(bench), 1);
}
JOB(blackjack_file, "input", {1, 10}, .has_limit = true)

static void gongzhu_file(struct bench *bench, int variant)
{
    score(bench, variant, &GONGZHU, false, USUAL_REPEATS * (int)bench_argument(bench), 1);
}
JOB(gongzhu_file, "input", {1, 10}, .has_limit = true)

static void blackjack_untidy(struct bench *bench, int variant)
{
    score(bench, variant, &BLACKJACK, true, USUAL_REPEATS, 1);
}
JOB(blackjack_untidy, .has_limit = true)

static void gongzhu_untidy(struct bench *bench, int variant)
{
    score(bench, variant, &GONGZHU, true, USUAL_REPEATS, 1);
}
JOB(gongzhu_untidy, .has_limit = true)

static void blackjack_file_spread(struct bench *bench, int variant)
{
    score(bench, variant, &BLACKJACK, false, 10 * USUAL_REPEATS, (int)bench_argument(bench));
}
JOB(blackjack_file_spread, "threads", {1, 2}, .real_time = true, .has_no_baseline = true)

static void gongzhu_file_spread(struct bench *bench, int variant)
{
    score(bench, variant, &GONGZHU, false, 10 * USUAL_REPEATS, (int)bench_argument(bench));
}
JOB(gongzhu_file_spread, "threads", {1, 2}, .real_time = true, .has_no_baseline = true)
