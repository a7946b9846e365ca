/* The one table of settings. */
#pragma once

#include <jansson.h>
#include <riffle/settings.h>

/* What a game adds to the reading and comparing of stored settings. The hooks are given those of
 * every command, whole, and leave alone any that are not their own. Any hook may be NULL. */
struct stored_hooks {
    /* An older file's, as they are written today. The caller frees them; NULL without memory. */
    json_t *(*upgrade)(json_t *stored);

    /* A hash of what `upgrade` leaves out, or 0 if that is nothing. It must never be stored. */
    uint64_t (*hash_left_out)(json_t *stored);

    /* Removes from an identity what may differ between two runs of one study. */
    void (*trim)(json_t *identity);

    /* Removes from two identities what `agree` compares in its own way. */
    void (*set_aside)(json_t *identity, json_t *other);

    /* For settings whose identities are otherwise the same. `theirs` says whose `wanted` are. */
    bool (*agree)(const json_t *stored, const json_t *wanted, const char *theirs,
                  riffle_error *error);

    /* Whether a set-up may go on from the work of one that has the same identity so far. */
    bool (*may_resume)(const json_t *saved, const json_t *ours, riffle_error *error);
};

/* A list of commands is their names, each with a comma after it. */
struct setting {
    riffle_setting shown;
    const char *commands;   /* those that take it */
    const char *kept_by;    /* others whose results store it */
    const char *key;        /* its name in a result, if that is not its own with '_' for '-' */
    const char *needs;      /* a setting without which it is refused, and not stored */
    const char *alias_of;   /* a flag "no-X" has the opposite of its value */
    const char *if_absent;  /* what a result that lacks it has, if that is not the default */
    const char *opposite;   /* a name that people give to this flag being off */
    const char *if_changed; /* what a message adds when two results differ in it */
    size_t rule;            /* one more than its offset in its game's struct of rules, or 0 */
    const struct stored_hooks *hooks;

    /* Its value is the lines of a file, or a list of such files, which a page offers to its reader
     * under the value of the setting `named_by`. */
    struct {
        const char *named_by, *header;
    } file;

    /* A result stores what decides outcomes, unless its absence says the same. So a new
     * setting or default changes no old result. Those of version 0.1 are stored even so. */
    bool is_always_stored;
    bool is_derived;      /* a study works it out, as any JSON */
    bool is_label;        /* it is stored, but is no part of a study's identity */
    bool is_card_set;     /* it is typed as one text, and stored as a list */
    bool may_be_none;     /* "none" leaves it out, as --vary may need; so does an empty text */
    bool has_commas;      /* nearly every value does, so --vary must not part values at them */
    bool has_named_parts; /* a value such as A=1,B=2 is one value, commas and all */
    bool is_input;        /* it may name a file that the command reads */
    bool is_table;        /* it names a file to which the result's main table is saved */
    bool is_listed;       /* a page lists it, though it is derived */
    bool has_pairs;       /* its charts have rows for pairs */
    bool knows_players;   /* its commands seat outside players, beside those among its choices */
};

/* It ends with a row that has no name. */
extern const struct setting RF_SETTINGS[];

#define FOR_EACH_SETTING(row)                                                                      \
    for (const struct setting *(row) = RF_SETTINGS; (row)->shown.name; (row)++)

#define FOR_EACH_HOOK(row, hook)                                                                   \
    FOR_EACH_SETTING (row)                                                                         \
        if ((row)->hooks && (row)->hooks->hook)

bool rf_takes(const char *command, const struct setting *row);

/* Whether it takes the setting, or its results store it. */
bool rf_keeps(const char *command, const struct setting *row);

/* NULL if the command keeps no such setting. A NULL command stands for any. */
const struct setting *rf_setting_named(const char *command, const char *name);
const struct setting *rf_setting_stored_as(const char *command, const char *key);

struct setting_name {
    char text[40];
};

/* A flag "no-X" is stored as X, with the opposite value. */
struct setting_name rf_key_of(const struct setting *row);
bool rf_is_negated(const struct setting *row);

/* "GAME VERB", or for an empty game the verb alone. */
struct setting_name rf_command_name(const char *game, const char *verb);
