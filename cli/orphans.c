/* Ends the processes that leave a checked program's group. It changes the whole process, so the
 * library cannot do it. */
#include "orphans.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/wait.h>

static bool adopts;

/* 0 if there is none, or the system does not say. */
static pid_t first_child(void)
{
    char number[16] = "";
    FILE *children = fopen("/proc/thread-self/children", "re");
    if (!children)
        return 0;
    const bool is_read = fgets(number, sizeof number, children) != NULL;
    fclose(children);
    return is_read ? (pid_t)strtol(number, NULL, 10) : 0;
}

void adopt_orphans(void)
{
    signal(SIGCHLD, SIG_DFL);
    /* A shell can leave riffle a child, such as the tee of >(tee log), which is not ours to end. */
    adopts = !first_child() && prctl(PR_SET_CHILD_SUBREAPER, 1) == 0;
}

void end_orphans(void)
{
    for (pid_t child; adopts && (child = first_child()) > 0 && kill(child, SIGKILL) == 0;)
        waitpid(child, NULL, 0);
}
