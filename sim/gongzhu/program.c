/* Runs a player's program, and outlives whatever it does.
 *
 * It talks over a socket, where a write to a dead reader can fail without a signal. It has a
 * process group of its own, so Ctrl-C reaches only riffle, and one signal ends all that it started.
 * A watchdog leads that group, and kills it when its own socket closes, however riffle has ended.
 */
#include "gongzhu/program.h"

#include "run/workers.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs a command on a new socket, in a group or with 0 in a new one. Returns an errno, or 0. */
static int spawn(const char *command, pid_t group, pid_t *pid, int *socket)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&files);
    posix_spawnattr_init(&attributes);
    sigset_t usual; /* those that its host may ignore */
    sigemptyset(&usual);
    sigaddset(&usual, SIGPIPE);
    sigaddset(&usual, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &usual);
    posix_spawnattr_setpgroup(&attributes, group);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    char *argv[] = {"sh", "-c", (char *)command, NULL};
    bool is_ready = posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO) == 0 &&
                    posix_spawn_file_actions_adddup2(&files, ends[1], STDOUT_FILENO) == 0;
    int cause = is_ready ? posix_spawn(pid, "/bin/sh", &files, &attributes, argv, environ) : ENOMEM;
    /* Under qemu, posix_spawn returns before the child has made its group. */
    if (!cause)
        setpgid(*pid, group);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    close(ends[1]);
    *socket = ends[0];
    if (cause)
        close(ends[0]);
    return cause;
}

/* Returns its wait status. Until it is waited for, its number cannot pass to another process. */
static int kill_and_wait(pid_t pid, int socket)
{
    int status = 0;
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL);
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    close(socket);
    return status;
}

static bool start(struct program *program, riffle_error *error)
{
    /* It ignores a hang-up, which the system sends to a group that loses its parent. */
    static const char WATCHDOG[] = "trap '' HUP INT TERM; read -r line; kill -KILL 0";
    int cause = spawn(WATCHDOG, 0, &program->group, &program->watchdog_socket);
    if (!cause &&
        (cause = spawn(program->command, program->group, &program->pid, &program->socket)))
        kill_and_wait(program->group, program->watchdog_socket);
    program->pid = cause ? 0 : program->pid;
    return !cause ||
           rf_fail(error, RIFFLE_IO_FAILED, "its program cannot start: %s", strerror(cause));
}

static bool is_ready_by(const struct program *program, short event, double deadline)
{
    static const double STOP_SECONDS = 0.05;
    struct pollfd wanted = {.fd = program->socket, .events = event};
    for (double left; (left = deadline - rf_now()) > 0 && !must_stop(program->stop);)
        if (poll(&wanted, 1, (int)ceil(1000 * fmin(left, STOP_SECONDS))) > 0)
            return true;
    return false;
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
    kill_and_wait(program->group, program->watchdog_socket);
    int status = kill_and_wait(program->pid, program->socket);
    program->pid = 0;
    return status;
}

void rf_end_program(struct program *program)
{
    if (program->pid)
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
    if (!program->pid && !start(program, error))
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
