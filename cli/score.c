/* The score commands: streams files through a scorer. */
#include "commands.h"
#include "messages.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <riffle/feed.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static int refuse(const char *name, const riffle_error *error)
{
    if (!error->line)
        return fail(error);
    say("%s:%" PRIu64 ":%" PRIu64 ": %s", name, error->line, error->column, error->message);
    return EXIT_BAD_INPUT;
}

static int score_stream(riffle_scorer *scorer, int descriptor, const char *name, int threads)
{
    riffle_error error;
    if (!riffle_feed_file(scorer, descriptor, name, threads, &error) ||
        !riffle_scorer_finish(scorer, &error))
        return refuse(name, &error);
    if (!riffle_scorer_terminated(scorer))
        say("warning: %s ends without its terminator; every case in it was scored", name);
    return 0;
}

static int score_file(riffle_scorer *scorer, const char *path, int threads)
{
    if (strcmp(path, "-") == 0)
        return score_stream(scorer, STDIN_FILENO, "<stdin>", threads);
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        say("cannot read %s: %s", path, strerror(errno));
        return EXIT_BAD_INPUT;
    }
    int status = score_stream(scorer, descriptor, path, threads);
    close(descriptor);
    return status;
}

int score(const struct arguments *arguments)
{
    const int files = arguments->operand_count;
    const int threads = (int)riffle_get_whole(arguments->settings, "threads");
    /* The scorer has a buffer of its own. */
    setvbuf(stdout, NULL, _IONBF, 0);
    int status = 0;
    for (int i = 0; !status && (i == 0 || i < files); i++) {
        if (has_option(arguments, "explain") && files > 1)
            printf("%sFile %d of %d\n\n", i ? "\n" : "", i + 1, files);
        riffle_error error;
        riffle_scorer *scorer = riffle_scorer_new(arguments->settings, STANDARD_OUTPUT, &error);
        status = scorer ? score_file(scorer, files ? arguments->operands[i] : "-", threads)
                        : fail(&error);
        riffle_scorer_free(scorer);
    }
    return status;
}
