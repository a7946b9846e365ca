/* Plays seeded deals or a file of them, and writes the piles. */
#include "gongzhu/lineup.h"
#include "gongzhu/pbn.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

struct sitting {
    const struct lineup *lineup;
    const struct seating *seating;
    bool explain;
    struct output output;
};

static bool play_deal(void *context, const struct deal *deal, riffle_error *error)
{
    struct sitting *sitting = context;
    riffle_gongzhu_table table;
    if (!rf_play_deal(sitting->seating->kernel, sitting->lineup->rules, sitting->seating->side[0],
                      *deal, &table, error))
        return false;
    rf_write_played(deal, &table, sitting->explain, &sitting->output);
    /* Slow players' deals are shown as they finish. */
    return (sitting->lineup->base.chunk > 1 && !sitting->output.failed) ||
           rf_flush(&sitting->output, error);
}

static bool play_file(struct sitting *sitting, const riffle_gongzhu_play_options *options,
                      riffle_error *error)
{
    bool is_stdin = strcmp(options->deals, "-") == 0, is_fine = true;
    FILE *file = is_stdin ? stdin : fopen(options->deals, "re");
    struct pbn_reader reader = {play_deal, sitting,
                                .deal = {options->seed, .number = options->first}};
    char chunk[4096];
    for (size_t size; file && is_fine && (size = fread(chunk, 1, sizeof chunk, file));)
        is_fine = rf_feed_pbn(&reader, (struct text){chunk, chunk + size}, error);
    if (!file || ferror(file))
        is_fine = rf_fail(error, RIFFLE_IO_FAILED, "cannot read %.512s: %s", options->deals,
                          strerror(errno));
    is_fine = is_fine && rf_finish_pbn(&reader, error);
    if (!is_fine && error && error->line)
        rf_blame_file(is_stdin ? "<stdin>" : options->deals, error);
    rf_close_lines(&reader.lines);
    if (file && !is_stdin)
        fclose(file);
    return is_fine;
}

static bool play_all(struct sitting *sitting, const riffle_gongzhu_play_options *options,
                     riffle_error *error)
{
    if (!rf_open_output(&sitting->output, options->output, error))
        return false;
    bool is_fine = options->deals ? play_file(sitting, options, error)
                                  : rf_check_range(options->first, options->packs, error);
    for (uint64_t i = 0; is_fine && !options->deals && i < options->packs; i++) {
        struct deal deal = rf_seeded_deal(options->seed, options->first + i);
        is_fine = play_deal(sitting, &deal, error);
    }
    if (is_fine)
        rf_print(&sitting->output, "0\n0\n0\n0\n");
    return rf_finish_output(&sitting->output, error) && is_fine;
}

bool riffle_gongzhu_play(const riffle_gongzhu_options *table,
                         const riffle_gongzhu_play_options *options, riffle_error *error)
{
    riffle_gongzhu_play_options given;
    enum kernel kernel;
    if (!rf_copy_options(&given, sizeof given, options, error) ||
        !rf_choose_kernel(NULL, &kernel, error))
        return false;
    riffle_study *study = riffle_gongzhu_sim_new(table, error);
    struct seating *seating =
        study ? rf_open_seating(study, (struct execution){kernel, given.stop}, error) : NULL;
    bool is_fine = seating && play_all(&(struct sitting){(struct lineup *)study, seating,
                                                         .explain = given.explain},
                                       &given, error);
    if (seating)
        rf_close_seating(seating);
    riffle_study_free(study);
    return is_fine;
}
