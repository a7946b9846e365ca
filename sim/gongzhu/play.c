/* Plays seeded deals, a file of them or matches, and writes their piles, records or values. */
#include "format/writers.h"
#include "gongzhu/deal_file.h"
#include "gongzhu/human.h"
#include "gongzhu/values.h"
#include "run/workers.h"

#include <riffle/file.h>
#include <stdlib.h>
#include <strings.h>

struct play {
    struct lineup lineup;
    struct saved_game saved;
};

struct played_deal {
    struct deal deal;
    struct match before;
    riffle_gongzhu_table table;
};

/* One deal, or a match. */
struct game {
    struct deal first;
    struct played_deal *of;
    int count, room;
    bool is_finished;
    riffle_error error;
};

enum { MOST_IN_BATCH = 256 };

/* Games wait until there are enough to share among the threads, and are then written in order. */
struct replay {
    const struct lineup *lineup;
    const struct seating *seating;
    struct human *human; /* or NULL */
    struct output *output;
    bool explain, writes_records;
    struct labelling labelling; /* with no samples, unless values are written */
    int threads, playing_threads, batch, waiting;
    struct game game[MOST_IN_BATCH];
};

static bool play_deal(const struct replay *replay, struct game *game, struct match match)
{
    const struct lineup *lineup = replay->lineup;
    if (game->count == game->room) {
        struct played_deal *grown =
            reallocarray(game->of, (size_t)(game->room = 2 * game->room + 1), sizeof *grown);
        if (!grown)
            return rf_out_of_memory(&game->error);
        game->of = grown;
    }
    struct played_deal *its = &game->of[game->count];
    const riffle_gongzhu_rules rules =
        lineup->is_match ? rules_of_deal(lineup->rules, match.deals) : lineup->rules;
    its->before = match;
    its->deal = lineup->is_match ? rf_next_in_match(game->first.seed, game->first.number, &match)
                                 : game->first;
    const bool is_played =
        replay->human
            ? rf_play_with_human(replay->human, rules, &its->deal, &its->table, &game->error)
            : rf_play_deal(replay->seating->kernel, rules,
                           rf_seat_entrants(replay->seating, EACH_IN_ITS_OWN).player, its->deal,
                           &its->table, &game->error);
    its->deal.match = NULL;
    game->count += is_played;
    return is_played;
}

static void play_game(void *context, size_t number)
{
    struct replay *replay = context;
    struct game *game = &replay->game[number];
    struct match match = {0};
    game->count = 0;
    while ((game->is_finished = play_deal(replay, game, match)) && replay->lineup->is_match) {
        match = match_after(match, &game->of[game->count - 1].table);
        if (is_match_over(&match, replay->lineup->rules.teams))
            return;
    }
}

static bool write_record(const struct replay *replay, const struct played_deal *its,
                         riffle_error *error)
{
    json_t *record = rf_record_of(&its->table, its->deal.hands, its->deal.number),
           *players = json_array();
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        rf_append(&players, json_string(shown_name(&replay->lineup->entrant[seat])));
    rf_set(&record, "players", players);
    if (its->deal.match)
        rf_set(&record, "match",
               rf_match_as_json(match_after(its->before, &its->table), its->table.rules.teams));
    const bool is_written = record && rf_put_json(record, JSON_COMPACT, replay->output);
    json_decref(record);
    return is_written || rf_out_of_memory(error);
}

struct labels {
    struct labelling labelling;
    riffle_stop stop;
    const struct played_deal *deal[MOST_IN_BATCH];
    char *line[MOST_IN_BATCH * PACK_SIZE];
    size_t deals;
};

static void label_position(void *context, size_t number)
{
    struct labels *labels = context;
    const struct played_deal *its = labels->deal[number / PACK_SIZE];
    labels->line[number] = must_stop(labels->stop)
                               ? NULL
                               : rf_label_position(labels->labelling, &its->deal, &its->table,
                                                   (int)(number % PACK_SIZE));
}

static bool write_labels(const struct replay *replay, struct labels *labels, riffle_error *error)
{
    bool is_whole = true;
    rf_share_jobs(labels->deals * PACK_SIZE, replay->threads, label_position, labels);
    for (char **line = labels->line; line < labels->line + labels->deals * PACK_SIZE; line++) {
        if ((is_whole &= *line != NULL)) {
            rf_put(replay->output, *line, strlen(*line));
            rf_print(replay->output, "\n");
        }
        free(*line);
    }
    labels->deals = 0;
    return is_whole                  ? rf_flush(replay->output, error)
           : must_stop(labels->stop) ? rf_fail(error, RIFFLE_STOPPED, "stopped within a deal")
                                     : rf_out_of_memory(error);
}

static bool write_deal(const struct replay *replay, struct played_deal *its, struct labels *labels,
                       riffle_error *error)
{
    its->deal.match = replay->lineup->is_match ? &its->before : NULL;
    if (replay->labelling.samples) {
        labels->deal[labels->deals++] = its;
        return labels->deals < (size_t)replay->batch || write_labels(replay, labels, error);
    }
    if (replay->writes_records)
        return write_record(replay, its, error);
    if (replay->explain)
        rf_explain_deal(&its->deal, &its->table, replay->lineup->names, replay->output);
    rf_write_piles(&its->table, replay->output);
    return true;
}

/* What was finished before a failure is written too. */
static bool play_batch(struct replay *replay, riffle_error *error)
{
    struct labels labels; /* too large to clear */
    labels.labelling = replay->labelling;
    labels.stop = replay->seating->player[0]->stop;
    labels.deals = 0;
    const int count = replay->waiting;
    const struct game *failed = NULL;
    replay->waiting = 0;
    rf_share_jobs((size_t)count, replay->playing_threads, play_game, replay);
    for (struct game *game = replay->game; !failed && game < replay->game + count; game++) {
        for (int i = 0; i < game->count; i++)
            if (!write_deal(replay, &game->of[i], &labels, error))
                return false;
        failed = game->is_finished ? NULL : game;
    }
    if (labels.deals && !write_labels(replay, &labels, error))
        return false;
    if (failed)
        return rf_fail(error, failed->error.cause, "%s", failed->error.message);
    /* Slow players' deals are shown as they finish. */
    return (replay->lineup->base.chunk > 1 && !replay->output->failed) ||
           rf_flush(replay->output, error);
}

static bool add_game(void *context, const struct deal *first, riffle_error *error)
{
    struct replay *replay = context;
    replay->game[replay->waiting++].first = *first;
    return replay->waiting < replay->batch || play_batch(replay, error);
}

/* A program has one process for each seat, so its deals are played one at a time. */
static void share_out(struct replay *replay)
{
    const struct lineup *lineup = replay->lineup;
    const int asked = (int)riffle_get_whole(lineup->base.settings, "threads");
    bool has_outsider = false;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        has_outsider |= lineup->entrant[seat].player.kind == OUTSIDE_PLAYER;
    replay->threads = asked ? asked : rf_default_threads();
    replay->playing_threads = has_outsider || lineup->base.chunk > 1 ? 1 : replay->threads;
    replay->batch = has_outsider                                           ? 1
                    : lineup->base.chunk > 1 && !replay->labelling.samples ? BLOCK_PACKS
                                                                           : 4 * replay->threads;
    replay->batch = replay->batch < MOST_IN_BATCH ? replay->batch : MOST_IN_BATCH;
}

static bool play_games(struct replay *replay, struct packs packs, riffle_error *error)
{
    const char *path = riffle_get_text(replay->lineup->base.settings, "deals", 0);
    struct pbn_reader reader = {add_game, replay, .deal = {packs.seed, .number = packs.first}};
    bool is_fine = path ? rf_read_deal_file(path, &reader, error)
                        : rf_check_range(packs.first, packs.count, error);
    for (uint64_t i = 0; is_fine && !path && i < packs.count; i++) {
        const struct deal deal = rf_seeded_deal(packs.seed, packs.first + i);
        is_fine = add_game(replay, &deal, error);
    }
    return (!replay->waiting || play_batch(replay, error)) && is_fine;
}

static bool play_all(const riffle_study *study, void *seating, struct packs packs,
                     struct output *output, riffle_error *error)
{
    const struct play *play = (const struct play *)study;
    const riffle_settings *settings = study->settings;
    struct replay *replay = rf_allocate(sizeof *replay, error);
    if (!replay)
        return false;
    packs = play->saved.packs.count ? play->saved.packs : packs;
    replay->lineup = &play->lineup;
    replay->seating = seating;
    replay->output = output;
    replay->explain = riffle_get_whole(settings, "explain");
    replay->writes_records = riffle_get_whole(settings, "format");
    replay->labelling = (struct labelling){
        replay->seating->kernel, packs.seed,
        riffle_get_whole(settings, "values") ? riffle_get_whole(settings, "samples") : 0};
    share_out(replay);
    bool is_fine =
        (human_seat(&play->lineup) < 0 ||
         (replay->human = rf_seat_human(&play->lineup, &play->saved, packs, seating, error))) &&
        play_games(replay, packs, error);
    if (replay->human)
        is_fine = rf_end_human(replay->human, is_fine, error);
    if (is_fine && !replay->writes_records)
        rf_print(output, "0\n0\n0\n0\n");
    for (int i = 0; i < replay->batch; i++)
        free(replay->game[i].of);
    free(replay);
    return is_fine;
}

/* A person who names nobody else plays three experts, and one who names one player three of that.
 */
static void fill_table(riffle_settings *settings)
{
    const char *first = riffle_get_text(settings, "strategy", 0),
               *second = riffle_get_text(settings, "strategy", 1),
               *others = second ? second : "expert", *name = strchr(first, '=');
    if (riffle_get_whole(settings, "strategy") <= 2 &&
        strcasecmp(name ? name + 1 : first, HUMAN) == 0)
        rf_resolve(settings, "strategy", json_pack("[ssss]", first, others, others, others));
}

static const char *misuse_in(const struct lineup *lineup)
{
    const riffle_settings *settings = lineup->base.settings;
    const char *path = riffle_get_text(settings, "deals", 0);
    int humans = 0;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        humans += lineup->entrant[seat].is_human;
    if (path && (riffle_is_set(settings, "packs") || riffle_is_set(settings, "shard")))
        return "--deals plays the whole file, so it cannot go with --packs or --shard";
    if (riffle_get_whole(settings, "values") &&
        (riffle_get_whole(settings, "explain") || !riffle_get_whole(settings, "format")))
        return "--values writes a line of JSON for each position, so it goes with no text or "
               "--explain";
    if (riffle_get_whole(settings, "explain") && riffle_get_whole(settings, "format"))
        return "--explain is for text; JSON has every play already";
    if (humans > 1)
        return "two people at one screen would see each other's cards, so a table has one human";
    if (humans && !settings->console.read_line)
        return "a human needs a console to play at, such as the riffle command's";
    if (humans && path && strcmp(path, "-") == 0)
        return "a human answers on standard input, so the deals must come from a file";
    return !humans && riffle_is_set(settings, "checkpoint")
               ? "--checkpoint names no saved game that exists; to begin one there, give "
                 "--strategy human"
               : NULL;
}

static bool set_up(riffle_study *study, riffle_settings *settings, riffle_error *error)
{
    struct play *play = (struct play *)study;
    if (!rf_load_game(settings, &play->saved, error))
        return false;
    fill_table(settings);
    if (riffle_get_whole(settings, "values") && !riffle_is_set(settings, "format"))
        rf_resolve(settings, "format", json_string("json"));
    if (!rf_set_up_lineup(study, GONGZHU_SEATS, error))
        return false;
    if (human_seat(&play->lineup) >= 0 && !riffle_is_set(settings, "names"))
        play->lineup.names = AS_LETTERS;
    const char *misuse = misuse_in(&play->lineup),
               *checkpoint = riffle_get_text(settings, "checkpoint", 0);
    return misuse ? rf_fail(error, RIFFLE_BAD_SETTING, "%s", misuse)
                  : !checkpoint || riffle_file_check(checkpoint, error);
}

static void tear_down(riffle_study *study)
{
    free(((struct play *)study)->saved.deals.of);
}

const struct study_kind RF_GONGZHU_PLAY = {"gongzhu play",
                                           .size = sizeof(struct play),
                                           .chunk = BLOCK_PACKS,
                                           GONGZHU_MAX_PACKS,
                                           .usual_packs = 1,
                                           .set_up = set_up,
                                           .open_worker = rf_open_seating,
                                           .close_worker = rf_close_seating,
                                           .replay = play_all,
                                           .tear_down = tear_down};
