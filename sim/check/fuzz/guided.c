/* Serves an engine's runs of a program, and judges each. A run that fails is only a suspect until
 * the plain program has failed on the same file. */
#include "check/fuzz/guided.h"

#include "check/difference.h"
#include "check/fuzz/driver/messages.h"
#include "core/stop.h"
#include "run/workers.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

_Static_assert((int)FEATURES == (int)FEATURES_SENT, "the driver is told of every feature");

struct server {
    const struct guided *guided;
    double began, deadline;
    int socket;
    struct process engine;
    bool is_running; /* the program, on this batch */
    double run_deadline;
    struct batch_of_cases batch;
    struct buffer cases, input, expected;
    struct request request;
    struct reply reply;
};

enum outcome { GOES_ON, TIME_IS_UP, HAS_SUSPECT, ENGINE_HAS_ENDED, HAS_ERROR };

static enum outcome hand_out_file(struct server *server, struct text bytes, riffle_error *error)
{
    const struct check *check = server->guided->check;
    server->batch = rf_mend_cases(check->problem, check->solution.settings, bytes, MOST_CASES_A_RUN,
                                  &server->cases);
    server->batch.name = "made by the fuzzer";
    server->input.size = server->expected.size = 0;
    if (server->cases.failed
            ? !rf_out_of_memory(error)
            : !rf_write_test(server->batch, false, &server->input, &server->expected, error))
        return HAS_ERROR;
    struct reply *reply = &server->reply;
    memset(reply->features, 0, sizeof reply->features);
    for (size_t i = 0; i < server->batch.count; i++)
        check->problem->mark_features(case_at(server->batch, i), reply->features);
    memcpy(reply->text, server->input.bytes, server->input.size);
    send(server->socket, reply, offsetof(struct reply, text) + server->input.size, MSG_NOSIGNAL);
    server->is_running = true;
    server->run_deadline = rf_time_awake() + rf_time_limit(&check->solution, server->batch.count);
    return GOES_ON;
}

static enum outcome judge_output(struct server *server, struct text output)
{
    const struct guided *guided = server->guided;
    const bool strict = riffle_get_whole(guided->check->solution.settings, "strict");
    server->is_running = false;
    guided->check->verdict->runs++;
    guided->check->verdict->cases += server->batch.count;
    return server->request.kind == OUTPUT_OF_FAILURE ||
                   rf_first_difference(text_of(&server->expected), output, strict)
               ? HAS_SUSPECT
               : GOES_ON;
}

static enum outcome serve_message(struct server *server, riffle_error *error)
{
    static const double LOOK_SECONDS = 0.1;
    const riffle_stop stop = server->guided->check->solution.stop;
    const double now = rf_time_awake();
    if (must_stop(stop) || (now > server->deadline && !server->is_running))
        return TIME_IS_UP;
    if (!rf_is_ready_by(&(struct pollfd){server->socket, .events = POLLIN}, 1, now + LOOK_SECONDS,
                        stop))
        return server->is_running && now > server->run_deadline ? HAS_SUSPECT : GOES_ON;
    struct request *request = &server->request;
    const ssize_t size =
        recv(server->socket, request, sizeof *request, 0) - (ssize_t)offsetof(struct request, text);
    /* A run that has crashed sends no output. */
    if (server->is_running && (size < 0 || request->kind == BYTES))
        return HAS_SUSPECT;
    if (size < 0)
        return ENGINE_HAS_ENDED;
    const struct text text = {request->text, request->text + size};
    return request->kind == BYTES ? hand_out_file(server, text, error)
           : server->is_running   ? judge_output(server, text)
                                  : GOES_ON;
}

static bool start_engine(struct server *server, const struct path *log, riffle_error *error)
{
    const struct guided *guided = server->guided;
    const riffle_verdict *verdict = guided->check->verdict;
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return rf_fail(error, RIFFLE_IO_FAILED, "cannot make a socket: %s", strerror(errno));
    struct words words = {0};
    guided->engine->add_command(&words,
                                (uint32_t)((verdict->seed ^ verdict->seed >> 32) + verdict->runs));
    const bool has_started =
        rf_start_tool(&words, log, ends[1], guided->scratch->text, &server->engine, error);
    close(ends[1]);
    if (!has_started)
        close(ends[0]);
    server->socket = ends[0];
    server->is_running = false;
    return has_started;
}

/* It is asked first, since AFL++ would otherwise leave its shared memory in the system. */
static int end_engine(struct server *server)
{
    static const double GRACE_SECONDS = 2, LOOK_SECONDS = 0.002;
    kill(server->engine.pid, SIGTERM);
    close(server->socket);
    for (const double deadline = rf_time_awake() + GRACE_SECONDS;
         !rf_has_exited(&server->engine) && rf_time_awake() < deadline;)
        rf_is_ready_by(NULL, 0, rf_time_awake() + LOOK_SECONDS, (riffle_stop){0});
    return rf_end_process(&server->engine);
}

static enum outcome serve_engine(struct server *server, riffle_error *error)
{
    const struct guided *guided = server->guided;
    const riffle_fuzz_options *options = guided->options;
    riffle_verdict *verdict = guided->check->verdict;
    const struct path log = rf_path_in(guided->scratch->text, "engine.log"),
                      finds = rf_path_in(guided->scratch->text, guided->engine->finds);
    if (!start_engine(server, &log, error))
        return HAS_ERROR;
    const uint64_t runs_before = verdict->runs;
    enum outcome outcome;
    while ((outcome = serve_message(server, error)) == GOES_ON)
        if (options->watch)
            options->watch(options->context,
                           &(riffle_fuzz_progress){rf_time_awake() - server->began, verdict->runs});
    verdict->runs_per_second = (double)verdict->runs / (rf_time_awake() - server->began);
    const int status = end_engine(server);
    /* One that has done some work, and then run out of memory, is started again. */
    if (outcome == ENGINE_HAS_ENDED && verdict->runs == runs_before)
        return rf_blame_tool(guided->engine->fuzzer, status, "the fuzzer failed", &log, error),
               HAS_ERROR;
    return rf_keep_finds(guided->corpus, &finds, error) ? outcome : HAS_ERROR;
}

/* If the failure does not recur, the driver has not put back all of the program's state. */
static bool passes_suspect(struct server *server, riffle_error *error)
{
    const struct guided *guided = server->guided;
    if (!rf_keep_input(guided->corpus, text_of(&server->input), error) ||
        !rf_passes(guided->check, server->batch, error))
        return false;
    guided->check->verdict->unconfirmed += server->reply.forks;
    server->reply.forks = true;
    return true;
}

bool rf_passes_guided(const struct guided *guided, double seconds, riffle_error *error)
{
    struct server *server = rf_allocate(sizeof *server, error);
    if (!server)
        return false;
    server->guided = guided;
    server->began = rf_time_awake();
    server->deadline = server->began + seconds;
    enum outcome outcome;
    do
        outcome = serve_engine(server, error);
    while (outcome == ENGINE_HAS_ENDED ||
           (outcome == HAS_SUSPECT && passes_suspect(server, error)));
    free(server->cases.bytes);
    free(server->input.bytes);
    free(server->expected.bytes);
    free(server);
    return outcome == TIME_IS_UP &&
           (!must_stop(guided->check->solution.stop) ||
            rf_fail(error, RIFFLE_STOPPED, "the check was stopped before any case had failed"));
}
