/* Runs shell commands in a scratch folder. */
#include "support/shell.h"

#include "support/test.h"

#include <ftw.h>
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

struct ran shell(const char *format, ...)
{
    static char *out, *err;
    static size_t out_room, err_room;
    char command[4096], wrapped[4200];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(command, sizeof command, format, arguments), 1, sizeof command - 1);
    va_end(arguments);
    enter_scratch();
    snprintf(wrapped, sizeof wrapped, "(%s\n) </dev/null >.out 2>.err", command);
    int status = system(wrapped);
    return (struct ran){WEXITSTATUS(status), read_whole(".out", &out, &out_room),
                        read_whole(".err", &err, &err_room)};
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
