/* Taking the fingerprints of a study's outside players, who play fixed deals against random ones.
 * A program does so in processes of its own, so that those of the run start afresh. */
#include "gongzhu/probe.h"

#include "core/fnv.h"
#include "gongzhu/fingerprints.h"
#include "gongzhu/program_files.h"
#include "run/workers.h"
#include "settings/resumed.h"
#include "settings/shell_command.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Stored results depend on these. Few runs reach that pack, so a player that keeps notes by pack
 * will not confuse them. */
enum { DEALS = 16, SEED = 1148, FIRST_PACK = 2000000000 };

/* A slow player gets fewer deals. The first, in which it loads, is not timed. */
static const double MOST_SECONDS = 5;

/* Each deal is played twice in one process, which shows dice or a memory of the player's own, and
 * once in another, which shows what differs between processes, such as the order of a set. */
enum { PROCESSES = 2, PLAYS = 3 };

struct answers {
    char marks[DEALS * MARK_SIZE + 1];
    bool wanted_ends;
};

static bool play_deal(riffle_gongzhu_rules rules, struct player player, int seat, int deal,
                      uint64_t *hash, riffle_error *why)
{
    struct player players[GONGZHU_SEATS] = {0};
    riffle_gongzhu_table table;
    players[seat] = player;
    players[seat].hear_end = NULL; /* it might count the deal among its results */
    /* A function that is given a view is not told of probes, and may index an array by pack. */
    const uint64_t pack = player.choose == rf_ask_program ? FIRST_PACK + (uint64_t)deal : 0;
    if (!rf_play_deal(KERNEL_PORTABLE, rules, players, rf_seeded_deal(SEED + (uint64_t)deal, pack),
                      &table, why))
        return false;
    *hash = fnv_add(FNV_64, fnv_of(FNV_64, table.bit_of_play, sizeof table.bit_of_play),
                    table.exposed, sizeof table.exposed);
    return true;
}

/* A player need not work in a seat that it was not given, and a process keeps to one seat. */
static int seat_for(const struct lineup *lineup, int entrant, int deal)
{
    const struct entrant *its = &lineup->entrant[entrant];
    const int seat = (deal + deal / GONGZHU_SEATS) % GONGZHU_SEATS;
    if (lineup->changes_seats)
        return *its->command ? 0 : seat;
    return !*its->command && are_same_player(&lineup->entrant[seat], its) ? seat : entrant;
}

static bool collect_answers(const struct lineup *lineup, int entrant, struct answers *answers,
                            riffle_error *error)
{
    struct program programs[PROCESSES];
    struct player players[PROCESSES];
    riffle_error why = {0};
    for (int i = 0; i < PROCESSES; i++) {
        players[i] = rf_seat_entrant(lineup, entrant, lineup->base.settings->stop, &programs[i]);
        programs[i].is_probed = true;
        /* They load side by side. One that cannot start fails again at its first move. */
        if (*programs[i].command)
            rf_start_program(&programs[i], NULL);
    }
    char *mark = answers->marks;
    double deadline = 0;
    for (int deal = 0; deal < DEALS && (!deal || rf_now() < deadline); deal++, mark += MARK_SIZE) {
        uint64_t hash[PLAYS];
        int plays = 0;
        while (plays < PLAYS &&
               play_deal(lineup->rules, players[plays % PROCESSES], seat_for(lineup, entrant, deal),
                         deal, &hash[plays], &why))
            plays++;
        if (plays < PLAYS)
            break;
        if (hash[0] == hash[1] && hash[0] == hash[2])
            snprintf(mark, MARK_SIZE + 1, "%04" PRIx16, (uint16_t)(*hash ^ *hash >> 32));
        else
            memcpy(mark, UNSTEADY_MARK, MARK_SIZE);
        deadline = deal ? deadline : rf_now() + MOST_SECONDS;
    }
    answers->wanted_ends = programs->wants_end;
    for (int i = 0; i < PROCESSES; i++)
        rf_end_program(&programs[i]);
    return why.cause != RIFFLE_NO_MEMORY || rf_out_of_memory(error);
}

/* A file that was not there when the run began is one that the program has written since. */
static json_t *among_resumed(json_t *files, const struct lineup *lineup, int entrant)
{
    const riffle_settings *settings = lineup->base.settings;
    const json_t *resumed = json_object_get(
        json_array_get(rf_resumed_value(settings, "fingerprints"), (size_t)entrant), "files");
    const char *word;
    json_t *hash;
    void *next;
    json_object_foreach_safe(files, next, word,
                             hash) if (resumed && !json_object_get(resumed, word))
        json_object_del(files, word);
    return files;
}

static json_t *fingerprint_of(const struct lineup *lineup, int entrant, riffle_error *error)
{
    struct answers answers = {0};
    if (!*lineup->entrant[entrant].command)
        return collect_answers(lineup, entrant, &answers, error)
                   ? json_pack("{ss}", "answers", answers.marks)
                   : NULL;
    char *command = rf_hide_values(lineup->entrant[entrant].command);
    if (!command)
        return NULL;
    struct program_files files;
    json_t *fingerprint = NULL;
    if (rf_watch_program_files(command, &files, error) &&
        collect_answers(lineup, entrant, &answers, error)) {
        /* It was told no ends, so it has not shown in which files it records them. */
        json_t *hashes =
            rf_hash_program_files(&files, answers.wanted_ends, lineup->base.settings->stop);
        fingerprint = json_pack("{ss so so}", "answers", answers.marks, "files",
                                among_resumed(hashes, lineup, entrant), "command",
                                json_sprintf("%016" PRIx64, files.other_words));
    }
    rf_close_program_files(&files);
    free(command);
    return fingerprint;
}

bool rf_probe_players(struct lineup *lineup, riffle_error *error)
{
    riffle_settings *settings = lineup->base.settings;
    if (settings->is_stored)
        return true;
    json_t *fingerprints = json_array();
    bool has_any = false;
    for (int i = 0; fingerprints && i < lineup->entrants; i++) {
        int first = 0;
        while (!are_same_player(&lineup->entrant[first], &lineup->entrant[i]))
            first++;
        const bool is_outside = lineup->entrant[i].player.kind == OUTSIDE_PLAYER;
        has_any |= is_outside;
        rf_append(&fingerprints, !is_outside ? json_null()
                                 : first == i
                                     ? fingerprint_of(lineup, i, error)
                                     : json_copy(json_array_get(fingerprints, (size_t)first)));
    }
    if (!rf_made(fingerprints, error))
        return false;
    if (has_any)
        rf_resolve(settings, "fingerprints", json_incref(fingerprints));
    json_decref(fingerprints);
    if (has_any && settings->resumed.settings && !rf_resumed_value(settings, "fingerprints"))
        rf_add_note(lineup->base.note, "the checkpoint is from a version that kept no fingerprints "
                                       "of players, so they are taken to be unchanged");
    return true;
}
