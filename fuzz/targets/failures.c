/* A call of the library, in which one allocation or write fails or one argument is wrong. It names
 * that cause or gives its usual output, and leaks nothing. */
#include "allocations.h"
#include "text/parts.h"
#include "text/spelling.h"
#include "typed.h"

#include <riffle/riffle.h>
#include <sys/mman.h>
#include <unistd.h>

struct call {
    riffle_writer output;
    riffle_format format;
    int variant;
    int wrong; /* which argument, from 1 */
    riffle_error *error;
};

static bool refuse_to_write(void *context, const char *bytes, size_t size)
{
    return (void)context, (void)bytes, size == 0;
}

static bool score(struct call call)
{
    static const char *const TEXTS[] = {
        "A23456789TJQKA23456789TJQKA23456789TJQKA23456789TJQK\nAnn Bob\n#\n",
        "2 S12 C10\n1 D11\n2 H1 H5\n0\n0\n0\n0\n0"};
    const riffle_score_options options = {
        call.wrong == 1 ? 0 : sizeof options, call.wrong == 2 ? (riffle_writer){0} : call.output,
        .explain = call.variant & 2, .kernel = call.wrong == 3 ? "none" : NULL};
    const char *text = TEXTS[call.variant % 2];
    riffle_scorer *scorer = (call.variant % 2 ? riffle_gongzhu_scorer_new
                                              : riffle_blackjack_scorer_new)(&options, call.error);
    riffle_error *error = scorer ? call.error : NULL;
    const bool is_fed = riffle_scorer_feed(scorer, call.wrong == 4 ? NULL : text, 5, error) &&
                        riffle_scorer_feed(scorer, text + 5, strlen(text) - 5, error);
    const bool is_done = riffle_scorer_finish(scorer, is_fed ? error : NULL);
    REQUIRE(is_fed || !is_done);
    REQUIRE(scorer ? !is_done || riffle_scorer_terminated(scorer)
                   : !riffle_scorer_terminated(NULL));
    riffle_scorer_free(scorer);
    return is_done;
}

/* Writes a text anew, after it was scored as one part. A part that lacks memory is only slower. */
static bool respell(struct call call)
{
    static const char TEXT[] = "1 sq\n0\n0\n0\n1 h1\n0\n0\n0\n2 H2  DJ\n0\n0\n0\n";
    const struct text text = {TEXT, TEXT + strlen(TEXT)};
    const riffle_score_options options = {call.wrong == 1 ? 1 : sizeof options, call.output,
                                          .scoring = call.wrong == 2 ? "none" : NULL,
                                          .expose = call.wrong == 3};
    riffle_scorer *scorer =
        riffle_gongzhu_scorer_new(call.wrong == 4 ? NULL : &options, call.error);
    if (!scorer)
        return false;
    struct part *part = rf_new_part(scorer);
    if (part) {
        rf_count_part(part, text);
        rf_place_part(part, &(struct progress){0});
        rf_score_part(part);
        rf_join_part(scorer, part);
    }
    const bool is_done = riffle_scorer_feed(scorer, TEXT, part ? 0 : strlen(TEXT), call.error) &&
                         riffle_scorer_finish(scorer, call.error) &&
                         rf_respell_cases(scorer, text, call.output, call.error);
    rf_free_part(part);
    riffle_scorer_free(scorer);
    return is_done;
}

static bool deal(struct call call)
{
    const riffle_writer output = call.wrong == 2 ? (riffle_writer){0} : call.output;
    const uint64_t first = call.wrong == 3 ? UINT64_MAX : 0,
                   packs = call.wrong == 4                        ? 0
                           : call.output.write == refuse_to_write ? UINT32_MAX
                                                                  : 2;
    const riffle_gongzhu_deal_options boards = {call.wrong == 1 ? 0 : sizeof boards, output, 1,
                                                first, packs};
    const riffle_blackjack_deal_options letters = {
        call.wrong == 1 ? 0 : sizeof letters, output, 1, first, packs, call.variant / 2};
    return call.variant % 2 ? riffle_gongzhu_deal(&boards, call.error)
                            : riffle_blackjack_deal(&letters, call.error);
}

static riffle_result *run(const char *command, const char *varied, riffle_run_options options,
                          riffle_error *error)
{
    riffle_settings *settings = riffle_settings_new(command, error);
    const bool is_set = settings && riffle_set(settings, "strategy", "stick:15", error) &&
                        (!varied || riffle_set(settings, "vary", varied, error));
    riffle_study *study = is_set ? riffle_study_new(settings, error) : NULL;
    riffle_result *result = study ? riffle_run(study, &options, error) : NULL;
    riffle_study_free(study);
    riffle_settings_free(settings);
    return result;
}

/* The text and the table say nothing of time. */
static bool write_result(riffle_result *result, struct call call)
{
    const bool is_written =
        result && riffle_result_write(result, call.format, call.output, call.error);
    riffle_result_free(result);
    return is_written;
}

static bool simulate(struct call call)
{
    const riffle_run_options options = {
        call.wrong == 1 ? 0 : sizeof options, .packs = call.wrong == 2 ? 0 : 2, .threads = 1,
        .kernel = call.wrong == 3 ? "none" : NULL, .confidence = call.wrong == 4 ? 2 : 0};
    return write_result(run(call.variant ? "blackjack sim" : "casino sim",
                            call.variant > 1 ? "players=1,2" : NULL, options, call.error),
                        call);
}

/* Two results in files that have no name on any disk. */
static char paths[2][32];

static void save_results(void)
{
    for (int i = 0; i < COUNT_OF(paths); i++) {
        struct capture json;
        const int file = memfd_create("result", 0);
        const riffle_run_options options = {sizeof options, .first = 2 * (uint64_t)i, .packs = 2};
        REQUIRE(write_result(run("blackjack sim", NULL, options, NULL),
                             (struct call){open_capture(&json), .format = RIFFLE_JSON}));
        dprintf(file, "%s%s", i ? "\xEF\xBB\xBF" : "", close_capture(&json));
        snprintf(paths[i], sizeof paths[i], "/proc/self/fd/%d", file);
        free(json.bytes);
    }
}

static bool merge(struct call call)
{
    const riffle_merge_options options = {call.wrong == 1 ? 0 : sizeof options,
                                          (const char *[]){paths[0], paths[1]},
                                          call.wrong == 2 ? 0 : 1 + (size_t)call.variant % 2,
                                          .confidence = call.wrong > 2     ? call.wrong
                                                        : call.variant > 1 ? 0.75
                                                                           : 0};
    return write_result((call.variant == 3 ? riffle_gather : riffle_merge)(&options, call.error),
                        call);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bool (*const JOBS[])(struct call) = {score, score, respell, deal, merge, simulate};
    static char *usual[COUNT_OF(JOBS)][4][2];
    struct picker picker = start_picking(data, size);
    struct capture got;
    riffle_error error = {0};
    const int job = pick(&picker, COUNT_OF(JOBS)), is_csv = pick(&picker, 2);
    struct call call = {.format = is_csv ? RIFFLE_CSV : RIFFLE_TEXT, pick(&picker, 4), 0, &error};
    char **wanted = &usual[job][call.variant][is_csv];
    if (!*paths[0])
        save_results();
    if (!*wanted) {
        call.output = open_capture(&got);
        REQUIRE_FOR(error.message, JOBS[job](call));
        *wanted = close_capture(&got);
    }

    const riffle_cause cause = (riffle_cause[]){RIFFLE_BAD_SETTING, RIFFLE_IO_FAILED,
                                                RIFFLE_NO_MEMORY}[pick(&picker, 8) / 2 % 3];
    call.output = open_capture(&got);
    call.output.write = cause == RIFFLE_IO_FAILED ? refuse_to_write : call.output.write;
    call.wrong = cause == RIFFLE_BAD_SETTING ? 1 + pick(&picker, 4) : 0;
    fail_allocation_after(cause == RIFFLE_NO_MEMORY ? pick(&picker, 1 + pick(&picker, 40)) : -1);
    const bool is_done = JOBS[job](call), has_lacked_memory = stop_failing_allocations();
    close_capture(&got);
    if (is_done)
        REQUIRE_FOR(got.bytes, cause == RIFFLE_NO_MEMORY && strcmp(got.bytes, *wanted) == 0);
    else
        REQUIRE_FOR(error.message, error.cause == cause && *error.message &&
                                       has_lacked_memory == (cause == RIFFLE_NO_MEMORY));
    free(got.bytes);
    return 0;
}
