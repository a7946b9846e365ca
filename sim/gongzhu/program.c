/* Asks a player's program for its moves.
 *
 * It talks over a socket, where a write to a dead reader can fail without a signal. */
#include "gongzhu/program.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static bool is_ready_by(const struct program *program, short event, double deadline)
{
    struct pollfd wanted = {.fd = program->socket, .events = event};
    return rf_is_ready_by(&wanted, 1, deadline, program->stop);
}

static void end_loading(struct program *program)
{
    if (program->is_loading)
        close(program->its_end);
    program->is_loading = false;
}

/* Returns its wait status. */
static int end(struct program *program)
{
    static const double GRACE_SECONDS = 0.5;
    char unwanted[256];
    double deadline =
        rf_time_awake() +
        (program->is_told_end ? fmax(program->timeout, GRACE_SECONDS) : GRACE_SECONDS);
    end_loading(program);
    shutdown(program->socket, SHUT_WR);
    while (is_ready_by(program, POLLIN, deadline) &&
           recv(program->socket, unwanted, sizeof unwanted, 0) > 0)
        continue;
    const int status = rf_end_process(&program->process);
    close(program->socket);
    return status;
}

void rf_end_program(struct program *program)
{
    if (program->process.pid)
        end(program);
}

static bool report_death(struct program *program, riffle_error *error)
{
    int status = end(program);
    return rf_fail(error, RIFFLE_BAD_INPUT, "its program ended without an answer (%s %d)",
                   WIFEXITED(status) ? "exit status" : "signal",
                   WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status));
}

/* Its process group is not the terminal's, so the terminal stops all of it if any part tries to use
 * that. Nothing would ever continue it. */
static bool is_free_to_run(const struct program *program, riffle_error *error)
{
    siginfo_t child = {0};
    waitid(P_PID, (id_t)program->process.pid, &child, WSTOPPED | WNOHANG | WNOWAIT);
    return !child.si_pid || (child.si_status != SIGTTIN && child.si_status != SIGTTOU) ||
           rf_fail(
               error, RIFFLE_BAD_INPUT, "the terminal stopped its program, which tried to %s",
               child.si_status == SIGTTIN
                   ? "read from it; a player has no keyboard, so it cannot prompt or be debugged"
                   : "write to it or to change its settings; send that output to a file");
}

static bool wait_for(const struct program *program, short event, double deadline,
                     riffle_error *error)
{
    static const double LOOK_SECONDS = 0.1;
    while (!is_ready_by(program, event, fmin(deadline, rf_time_awake() + LOOK_SECONDS))) {
        if (!is_free_to_run(program, error))
            return false;
        if (rf_time_awake() >= deadline || must_stop(program->stop))
            return rf_fail(error, RIFFLE_BAD_INPUT,
                           "its program gave no answer within the timeout of %g s; does it flush "
                           "its output%s?",
                           program->timeout,
                           program->is_told_end ? ", and is it done with the last deal's end" : "");
    }
    return true;
}

static bool send_all(struct program *program, const char *bytes, size_t size, double deadline,
                     riffle_error *error)
{
    while (size) {
        ssize_t sent = send(program->socket, bytes, size, MSG_NOSIGNAL | MSG_DONTWAIT);
        if (sent < 0 && errno != EAGAIN)
            return report_death(program, error);
        if (sent < 0 && !wait_for(program, POLLOUT, deadline, error))
            return false;
        bytes += sent > 0 ? sent : 0;
        size -= sent > 0 ? (size_t)sent : 0;
    }
    return true;
}

/* Takes over the text, and passes a NULL on. */
static bool send_line(struct program *program, char *text, riffle_error *error)
{
    if (!text)
        return rf_out_of_memory(error);
    const size_t size = strlen(text);
    text[size] = '\n';
    const bool is_sent =
        send_all(program, text, size + 1, rf_time_awake() + program->timeout, error);
    free(text);
    return is_sent;
}

/* It has loaded once it has taken all of its first request off its own end, or has answered. */
static bool wait_until_loaded(struct program *program, riffle_error *error)
{
    static const double LOOK_SECONDS = 0.002;
    const double deadline = rf_time_awake() + program->load_timeout;
    bool is_fine = true;
    while (is_fine && poll(&(struct pollfd){.fd = program->its_end, .events = POLLIN}, 1, 0) != 0 &&
           !rf_has_exited(&program->process) &&
           !is_ready_by(program, POLLIN, rf_time_awake() + LOOK_SECONDS))
        is_fine = is_free_to_run(program, error) &&
                  ((rf_time_awake() <= deadline && !must_stop(program->stop)) ||
                   rf_fail(error, RIFFLE_BAD_INPUT,
                           "its program did not read its input within the --load-timeout of %g s",
                           program->load_timeout));
    end_loading(program);
    return is_fine;
}

bool rf_start_program(struct program *program, riffle_error *error)
{
    const char *const command[] = {"/bin/sh", "-c", program->command, "sh", NULL};
    /* What it says of fixed deals would pass for news of the run. */
    const int errors = program->is_probed ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    int ends[2] = {-1, -1};
    const int cause = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0
                          ? errno
                          : rf_start_process(&program->process, command,
                                             (int[]){ends[1], ends[1], errors, -1}, "");
    if (errors >= 0)
        close(errors);
    program->socket = ends[0];
    program->its_end = ends[1];
    program->is_loading = !cause;
    for (int i = 0; cause && i < COUNT_OF(ends); i++)
        close(ends[i]);
    return !cause ||
           rf_fail(error, RIFFLE_IO_FAILED, "its program cannot start: %s", strerror(cause));
}

enum { REPLY_SIZE = 256 };

/* Takes over the request, and passes a NULL on. */
static bool call_agent(const riffle_gongzhu_agent *agent, char *request, char *reply, size_t room,
                       riffle_error *error)
{
    const bool has_answered = request ? agent->answer(agent->context, request, reply, room) ||
                                            rf_fail(error, RIFFLE_BAD_INPUT, "its function failed")
                                      : rf_out_of_memory(error);
    free(request);
    return has_answered;
}

static bool exchange(struct program *program, char *request, char reply[REPLY_SIZE], size_t *size,
                     riffle_error *error)
{
    if (!program->process.pid && !rf_start_program(program, error)) {
        free(request);
        return false;
    }
    if (!send_line(program, request, error) ||
        (program->is_loading && !wait_until_loaded(program, error)))
        return false;
    for (const double deadline = rf_time_awake() + program->timeout;
         *size < REPLY_SIZE && !memchr(reply, '\n', *size);) {
        if (!wait_for(program, POLLIN, deadline, error))
            return false;
        const ssize_t more = recv(program->socket, reply + *size, REPLY_SIZE - *size, 0);
        if (more <= 0)
            return report_death(program, error);
        *size += (size_t)more;
    }
    return true;
}

static bool ask(struct program *program, const riffle_gongzhu_view *view, riffle_cards may_expose,
                struct reply *reply, riffle_error *error)
{
    char *request = rf_request(view, may_expose, program->is_probed), text[REPLY_SIZE] = "";
    size_t size = 0;
    const bool has_answered = program->agent
                                  ? call_agent(program->agent, request, text, sizeof text, error)
                                  : exchange(program, request, text, &size, error);
    program->is_told_end = false;
    if (!has_answered || !rf_read_reply(text, program->agent ? strnlen(text, sizeof text) : size,
                                        !may_expose, reply, error))
        return false;
    program->wants_end |= reply->wants_end;
    return true;
}

riffle_cards rf_ask_program(void *program, const riffle_gongzhu_view *view, riffle_error *error)
{
    struct reply reply;
    return ask(program, view, 0, &reply, error) ? reply.card : 0;
}

bool rf_ask_program_to_expose(void *program, const riffle_gongzhu_view *view, riffle_cards *cards,
                              riffle_error *error)
{
    struct reply reply = {0};
    const bool has_answered = ask(program, view, *cards, &reply, error);
    *cards = reply.exposed;
    return has_answered;
}

bool rf_tell_program_the_end(void *context, const riffle_gongzhu_view *view, riffle_error *error)
{
    struct program *program = context;
    const bool is_wanted = program->wants_end;
    program->is_told_end = is_wanted;
    program->wants_end = false;
    return !is_wanted ||
           (program->agent ? call_agent(program->agent, rf_end_notice(view), NULL, 0, error)
                           : send_line(program, rf_end_notice(view), error));
}
