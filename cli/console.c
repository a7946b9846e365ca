/* A person's side of a game: standard input, and standard error. */
#include "console.h"

#include "interrupt.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

static bool is_in_use;

bool is_console_in_use(void)
{
    return is_in_use;
}

/* From the first word on, there is a game to save. */
static bool show(void *context, const char *bytes, size_t size)
{
    (void)context;
    is_in_use = true;
    catch_interrupts();
    return fwrite(bytes, 1, size, stderr) == size;
}

/* Any thread may take a signal, so it looks for one while it waits. */
static bool read_line(void *context, char *line, size_t room)
{
    enum { MILLISECONDS = 100 };
    (void)context;
    size_t size = 0;
    for (char byte = 0; byte != '\n' && !interrupted();) {
        if (poll(&(struct pollfd){STDIN_FILENO, .events = POLLIN}, 1, MILLISECONDS) < 1)
            continue;
        if (read(STDIN_FILENO, &byte, 1) < 1)
            break;
        if (size + 1 < room)
            line[size++] = (char)(byte ? byte : '?');
    }
    line[size] = '\0';
    return size && !interrupted();
}

const riffle_console CONSOLE = {{.write = show}, .read_line = read_line};
