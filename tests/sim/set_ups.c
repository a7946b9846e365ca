/* A set-up that is stopped at any stage goes on from there to the result of an unbroken one. */
#include "support/studies.h"

#include <unistd.h>

struct watcher {
    int stages, stops_at; /* from 1; or 0 */
};

static bool watch(void *context, const riffle_progress *progress)
{
    struct watcher *watcher = context;
    assert_non_null(progress->set_up_unit);
    return ++watcher->stages != watcher->stops_at;
}

/* NULL if it was stopped, or with the error. */
static riffle_result *run_watched(const riffle_settings *settings, struct watcher *watcher,
                                  riffle_error *error)
{
    riffle_run_options options = {sizeof options, .watch = watch, watcher, .keep_partial = true};
    riffle_study *study = riffle_study_for_run(settings, &options, error);
    options.watch = NULL;
    riffle_result *result = study && riffle_run_options_of(settings, study, &options, error)
                                ? riffle_run(study, &options, error)
                                : NULL;
    riffle_study_free(study);
    return result;
}

/* To be freed. It frees the result. */
static char *outcome_of(riffle_result *result)
{
    assert_non_null(result);
    char *text = written(result, RIFFLE_JSON);
    *strstr(text, "\"run\"") = '\0';
    riffle_result_free(result);
    return text;
}

static void assert_outcome(riffle_result *result, const char *wanted)
{
    char *text = outcome_of(result);
    assert_string_equal(text, wanted);
    free(text);
}

static const char *use_checkpoint(riffle_settings *settings)
{
    static char path[64];
    snprintf(path, sizeof path, P_tmpdir "/riffle-set-up-%d.json", (int)getpid());
    assert_true(riffle_set(settings, "checkpoint", path, NULL));
    return path;
}

static riffle_settings *review_of(uint64_t deals)
{
    struct capture text;
    riffle_study *play = study_of("gongzhu play", "format=json strategy=heuristic");
    assert_true(riffle_replay(play,
                              &(riffle_run_options){sizeof(riffle_run_options), .packs = deals},
                              open_capture(&text), NULL));
    riffle_study_free(play);
    riffle_settings *settings =
        settings_of_words("gongzhu review", "strategy=heuristic top=2 packs=100 seed=1");
    assert_true(riffle_set(settings, "file", close_capture(&text), NULL));
    free(text.bytes);
    return settings;
}

/* A review's first stage is where it starts from, so each of these runs does one batch. */
TEST(a_review_that_is_stopped_after_every_batch_ends_as_an_unbroken_one)
{
    riffle_settings *settings = review_of(3);
    riffle_error error;
    char *whole = outcome_of(run_watched(settings, &(struct watcher){0}, &error));
    const char *path = use_checkpoint(settings);
    riffle_result *result = NULL;
    int stops = 0;
    for (; !(result = run_watched(settings, &(struct watcher){.stops_at = 2}, &error)); stops++) {
        assert_int_equal(error.cause, RIFFLE_STOPPED);
        assert_true(stops < 50);
    }
    assert_true(stops >= 4);
    assert_outcome(result, whole);

    struct watcher again = {0};
    assert_outcome(run_watched(settings, &again, &error), whole);
    assert_int_equal(again.stages, 0);

    assert_true(riffle_set(settings, "top", "1", NULL));
    assert_null(run_watched(settings, &again, &error));
    assert_contains(error.message, "top is 2, not 1");
    riffle_settings *others = review_of(2);
    use_checkpoint(others);
    assert_null(run_watched(others, &again, &error));
    assert_contains(error.message, "its deals are not those of this run");
    unlink(path);
    free(whole);
    riffle_settings_free(others);
    riffle_settings_free(settings);
}

TEST(a_stopped_review_without_a_checkpoint_covers_the_deals_that_it_finished)
{
    riffle_settings *settings = review_of(3), *first = review_of(1);
    riffle_result *cut = run_watched(settings, &(struct watcher){.stops_at = 2}, NULL),
                  *whole = run_watched(first, &(struct watcher){0}, NULL);
    assert_true(cut && riffle_result_is_partial(cut) && !riffle_result_is_partial(whole));
    assert_int_equal(count_of(cut, NULL, 0, "deals"), 1);
    assert_int_equal(count_of(cut, NULL, 0, "choices"), count_of(whole, NULL, 0, "choices"));
    assert_int_equal(count_of(cut, "plays", 0, "deal"), 1);
    riffle_result_free(cut);
    riffle_result_free(whole);
    riffle_settings_free(first);
    riffle_settings_free(settings);
}

#define SWEEP "strategy=best:alone packs=100 seed=1 vary=players="

static void assert_sweep_refused(const char *words, const char *message)
{
    riffle_error error;
    riffle_settings *settings = settings_of_words("blackjack sim", words);
    use_checkpoint(settings);
    assert_null(run_watched(settings, &(struct watcher){0}, &error));
    assert_contains(error.message, message);
    riffle_settings_free(settings);
}

TEST(a_sweep_keeps_its_finished_points)
{
    riffle_settings *settings = settings_of_words("blackjack sim", SWEEP "1,2,3");
    char *whole = outcome_of(run_watched(settings, &(struct watcher){0}, NULL));
    const char *path = use_checkpoint(settings);
    assert_null(run_watched(settings, &(struct watcher){.stops_at = 2}, NULL));
    assert_null(run_watched(settings, &(struct watcher){.stops_at = 1}, NULL));
    json_t *top = json_load_file(path, 0, NULL), *charts = NULL;
    assert_int_equal(
        json_unpack(top, "{s{s{s[{} {so} n]}}}", "settings", "sweep", "points", "charts", &charts),
        0);
    json_decref(top);

    assert_sweep_refused(SWEEP "1,4,3", "at point 2: players is 2, not 4");
    assert_sweep_refused(SWEEP "1,2", "it has 3 points of a sweep, not 2");
    assert_sweep_refused("strategy=best:alone", "it is a sweep, but this run is not");
    assert_outcome(run_watched(settings, &(struct watcher){0}, NULL), whole);
    unlink(path);
    free(whole);
    riffle_settings_free(settings);
}
