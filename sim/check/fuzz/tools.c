/* Runs a compiler or an engine, and says what it lacked or why it failed. */
#include "check/fuzz/tools.h"

#include "core/stop.h"
#include "settings/input_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

void rf_add_words(struct words *words, const char *const list[])
{
    for (; list && *list; list++, words->count++)
        rf_add_bytes(&words->text, *list, strlen(*list) + 1);
}

void rf_add_word(struct words *words, const char *format, ...)
{
    char word[sizeof(struct path) + NAME_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word, sizeof word, format, arguments);
    va_end(arguments);
    ADD_WORDS(words, word);
}

bool rf_start_tool(struct words *words, const struct path *log, int socket, const char *folder,
                   struct process *process, riffle_error *error)
{
    const char **command =
        words->text.failed ? NULL : rf_allocate((words->count + 2) * sizeof *command, NULL);
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC),
              file = open(log->text, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    int cause = !command ? ENOMEM : nothing < 0 || file < 0 ? errno : 0;
    if (command && !cause) {
        command[0] = "/usr/bin/env";
        for (size_t i = 1, at = 0; i <= words->count; at += strlen(command[i++]) + 1)
            command[i] = words->text.bytes + at;
        cause = rf_start_process(process, command, (int[]){nothing, file, file, socket}, folder);
    }
    close(nothing);
    close(file);
    free((void *)command);
    free(words->text.bytes);
    *words = (struct words){0};
    return !cause || rf_fail(error, RIFFLE_IO_FAILED, "cannot start a tool: %s", strerror(cause));
}

bool rf_run_tool(struct tool tool, struct words *words, const char *blame, const struct path *log,
                 const char *folder, riffle_stop stop, riffle_error *error)
{
    static const double LOOK_SECONDS = 0.002;
    struct process process;
    if (!rf_start_tool(words, log, -1, folder, &process, error))
        return false;
    while (!rf_has_exited(&process) && !must_stop(stop))
        rf_is_ready_by(NULL, 0, rf_time_awake() + LOOK_SECONDS, stop);
    const int status = rf_end_process(&process);
    if (must_stop(stop))
        return rf_fail(error, RIFFLE_STOPPED, "the program's build was stopped");
    return status == 0 || rf_blame_tool(tool, status, blame, log, error);
}

static bool mentions(struct text line, const char *word)
{
    return memmem(line.start, text_size(line), word, strlen(word)) != NULL;
}

/* The first line that names a fault, or else the last. */
static struct text telling_line(struct text log)
{
    static const char *const SIGNS[] = {"error:", "undefined reference", "multiple definition",
                                        "cannot find", "PROGRAM ABORT"};
    struct text last = {log.start, log.start};
    while (text_size(log)) {
        const struct text line = next_bare_line(&log);
        for (int i = 0; i < COUNT_OF(SIGNS); i++)
            if (mentions(line, SIGNS[i]))
                return line;
        last = is_blank_line(line) ? last : line;
    }
    return last;
}

bool rf_blame_tool(struct tool tool, int status, const char *blame, const struct path *log,
                   riffle_error *error)
{
    enum { NOT_FOUND = 127, MOST_READ = 1 << 20, LONGEST_QUOTE = 700 };
    size_t size = 0;
    char *text = rf_read_file(log->text, MOST_READ, &size, NULL);
    const char *start = text ? text : "";
    const struct text line = telling_line((struct text){start, start + size});
    const bool lacks_runtime = mentions(line, "libclang_rt");
    if (lacks_runtime)
        tool = (struct tool){"clang's runtime libraries", "libclang-rt-dev"};
    if (lacks_runtime || (WIFEXITED(status) && WEXITSTATUS(status) == NOT_FOUND))
        rf_set_error(error, RIFFLE_BAD_SETTING,
                     "fuzzing needs %s, which riffle cannot find; on Debian, install %s", tool.name,
                     tool.package);
    else
        rf_set_error(error, RIFFLE_BAD_SETTING, "%s: %.*s", blame,
                     (int)text_size(rf_start_of(line, LONGEST_QUOTE)), line.start);
    free(text);
    return false;
}
