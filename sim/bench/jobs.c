/* The jobs that `riffle bench` scores, each through the same calls as its command. */
#include "bench/jobs.h"

#include "core/fnv.h"
#include "result/study/result.h"

#include <inttypes.h>
#include <riffle/feed.h>
#include <stdlib.h>

enum { SEED = 1 };

/* A change to any job changes the signature, which tells users that scores no longer compare. */
/* clang-format off */
const struct bench_job RF_BENCH_JOBS[] = {
    {"blackjack_sim", "pack", 1000000, {"blackjack sim", {0}}, .signature = 0x0738027E8C6F2883},
    {"blackjack_compare", "pack", 400000, {"blackjack compare", {"strategy", "stick:12..20"}},
     .signature = 0x48568542372C6593},
    {"blackjack_score", "scenario", 200000, {"blackjack score", {0}},
     {"blackjack deal", {"players", "3"}}, 0xCC39847AB4CF7C4A},
    {"gongzhu_sim", "deal", 250000, {"gongzhu sim", {0}}, .signature = 0x6E88DEB38B6E8D1D},
    {"gongzhu_expert", "deal", 1, {"gongzhu sim", {"strategy", "expert:16"}},
     .signature = 0x4CD875BF9276D44A},
    {"gongzhu_score", "deal", 200000, {"gongzhu score", {0}}, {"gongzhu play", {0}},
     0x84B8FD1CC3364D74},
    {"casino_sim", "shoe", 30000, {"casino sim", {"variance-reduction", "false"}},
     .signature = 0x3E62A1FDA81608E2},
    {"casino_counter", "shoe", 10000,
     {"casino sim", {"count", "hi-lo", "indices", "illustrious-18"}}, .signature = 0x30844F78AED749B5},
};
/* clang-format on */

static riffle_settings *settings_of(const struct bench_command *command, riffle_error *error)
{
    riffle_settings *settings = riffle_settings_new(command->name, error);
    bool is_fine = settings != NULL;
    for (const char *const *word = command->words; is_fine && *word; word += 2)
        is_fine = riffle_set(settings, word[0], word[1], error);
    return rf_settings_if(is_fine, settings);
}

static bool write_text(struct ready_job *ready, riffle_error *error)
{
    const struct bench_command *dealer = &ready->job->dealer;
    const riffle_run_options run = {sizeof run, SEED, .packs = ready->job->items, .threads = 1};
    const riffle_writer writer = rf_buffer_writer(&ready->text);
    const bool plays = riffle_study_use(dealer->name) == RIFFLE_REPLAY;
    riffle_settings *settings = settings_of(dealer, error);
    riffle_study *study = settings && plays ? riffle_study_new(settings, error) : NULL;
    const bool is_written = plays ? study && riffle_replay(study, &run, writer, error)
                                  : settings && riffle_deal(settings, &run, writer, error);
    riffle_study_free(study);
    riffle_settings_free(settings);
    return is_written;
}

bool rf_prepare_job(const struct bench_job *job, const char *kernel, struct ready_job *ready,
                    riffle_error *error)
{
    *ready = (struct ready_job){job, kernel, .settings = settings_of(&job->command, error)};
    if (!ready->settings || (kernel && !riffle_set(ready->settings, "kernel", kernel, error)))
        return false;
    return job->dealer.name ? write_text(ready, error)
                            : (ready->study = riffle_study_new(ready->settings, error)) != NULL;
}

void rf_free_job(struct ready_job *ready)
{
    riffle_study_free(ready->study);
    riffle_settings_free(ready->settings);
    free(ready->text.bytes);
}

/* A hash byte by byte would take longer than the scoring. This is Fletcher's sum over words, and
 * the same however the text is cut. */
struct checksum {
    uint64_t sums[2], word, bytes;
};

static void add_word(struct checksum *checksum, uint64_t word)
{
    checksum->sums[1] += checksum->sums[0] += word;
}

static bool add_output(void *context, const char *bytes, size_t size)
{
    struct checksum checksum = *(struct checksum *)context;
    for (size_t at = 0; at < size;) {
        for (uint64_t word; checksum.bytes % 8 == 0 && size - at >= 8;
             at += 8, checksum.bytes += 8) {
            memcpy(&word, bytes + at, 8);
            add_word(&checksum, word);
        }
        if (at < size) {
            checksum.word |= (uint64_t)(uint8_t)bytes[at++] << 8 * (checksum.bytes++ % 8);
            if (checksum.bytes % 8 == 0) {
                add_word(&checksum, checksum.word);
                checksum.word = 0;
            }
        }
    }
    *(struct checksum *)context = checksum;
    return true;
}

static bool score_text(const struct ready_job *ready, uint64_t *signature, riffle_error *error)
{
    struct checksum checksum = {0};
    riffle_scorer *scorer =
        riffle_scorer_new(ready->settings, (riffle_writer){add_output, &checksum}, error);
    const bool is_scored =
        scorer && riffle_feed_text(scorer, ready->text.bytes, ready->text.size, 1, error) &&
        riffle_scorer_finish(scorer, error);
    riffle_scorer_free(scorer);
    *signature = fnv_of(FNV_64, &checksum, sizeof checksum);
    return is_scored;
}

static bool play_packs(const struct ready_job *ready, uint64_t *signature, riffle_error *error)
{
    const riffle_run_options run = {sizeof run, SEED, .packs = ready->job->items, .threads = 1,
                                    .kernel = ready->kernel};
    riffle_result *result = riffle_run(ready->study, &run, error);
    if (!result)
        return false;
    *signature =
        fnv_of(FNV_64, result->tally, (size_t)result->tally_length * sizeof *result->tally);
    riffle_result_free(result);
    return true;
}

bool rf_do_batch(const struct ready_job *ready, riffle_error *error)
{
    uint64_t signature;
    return (ready->study ? play_packs : score_text)(ready, &signature, error) &&
           (signature == ready->job->signature ||
            rf_fail(error, RIFFLE_BAD_INPUT,
                    "%s gave a wrong answer, with the signature %016" PRIx64
                    " in place of %016" PRIx64 "; suspect this build or this machine",
                    ready->job->name, signature, ready->job->signature));
}
