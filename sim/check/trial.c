/* Runs a solution on one batch, and judges what it does. */
#include "check/trial.h"

#include "check/difference.h"
#include "check/sanitizer.h"
#include "core/stop.h"
#include "run/process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { OUTPUT, ERRORS, PIPES };
enum { READ_END, WRITE_END };
enum { CASES_A_TIMEOUT = 200, MOST_EXTRA_OUTPUT = 1 << 20, ERRORS_KEPT = 4096 };

double rf_time_limit(const struct solution *solution, size_t cases)
{
    return riffle_get_number(solution->settings, "timeout") * ceil((double)cases / CASES_A_TIMEOUT);
}

/* A file, as a judge gives it: a program may map it, or ask for its size. Returns -1 on failure. */
static int file_holding(const struct buffer *input)
{
    const int file = memfd_create("input", MFD_CLOEXEC);
    if (file < 0 || pwrite(file, input->bytes, input->size, 0) == (ssize_t)input->size)
        return file;
    close(file);
    errno = EFBIG;
    return -1;
}

/* Opens `pipes` for reading. The caller closes those that are not -1, even after a failure. */
static bool start(const struct solution *solution, const struct buffer *input,
                  struct process *process, struct pollfd pipes[PIPES], riffle_error *error)
{
    int output[2] = {-1, -1}, errors[2] = {-1, -1};
    const struct named_files *files = solution->files;
    const int file = file_holding(*files->input.text ? &(struct buffer){.bytes = ""} : input);
    const bool is_open =
        (file >= 0 && pipe2(output, O_CLOEXEC) == 0 && pipe2(errors, O_CLOEXEC) == 0) ||
        rf_fail(error, RIFFLE_IO_FAILED, "cannot give the program its input: %s", strerror(errno));
    const int streams[] = {file, output[WRITE_END], errors[WRITE_END], -1};
    const int cause =
        is_open ? rf_start_process(process, solution->command, streams, files->folder.text) : 0;
    for (int i = 0; i < COUNT_OF(streams); i++)
        if (streams[i] >= 0)
            close(streams[i]);
    pipes[OUTPUT] = (struct pollfd){output[READ_END], .events = POLLIN};
    pipes[ERRORS] = (struct pollfd){errors[READ_END], .events = POLLIN};
    if (!cause)
        return is_open;
    const char *name = *solution->command;
    const char *hint = cause == ENOEXEC    ? "; a script needs a first line such as #!/bin/sh"
                       : cause != ENOENT   ? ""
                       : strchr(name, ' ') ? "; no shell is used, so do not quote the whole command"
                       : !strchr(name, '/') && access(name, F_OK) == 0 ? "; put ./ before its name"
                                                                       : "";
    return rf_fail(error, RIFFLE_BAD_SETTING, "cannot start %.512s: %s%s", name, strerror(cause),
                   hint);
}

/* Closes the pipe at its end. */
static void read_if_ready(struct pollfd *pipe, struct buffer *buffer)
{
    char chunk[64 * 1024];
    if (!pipe->revents)
        return;
    const ssize_t size = read(pipe->fd, chunk, sizeof chunk);
    if (size > 0) {
        rf_add_bytes(buffer, chunk, (size_t)size);
    } else {
        close(pipe->fd);
        pipe->fd = -1;
    }
}

/* Keeps the start of a sanitizer's report, or else the end of the errors. */
static void trim_errors(struct trial *trial)
{
    struct buffer *errors = &trial->errors;
    const struct text report = rf_find_sanitizer_report(text_of(errors));
    const size_t spare = errors->size > ERRORS_KEPT ? errors->size - ERRORS_KEPT : 0;
    trial->has_report |= text_size(report) > 0;
    const size_t start = text_size(report) ? (size_t)(report.start - errors->bytes) : spare;
    errors->size = errors->size - start < ERRORS_KEPT ? errors->size - start : ERRORS_KEPT;
    memmove(errors->bytes, errors->bytes + start, errors->size);
    errors->bytes[errors->size] = '\0';
}

static bool is_endless(const struct named_files *files, const struct trial *trial)
{
    const size_t most = trial->expected.size + MOST_EXTRA_OUTPUT;
    return trial->got.size > most || (*files->output.text && rf_output_size(files) > (int64_t)most);
}

/* The end of the pipes does not tell that the program has ended: it may close them and go on, or
 * exit and leave them open in a child. */
static riffle_failure watch(const struct solution *solution, struct process *process,
                            struct pollfd pipes[PIPES], struct trial *trial)
{
    static const double EXIT_SECONDS = 0.001;
    const riffle_stop stop = solution->stop;
    const double deadline = rf_time_awake() + trial->time_limit;
    for (double sampled = 0; !must_stop(stop);) {
        if (rf_time_awake() > sampled + EXIT_SECONDS / 2) {
            rf_sample_memory(process);
            sampled = rf_time_awake();
        }
        const bool has_exited = rf_has_exited(process);
        if (has_exited ? poll(pipes, PIPES, 0) > 0
                       : rf_is_ready_by(pipes, PIPES, rf_time_awake() + EXIT_SECONDS, stop)) {
            read_if_ready(&pipes[OUTPUT], &trial->got);
            read_if_ready(&pipes[ERRORS], &trial->errors);
            if (pipes[ERRORS].revents && !trial->errors.failed)
                trim_errors(trial);
        }
        /* With a file for its answer, what it prints is no part of that. */
        if (*solution->files->output.text)
            trial->got.size = 0;
        if (is_endless(solution->files, trial))
            return RIFFLE_ENDLESS_OUTPUT;
        if (has_exited && (!pipes[OUTPUT].revents || rf_time_awake() > deadline + 1))
            break;
        if (!has_exited && rf_time_awake() > deadline)
            return RIFFLE_TIMEOUT;
    }
    return RIFFLE_PASSED;
}

static void compare(struct trial *trial, bool strict)
{
    const struct text expected = text_of(&trial->expected), got = text_of(&trial->got);
    trial->wrong_line = rf_first_difference(expected, got, strict);
    trial->differs_only_in_blanks = trial->wrong_line && !rf_first_difference(expected, got, false);
    trial->failure = trial->wrong_line ? RIFFLE_WRONG_ANSWER : RIFFLE_PASSED;
}

bool rf_run_trial(const struct solution *solution, struct batch_of_cases batch, double time_limit,
                  struct trial *trial, riffle_error *error)
{
    *trial = (struct trial){.time_limit = time_limit};
    rf_add_string(&trial->got, "");
    rf_add_string(&trial->errors, "");
    if (!rf_write_test(batch, false, &trial->input, &trial->expected, error) ||
        !rf_lay_out_files(solution->files, &trial->input, error))
        return false;

    struct process process;
    struct pollfd pipes[PIPES];
    const double began = rf_time_awake();
    const bool has_started = start(solution, &trial->input, &process, pipes, error);
    if (has_started) {
        trial->failure = watch(solution, &process, pipes, trial);
        trial->wait_status = rf_end_process(&process);
        trial->peak_memory = process.peak_memory;
    }
    trial->seconds = rf_time_awake() - began;
    for (int i = 0; i < PIPES; i++)
        if (pipes[i].fd >= 0)
            close(pipes[i].fd);
    if (!has_started)
        return false;
    if (must_stop(solution->stop))
        return rf_fail(error, RIFFLE_STOPPED, "the check was stopped before any case had failed");
    if (*solution->files->output.text) {
        trial->lacks_its_file = rf_output_size(solution->files) < 0;
        rf_read_output(solution->files, trial->expected.size + MOST_EXTRA_OUTPUT, &trial->got);
    }
    if (trial->got.failed || trial->errors.failed)
        return rf_out_of_memory(error);

    if (trial->has_report)
        trial->failure = RIFFLE_SANITIZER;
    if (!trial->failure && trial->wait_status)
        trial->failure = RIFFLE_CRASH;
    if (!trial->failure)
        compare(trial, riffle_get_whole(solution->settings, "strict"));
    return true;
}

void rf_free_trial(struct trial *trial)
{
    free(trial->input.bytes);
    free(trial->expected.bytes);
    free(trial->got.bytes);
    free(trial->errors.bytes);
}
