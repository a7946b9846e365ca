/* Scores Gongzhu deals in the contest format, from standard input. */
#include <riffle/riffle.h>
#include <stdio.h>

static bool print(void *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

int main(void)
{
    const riffle_writer output = {print, stdout};
    riffle_error error;
    riffle_settings *settings = riffle_settings_new("gongzhu score", &error);
    riffle_scorer *scorer = settings ? riffle_scorer_new(settings, output, &error) : NULL;

    char chunk[4096];
    bool is_fine = scorer != NULL;
    for (size_t size; is_fine && (size = fread(chunk, 1, sizeof chunk, stdin)) > 0;)
        is_fine = riffle_scorer_feed(scorer, chunk, size, &error);
    is_fine = is_fine && riffle_scorer_finish(scorer, &error);

    if (!is_fine)
        fprintf(stderr, "line %llu: %s\n", (unsigned long long)error.line, error.message);
    riffle_scorer_free(scorer);
    riffle_settings_free(settings);
    return !is_fine;
}
