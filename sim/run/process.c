/* Starts someone's program, and outlives whatever it does.
 *
 * It has a process group of its own, so Ctrl-C reaches only riffle, and one signal ends all that it
 * started. A watchdog leads that group, and kills it when its own socket closes, however riffle has
 * ended. */
#include "run/process.h"

#include "core/stop.h"
#include "run/workers.h"

#include <errno.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Runs a command in a group, or with 0 in a new one. Returns an errno, or 0. */
static int spawn(const char *const command[], const int streams[STREAMS], const char *folder,
                 pid_t group, pid_t *pid)
{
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
    int cause = 0;
    for (int stream = 0; !cause && stream < STREAMS; stream++)
        if (streams[stream] >= 0)
            cause = posix_spawn_file_actions_adddup2(&files, streams[stream], stream);
    if (!cause && *folder)
        cause = posix_spawn_file_actions_addchdir_np(&files, folder);
    if (!cause)
        cause = posix_spawnp(pid, *command, &files, &attributes, (char *const *)command, environ);
    /* Under qemu, posix_spawn returns before the child has made its group. */
    if (!cause)
        setpgid(*pid, group);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return cause;
}

/* Returns its wait status. Until it is waited for, its number cannot pass to another process. */
static int kill_and_wait(pid_t pid, struct rusage *usage)
{
    int status = 0;
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL);
    while (wait4(pid, &status, 0, usage) < 0 && errno == EINTR)
        continue;
    return status;
}

int rf_start_process(struct process *process, const char *const command[],
                     const int streams[STREAMS], const char *folder)
{
    /* It ignores a hang-up, which the system sends to a group that loses its parent. */
    static const char *const WATCHDOG[] = {
        "/bin/sh", "-c", "trap '' HUP INT TERM; read -r line; kill -KILL 0", NULL};
    int ends[2];
    *process = (struct process){0};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return errno;
    int cause = spawn(WATCHDOG, (int[]){ends[1], ends[1], -1, -1}, "", 0, &process->group);
    close(ends[1]);
    if (!cause && (cause = spawn(command, streams, folder, process->group, &process->pid)))
        kill_and_wait(process->group, NULL);
    process->watchdog_socket = ends[0];
    if (cause) {
        close(ends[0]);
        process->pid = 0;
    }
    return cause;
}

bool rf_has_exited(const struct process *process)
{
    siginfo_t child = {0};
    return waitid(P_PID, (id_t)process->pid, &child, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           child.si_pid != 0;
}

static void note_memory(struct process *process, long kibibytes)
{
    if ((uint64_t)kibibytes * 1024 > process->peak_memory)
        process->peak_memory = (uint64_t)kibibytes * 1024;
}

void rf_sample_memory(struct process *process)
{
    char path[32], line[256];
    snprintf(path, sizeof path, "/proc/%d/status", (int)process->pid);
    FILE *status = fopen(path, "re");
    if (!status)
        return;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, "VmHWM:", strlen("VmHWM:")) == 0)
            note_memory(process, strtol(line + strlen("VmHWM:"), NULL, 10));
    fclose(status);
}

int rf_end_process(struct process *process)
{
    kill_and_wait(process->group, NULL);
    close(process->watchdog_socket);
    struct rusage its = {0}, ours;
    const int status = kill_and_wait(process->pid, &its);
    /* The system's figure is exact and takes in its children, but it starts from our own peak. */
    if (getrusage(RUSAGE_SELF, &ours) == 0 && its.ru_maxrss > ours.ru_maxrss)
        note_memory(process, its.ru_maxrss);
    process->pid = 0;
    return status;
}

static const double LONGEST_POLL = 0.02; /* seconds */

/* SIGSTOP cannot be caught, and a library may not handle SIGCONT, so a suspension shows only as a
 * long gap between two readings. */
double rf_time_awake(void)
{
    static _Thread_local double last_read, suspended;
    const double now = rf_now();
    if (last_read > 0)
        suspended += fmax(0, now - last_read - 2 * LONGEST_POLL);
    last_read = now;
    return now - suspended;
}

bool rf_is_ready_by(struct pollfd wanted[], int count, double deadline, riffle_stop stop)
{
    for (double left; (left = deadline - rf_time_awake()) > 0 && !must_stop(stop);)
        if (poll(wanted, (nfds_t)count, (int)ceil(1000 * fmin(left, LONGEST_POLL))) > 0)
            return true;
    return false;
}
