/* The one table of settings. */
#pragma once

#include <riffle/settings.h>

/* A list of commands is their names, each with a comma after it. */
struct setting {
    riffle_setting shown;
    const char *commands;  /* those that take it */
    const char *kept_by;   /* others whose results store it */
    const char *key;       /* its name in a result, if that is not its own with '_' for '-' */
    const char *needs;     /* a setting without which it is refused, and not stored */
    const char *alias_of;  /* a flag "no-X" has the opposite of its value */
    const char *if_absent; /* what a result that lacks it has, if that is not the default */
    const char *header;    /* of a file that holds its value */
    size_t rule;           /* one more than its offset in struct casino_rules, or 0 */

    /* A result stores what decides outcomes, unless its absence says the same. So a new
     * setting or default changes no old result. Those of version 0.1 are stored even so. */
    bool is_always_stored;
    bool is_derived;  /* a study works it out, as any JSON */
    bool is_label;    /* it is stored, but is no part of a study's identity */
    bool is_card_set; /* it is typed as one text, and stored as a list */
    bool may_be_none; /* "none" leaves it out, as --vary may need; so does an empty text */
    bool has_commas;  /* nearly every value does, so --vary must not part values at them */
};

/* It ends with a row that has no name. */
extern const struct setting RF_SETTINGS[];

#define FOR_EACH_SETTING(row)                                                                      \
    for (const struct setting *(row) = RF_SETTINGS; (row)->shown.name; (row)++)

bool rf_takes(const char *command, const struct setting *row);

/* Whether it takes the setting, or its results store it. */
bool rf_keeps(const char *command, const struct setting *row);

/* NULL if the command keeps no such setting. */
const struct setting *rf_setting_named(const char *command, const char *name);
const struct setting *rf_setting_stored_as(const char *command, const char *key);

struct setting_name {
    char text[40];
};

/* A flag "no-X" is stored as X, with the opposite value. */
struct setting_name rf_key_of(const struct setting *row);
bool rf_is_negated(const struct setting *row);

/* "casino sim" */
struct setting_name rf_command_name(const char *game, const char *verb);
