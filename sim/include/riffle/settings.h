/* Any study by name, with its settings by name. They are the command's options, without their
 * dashes, so a new setting or study needs no new function or struct. */
#ifndef RIFFLE_SETTINGS_H
#define RIFFLE_SETTINGS_H

#include <riffle/score.h>
#include <riffle/study.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum riffle_setting_type {
    RIFFLE_SETTING_FLAG,
    RIFFLE_SETTING_WHOLE,
    RIFFLE_SETTING_NUMBER,
    RIFFLE_SETTING_CHOICE,
    RIFFLE_SETTING_TEXT,
    RIFFLE_SETTING_LIST,   /* of texts */
    RIFFLE_SETTING_PART,   /* as in 3/10 */
    RIFFLE_SETTING_INTEGER /* a whole number that may be negative; read it as a number */
} riffle_setting_type;

/* The library owns these. Later versions add fields at the end. */
typedef struct riffle_setting {
    const char *name, *help;
    riffle_setting_type type;
    const char *argument;   /* what help calls its value; NULL for a flag */
    const char *usual;      /* its default as it would be typed, or NULL; a choice's is the first */
    uint64_t least, most;   /* of a whole number */
    double lowest, highest; /* of any other */
    const char *const *choices; /* a text or a list may have others too */
    int choice_count;

    /* The rest say how a run is made. A few, such as "output", are for the caller to act on. */
    bool decides_outcomes;

    bool is_operand; /* the command also takes it without its name */
    bool is_joined;  /* a text that is given again goes on, after a comma */
    bool is_rule;    /* a named game may set it, so a command line may give a flag "=false" */
} riffle_setting;

/* The commands that make a study or a result, such as "casino sim", from 0; NULL past the last. */
const char *riffle_study_name(size_t index);

/* Which function below makes a study's answer. */
typedef enum riffle_use {
    RIFFLE_NO_STUDY,
    RIFFLE_RUN,
    RIFFLE_SOLVE,
    RIFFLE_PRICE,
    RIFFLE_REPLAY
} riffle_use;

riffle_use riffle_study_use(const char *command);

/* The settings that a command takes, from 0; NULL past the last. A NULL command lists them all. */
const riffle_setting *riffle_setting_at(const char *command, size_t index);

/* A command, and a value for each of its settings. */
typedef struct riffle_settings riffle_settings;

/* Every setting starts at its default. */
riffle_settings *riffle_settings_new(const char *command, riffle_error *error);

/* Accepts NULL. */
void riffle_settings_free(riffle_settings *settings);

/* The value is written as on the command line, and the name may have '_' for '-'. A flag takes
 * "true" or "false", or NULL for true. A list grows by one item, and so do Gongzhu's cards; any
 * other value is replaced. */
bool riffle_set(riffle_settings *settings, const char *name, const char *value,
                riffle_error *error);

/* For the work that some studies do before their first pack, such as deriving indices. If that is
 * stopped, making the study fails with RIFFLE_STOPPED. */
void riffle_set_stop(riffle_settings *settings, riffle_stop stop);

/* Where a person who takes a seat is spoken to. `read_line` puts a line in `room` bytes with a NUL,
 * and returns false if the person has gone. The game is then saved, and fails with RIFFLE_STOPPED.
 */
typedef struct riffle_console {
    riffle_writer output;
    bool (*read_line)(void *context, char *line, size_t room);
    void *context;
} riffle_console;

void riffle_set_console(riffle_settings *settings, riffle_console console);

bool riffle_is_set(const riffle_settings *settings, const char *name);

/* These give the value or the default, and 0 or NULL if there is neither. As a whole number, a flag
 * is 0 or 1, a choice is its index among the choices, and a list is its length. A text has one
 * item, number 0, which lasts until it is set again. */
uint64_t riffle_get_whole(const riffle_settings *settings, const char *name);
double riffle_get_number(const riffle_settings *settings, const char *name);
const char *riffle_get_text(const riffle_settings *settings, const char *name, size_t item);

/* The texts that "vary" gives a setting in turn, from 0; NULL past the last. */
const char *riffle_get_varied_text(const riffle_settings *settings, const char *name, size_t item);

/* For a caller that acts on "output", "save", "chart" and "save-indices". Fails if one of those or
 * the checkpoint would replace another, or a file that the settings name or that is among the
 * `inputs`. JSON may replace a checkpoint or an input, since it can be read back. */
bool riffle_check_outputs(const riffle_settings *settings, const char *const inputs[], size_t count,
                          bool writes_json, riffle_error *error);

/* Either file need not exist yet, and either path may be NULL. */
bool riffle_is_same_file(const char *a, const char *b);

/* For a command that plays packs. It reads any files that the settings name, and keeps a copy of
 * the settings. */
riffle_study *riffle_study_new(const riffle_settings *settings, riffle_error *error);

/* The same for one run, of whose options it reads `watch`, `context`, `stop`, `keep_partial` and
 * `cluster`. The settings' checkpoint is checked first, and is locked until the study is freed. A
 * long set-up, which is a sweep's points or a review's search, is watched and is saved there as it
 * goes, and goes on from there. If a review with `keep_partial` and no checkpoint is stopped, the
 * study is of the deals that it has finished, and its result is partial. */
riffle_study *riffle_study_for_run(const riffle_settings *settings,
                                   const riffle_run_options *options, riffle_error *error);

/* Fills in a run's options from "packs", "seed", "threads" and the like, and leaves the others as
 * they are. Without a seed it draws one. The study gives the usual number of packs; if it is NULL,
 * that is 1. The options last as long as the settings. */
bool riffle_run_options_of(const riffle_settings *settings, const riffle_study *study,
                           riffle_run_options *options, riffle_error *error);

/* For "casino sim" and each game's "play": writes how the options' packs are played, one by one. */
bool riffle_replay(const riffle_study *study, const riffle_run_options *options,
                   riffle_writer output, riffle_error *error);

/* For each game's "deal": writes the options' packs. */
bool riffle_deal(const riffle_settings *settings, const riffle_run_options *options,
                 riffle_writer output, riffle_error *error);

/* For "blackjack score" and "gongzhu score". */
riffle_scorer *riffle_scorer_new(const riffle_settings *settings, riffle_writer output,
                                 riffle_error *error);

/* For "blackjack solve" and "casino solve". */
riffle_result *riffle_solve(const riffle_settings *settings, riffle_error *error);

/* For "casino bets": prices a ramp from a simulation's result, or at each of its points. */
riffle_result *riffle_price(const riffle_settings *settings, const riffle_result *simulated,
                            riffle_error *error);

#ifdef __cplusplus
}
#endif
#endif
