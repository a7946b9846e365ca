/* Runs shell commands in a scratch folder. */
#include "support/shell.h"

#include "support/test.h"

#include <ftw.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

static char scratch[] = "/tmp/riffle-test-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void)
{
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

static void enter_scratch(void)
{
    static bool entered;
    if (entered)
        return;
    assert_non_null(mkdtemp(scratch));
    assert_int_equal(chdir(scratch), 0);
    atexit(remove_scratch);
    entered = true;
}

static const char *read_whole(const char *path, char **text, size_t *room)
{
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    bool is_empty = getdelim(text, room, '\0', file) < 0;
    fclose(file);
    return is_empty ? "" : *text;
}

/* A pipeline fails if any part of it does. A crash leaves a mark even where the command goes on, as
 * it does after a semicolon: the statuses are those of SIGILL, SIGABRT, SIGBUS, SIGFPE and SIGSEGV.
 */
static int run_in_bash(char *command)
{
    static char SCRIPT[] =
        "set -E -o pipefail; mark=$PWD/.crashed;"
        "trap '[[ ! ${PIPESTATUS[*]} =~ 13[24569] ]] || echo \"$BASH_COMMAND\" >>\"$mark\"' ERR;"
        "await() { until eval \"$1\"; do kill -0 $! || eval \"$1\" || exit; sleep 0.01; done; };"
        "exec </dev/null >.out 2>.err; eval \"shift; $1\"";
    char *arguments[] = {"bash", "-c", SCRIPT, "bash", command, NULL};
    pid_t child;
    int status;
    assert_int_equal(posix_spawnp(&child, "bash", NULL, NULL, arguments, environ), 0);
    assert_int_equal(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

struct ran shell(const char *format, ...)
{
    static char *out, *err;
    static size_t out_room, err_room;
    char command[4096];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(command, sizeof command, format, arguments), 1, sizeof command - 1);
    va_end(arguments);
    enter_scratch();
    const int status = run_in_bash(command);
    const struct ran ran = {status, read_whole(".out", &out, &out_room),
                            read_whole(".err", &err, &err_room)};
    if (remove(".crashed") == 0)
        fail_msg("%s\nhad a program crash, and said:\n%s", command, ran.err);
    return ran;
}

void assert_refused(const char *command, int status, const char *message)
{
    struct ran ran = shell("%s", command);
    if (ran.status != status || !strstr(ran.err, message))
        fail_msg("%s\nshould exit %d with '%s', but exited %d with:\n%s", command, status, message,
                 ran.status, ran.err);
}

const char *output_of(const char *command)
{
    struct ran ran = shell("%s", command);
    if (ran.status != 0)
        fail_msg("%s\nexited %d with:\n%s%s", command, ran.status, ran.out, ran.err);
    return ran.out;
}
