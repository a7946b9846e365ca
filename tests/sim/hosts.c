/* The library within other programs: their locales, their threads and their children. */
#include "result/store/saved.h"
#include "support/shell.h"
#include "support/studies.h"

#include <locale.h>
#include <pthread.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns its argument if every copy of the result is the same text. */
static void *write_and_read_back(void *wanted)
{
    for (int i = 0; i < 300 && wanted; i++) {
        riffle_study *study = NULL;
        riffle_result *read = rf_read_result(wanted, strlen(wanted), &study, "", NULL);
        char *text = read && rf_report_tally(read, study, NULL) ? written(read, RIFFLE_JSON) : NULL;
        wanted = text && strcmp(text, wanted) == 0 ? wanted : NULL;
        free(text);
        riffle_result_free(read);
        riffle_study_free(study);
    }
    return wanted;
}

TEST(threads_of_a_host_with_a_decimal_comma_write_and_read_the_same_results)
{
    riffle_result *result = run_once(new_sim((riffle_blackjack_sim_options){.players = 5}),
                                     (riffle_run_options){.packs = 200});
    char *wanted = written(result, RIFFLE_JSON), *table = written(result, RIFFLE_TEXT), half[8];
    setenv("LOCPATH", output_of("localedef -i de_DE -f ISO-8859-1 ./comma && printf %s \"$PWD\""),
           1);
    assert_non_null(setlocale(LC_NUMERIC, "comma"));
    snprintf(half, sizeof half, "%g", 0.5);
    assert_string_equal(half, "0,5");

    pthread_t threads[4];
    for (int i = 0; i < COUNT_OF(threads); i++)
        assert_int_equal(pthread_create(&threads[i], NULL, write_and_read_back, wanted), 0);
    for (int i = 0; i < COUNT_OF(threads); i++) {
        void *same;
        pthread_join(threads[i], &same);
        assert_ptr_equal(same, wanted);
    }
    char *again = written(result, RIFFLE_TEXT);
    assert_string_equal(again, table);
    setlocale(LC_NUMERIC, "C");
    free(again);
    free(table);
    free(wanted);
    riffle_result_free(result);
}

TEST(a_child_that_is_forked_after_a_threaded_run_can_run_too)
{
    riffle_study *study = new_sim((riffle_blackjack_sim_options){0});
    const riffle_run_options options = {sizeof options, .packs = 100000, .threads = 3};
    riffle_result_free(run(study, options));
    pid_t child = fork();
    if (!child) {
        alarm(60);
        _exit(!riffle_run(study, &options, NULL));
    }
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    riffle_study_free(study);
}
