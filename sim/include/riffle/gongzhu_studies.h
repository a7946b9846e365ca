/* Playing and studying Gongzhu. */
#ifndef RIFFLE_GONGZHU_STUDIES_H
#define RIFFLE_GONGZHU_STUDIES_H

#include <riffle/gongzhu.h>
#include <riffle/settings.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A player of your own. `choose` returns one of the legal cards. Several threads call it at once,
 * and results repeat only if it depends on nothing but the view. Like options, it can grow.
 *
 * Making a study calls it too, on some fixed deals that `choose` sees as pack 0. Results know it by
 * those answers. */
typedef struct riffle_gongzhu_agent {
    size_t size;
    const char *name; /* it must last as long as the settings */
    riffle_cards (*choose)(void *context, const riffle_gongzhu_view *view);
    void *context;

    /* Where the rules let cards be exposed, returns those that it shows. It is asked before the
     * first lead, if it holds any that can be. Without this it shows none. */
    riffle_cards (*expose)(void *context, const riffle_gongzhu_view *view);

    /* In place of those two, it may speak as an exec: program does. It is given each line without
     * its end, and puts its reply in `room` bytes with a NUL; the notice of a deal's end has no
     * room. It returns false if it fails. */
    bool (*answer)(void *context, const char *request, char *reply, size_t room);

    int version; /* results of different versions do not merge or resume */
} riffle_gongzhu_agent;

/* Lets the setting "strategy" name this player. */
bool riffle_add_agent(riffle_settings *settings, const riffle_gongzhu_agent *agent,
                      riffle_error *error);

/* An agent without a size. These come in arrays, so this struct will never have another field. */
typedef struct riffle_gongzhu_player {
    const char *name;
    riffle_cards (*choose)(void *context, const riffle_gongzhu_view *view);
    void *context;
} riffle_gongzhu_player;

typedef struct riffle_gongzhu_options {
    size_t size;

    /* "random" (the default), "heuristic", "search", "search:SAMPLES", "expert", "exec:COMMAND",
     * or the name of one of `players`. Give one for every seat, or four; a comparison takes two to
     * eight. */
    const char *const *strategies;
    int strategy_count;
    const riffle_gongzhu_player *players;
    int player_count;

    const char *scoring; /* "p1148" (the default), "common" or "scrofazero" */
    const char *lead;    /* "rotate" (the default), "S2" or "C2" */
    bool teams;          /* a comparison always has them */
    double timeout;      /* the seconds that a program may take over a move; 10 by default */
} riffle_gongzhu_options;

/* How each seat and team fares. A run has at most 10^12 packs. */
riffle_study *riffle_gongzhu_sim_new(const riffle_gongzhu_options *options, riffle_error *error);

/* Two against two, each deal played from both sides. */
riffle_study *riffle_gongzhu_compare_new(const riffle_gongzhu_options *options,
                                         riffle_error *error);

typedef struct riffle_gongzhu_play_options {
    size_t size;
    riffle_writer output; /* required */
    uint64_t seed, first, packs;
    const char *deals; /* a PBN file to play in place of seeded packs, or "-" for standard input */
    bool explain;      /* write every trick as well */
    riffle_stop stop;  /* for slow players, within a deal */
} riffle_gongzhu_play_options;

/* Writes each deal's piles in the contest format, and then the terminator. */
bool riffle_gongzhu_play(const riffle_gongzhu_options *table,
                         const riffle_gongzhu_play_options *options, riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
