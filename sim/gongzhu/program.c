/* Asks a player's program for its moves.
 *
 * It talks over a socket, where a write to a dead reader can fail without a signal. */
#include "gongzhu/program.h"

#include "run/workers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Returns an errno, or 0. */
static int start_on_socket(struct program *program)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    const char *const command[] = {"/bin/sh", "-c", program->command, "sh", NULL};
    const int cause = rf_start_process(&program->process, command, (int[]){ends[1], ends[1], -1});
    close(ends[1]);
    program->socket = ends[0];
    if (cause)
        close(ends[0]);
    return cause;
}

static bool start(struct program *program, riffle_error *error)
{
    const int cause = start_on_socket(program);
    return !cause ||
           rf_fail(error, RIFFLE_IO_FAILED, "its program cannot start: %s", strerror(cause));
}

static bool is_ready_by(const struct program *program, short event, double deadline)
{
    struct pollfd wanted = {.fd = program->socket, .events = event};
    return rf_is_ready_by(&wanted, 1, deadline, program->stop);
}

/* Returns its wait status. */
static int end(struct program *program)
{
    static const double GRACE_SECONDS = 0.5;
    char unwanted[256];
    double deadline = rf_now() + GRACE_SECONDS;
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

static bool wait_for(const struct program *program, short event, double deadline,
                     riffle_error *error)
{
    return is_ready_by(program, event, deadline) ||
           rf_fail(
               error, RIFFLE_BAD_INPUT,
               "its program gave no answer within the timeout of %g s; does it flush its output?",
               program->timeout);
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

riffle_cards rf_ask_program(void *context, const riffle_gongzhu_view *view, riffle_error *error)
{
    struct program *program = context;
    if (!program->process.pid && !start(program, error))
        return 0;
    double deadline = rf_now() + program->timeout;
    char *request = rf_move_request(view), reply[64];
    size_t size = request ? strlen(request) : 0, got = 0;
    if (request)
        request[size++] = '\n';
    bool is_sent =
        request ? send_all(program, request, size, deadline, error) : rf_out_of_memory(error);
    free(request);

    while (is_sent && got < sizeof reply && !memchr(reply, '\n', got)) {
        if (!wait_for(program, POLLIN, deadline, error))
            return 0;
        ssize_t more = recv(program->socket, reply + got, sizeof reply - got, 0);
        if (more <= 0)
            return report_death(program, error);
        got += (size_t)more;
    }
    return is_sent ? rf_read_reply(reply, got, error) : 0;
}
