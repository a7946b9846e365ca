/* Makes a verdict, and puts a failure into words. */
#include "check/verdict.h"

#include "check/sanitizer.h"
#include "settings/input_file.h"
#include "text/printable.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

struct whole_verdict {
    riffle_verdict shown;
    char found_in[NAME_SIZE];
};

riffle_verdict *rf_new_verdict(const struct problem *problem, const riffle_settings *settings,
                               riffle_error *error)
{
    uint64_t seed = riffle_get_whole(settings, "seed");
    if (!riffle_is_set(settings, "seed") && !riffle_fresh_seed(&seed, error))
        return NULL;
    riffle_verdict *verdict = rf_allocate(sizeof(struct whole_verdict), error);
    if (verdict)
        *verdict = (riffle_verdict){.game = problem->game, .seed = seed};
    return verdict;
}

/* The report's first line, without the process's number, the addresses or the source's folder. */
static void sum_up_report(const struct trial *trial, char *summary, size_t room)
{
    enum { LONGEST = 200 };
    struct text line = rf_find_sanitizer_report(text_of(&trial->errors));
    const char *cut;
    if ((cut = memmem(line.start, text_size(line), "ERROR: ", strlen("ERROR: "))))
        line.start = cut + strlen("ERROR: ");
    if ((cut = memmem(line.start, text_size(line), " on address", strlen(" on address"))))
        line.end = cut;
    if ((cut = memchr(line.start, ':', text_size(line))) &&
        (cut = memrchr(line.start, '/', (size_t)(cut - line.start))))
        line.start = cut + 1;
    line = rf_start_of(line, LONGEST);
    char shown[ESCAPE_SIZE * LONGEST + 1];
    rf_visible(line.start, text_size(line), shown);
    line = rf_start_of((struct text){shown, strchr(shown, '\0')}, LONGEST);
    snprintf(summary, room, "Sanitizer's report: %.*s.", (int)text_size(line), line.start);
}

static void sum_up_failure(const struct trial *trial, riffle_verdict *verdict)
{
    char *summary = verdict->summary;
    const size_t room = sizeof verdict->summary;
    const int status = trial->wait_status;
    if (trial->failure == RIFFLE_SANITIZER)
        sum_up_report(trial, summary, room);
    else if (trial->failure == RIFFLE_WRONG_ANSWER && trial->lacks_its_file)
        snprintf(summary, room, "Wrong answer: the program did not write its output file.");
    else if (trial->failure == RIFFLE_WRONG_ANSWER)
        snprintf(summary, room, "Wrong answer: line %zu of the output differs%s.",
                 trial->wrong_line,
                 trial->differs_only_in_blanks
                     ? " in its trailing blanks or line end, which --strict does not forgive"
                     : "");
    else if (trial->failure == RIFFLE_CRASH && WIFEXITED(status))
        snprintf(summary, room, "Crash: the program exited with status %d.", WEXITSTATUS(status));
    else if (trial->failure == RIFFLE_CRASH)
        snprintf(summary, room, "Crash: the program was killed by signal %d (%s).",
                 WTERMSIG(status), strsignal(WTERMSIG(status)));
    else if (trial->failure == RIFFLE_TIMEOUT)
        snprintf(summary, room,
                 "Time-out: the program was still running after %g s. If it is only slow, raise "
                 "--timeout.",
                 trial->time_limit);
    else
        snprintf(summary, room, "Endless output: the program wrote over 1 MiB too much.");
}

/* Takes the bytes out of the buffer. */
static riffle_bytes hand_over(struct buffer *buffer, size_t most)
{
    const riffle_bytes taken = {buffer->bytes, buffer->size < most ? buffer->size : most};
    taken.bytes[taken.size] = '\0';
    *buffer = (struct buffer){0};
    return taken;
}

void rf_record_failure(struct batch_of_cases batch, struct trial *trial, riffle_verdict *verdict,
                       riffle_error *error)
{
    enum { EXTRA_OUTPUT_KEPT = 4096 };
    struct buffer input = {0}, working = {0};
    rf_add_string(&working, "");
    if (rf_write_test(batch, true, &input, &working, error)) {
        char *found_in = ((struct whole_verdict *)verdict)->found_in;
        rf_safe_name(batch.name, found_in);
        sum_up_failure(trial, verdict);
        verdict->failure = trial->failure;
        verdict->found_in = found_in;
        verdict->input = hand_over(&input, SIZE_MAX);
        verdict->working = hand_over(&working, SIZE_MAX);
        verdict->expected = hand_over(&trial->expected, SIZE_MAX);
        verdict->got = hand_over(&trial->got, 2 * verdict->expected.size + EXTRA_OUTPUT_KEPT);
        verdict->errors = hand_over(&trial->errors, SIZE_MAX);
    }
    free(input.bytes);
    free(working.bytes);
}

void riffle_verdict_free(riffle_verdict *verdict)
{
    if (!verdict)
        return;
    free(verdict->input.bytes);
    free(verdict->expected.bytes);
    free(verdict->working.bytes);
    free(verdict->got.bytes);
    free(verdict->errors.bytes);
    free(verdict);
}
