/* Plays seeded deals or a file of them, and writes the piles. */
#include "gongzhu/lineup.h"
#include "gongzhu/pbn.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

struct replay {
    const struct lineup *lineup;
    const struct seating *seating;
    bool explain;
    struct output *output;
};

static bool play_deal(void *context, const struct deal *deal, riffle_error *error)
{
    struct replay *replay = context;
    riffle_gongzhu_table table;
    if (!rf_play_deal(replay->seating->kernel, replay->lineup->rules, replay->seating->side[0],
                      *deal, &table, error))
        return false;
    rf_write_played(deal, &table, replay->explain, replay->output);
    /* Slow players' deals are shown as they finish. */
    return (replay->lineup->base.chunk > 1 && !replay->output->failed) ||
           rf_flush(replay->output, error);
}

static bool play_file(struct replay *replay, const char *path, struct packs packs,
                      riffle_error *error)
{
    bool is_stdin = strcmp(path, "-") == 0, is_fine = true;
    FILE *file = is_stdin ? stdin : fopen(path, "re");
    struct pbn_reader reader = {play_deal, replay, .deal = {packs.seed, .number = packs.first}};
    char chunk[4096];
    for (size_t size; file && is_fine && (size = fread(chunk, 1, sizeof chunk, file));)
        is_fine = rf_feed_pbn(&reader, (struct text){chunk, chunk + size}, error);
    if (!file || ferror(file))
        is_fine = rf_fail(error, RIFFLE_IO_FAILED, "cannot read %.512s: %s", path, strerror(errno));
    is_fine = is_fine && rf_finish_pbn(&reader, error);
    if (!is_fine && error && error->line)
        rf_blame_file(is_stdin ? "<stdin>" : path, error);
    rf_close_lines(&reader.lines);
    if (file && !is_stdin)
        fclose(file);
    return is_fine;
}

static bool play_all(const riffle_study *study, void *seating, struct packs packs,
                     struct output *output, riffle_error *error)
{
    const char *path = riffle_get_text(study->settings, "deals", 0);
    struct replay replay = {(const struct lineup *)study, seating,
                            riffle_get_whole(study->settings, "explain"), output};
    bool is_fine = path ? play_file(&replay, path, packs, error)
                        : rf_check_range(packs.first, packs.count, error);
    for (uint64_t i = 0; is_fine && !path && i < packs.count; i++) {
        struct deal deal = rf_seeded_deal(packs.seed, packs.first + i);
        is_fine = play_deal(&replay, &deal, error);
    }
    if (is_fine)
        rf_print(output, "0\n0\n0\n0\n");
    return is_fine;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    if (riffle_is_set(settings, "deals") &&
        (riffle_is_set(settings, "packs") || riffle_is_set(settings, "shard")))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--deals plays the whole file, so it cannot go with --packs or --shard");
    return rf_set_up_lineup(study, GONGZHU_SEATS, error);
}

const struct study_kind RF_GONGZHU_PLAY = {"gongzhu play",   LINEUP_STUDY,     .chunk = BLOCK_PACKS,
                                           .usual_packs = 1, .set_up = set_up, .replay = play_all};
