/* A command's settings, on their way from a caller or a file into a study. */
#pragma once

#include "settings/json.h"
#include "settings/table.h"

#include <riffle/source.h>

struct riffle_settings {
    struct setting_name command;
    json_t *given, *usual; /* by name; the first is NULL if memory ran out */
    bool is_stored;        /* they come from a result, so they must open no file */
    void *agents;          /* the caller's own players, as an array of the game's struct; or NULL */
    size_t agents_size;    /* in bytes */
    riffle_source *sources;
    size_t source_count;
    riffle_stop stop;
    riffle_console console; /* or zero */
    json_t *files;          /* those that a sweep has read, by path; or NULL */
    bool is_lean;           /* the run is too large for a tally that has more than was asked for */

    struct keeper *keeper; /* of a run's set-up; or NULL */

    /* The checkpoint that the run goes on from; or zero. Nothing in it has been checked. */
    struct {
        json_t *settings;
        uint64_t packs;
    } resumed;
};

riffle_settings *rf_copy_settings(const riffle_settings *settings, riffle_error *error);

/* For another command: those of the settings that it keeps, but for a sweep's. */
riffle_settings *rf_settings_for(const char *command, const riffle_settings *settings,
                                 riffle_error *error);

/* Copies that many bytes to the end of `agents`. */
bool rf_add_agents(riffle_settings *settings, const void *agents, size_t size, riffle_error *error);

/* Gives the settings the other's sources too. */
bool rf_share_sources(riffle_settings *settings, const riffle_settings *other, riffle_error *error);

/* Or NULL. */
const riffle_source *rf_source_named(const riffle_settings *settings, const char *name);

/* Frees the settings unless `is_fine`. */
riffle_settings *rf_settings_if(bool is_fine, riffle_settings *settings);

/* Checks the value, and sets it. */
bool rf_set_value(riffle_settings *settings, const struct setting *row, json_t *value,
                  riffle_error *error);

/* Fails if a setting is given without the one that it needs. */
bool rf_check_needs(const riffle_settings *settings, riffle_error *error);

/* The value or the default, or NULL. */
json_t *rf_value(const riffle_settings *settings, const char *name);

/* A study replaces what was typed with what it stands for, which is what a result stores. This
 * takes over the value. */
void rf_resolve(riffle_settings *settings, const char *name, json_t *value);

/* Puts the setting back to its default. */
void rf_reset(riffle_settings *settings, const char *name);

/* Leaves the setting with no value, not even a default. */
void rf_unset(riffle_settings *settings, const char *name);

/* A field of one of the options structs. Zero is not given, unless `is_given` says so. */
struct option_field {
    const char *name;
    int64_t whole; /* also a flag, or the length of a list */
    double number;
    const char *text;
    const char *const *list;
    bool is_given;
};

/* The fields end with one that has no name. */
riffle_settings *rf_settings_of_fields(const char *command, const struct option_field fields[],
                                       riffle_error *error);

enum { NOTE_SIZE = 1024 };

/* Adds a remark on how settings were read, unless it is there already. */
void rf_add_note(char note[NOTE_SIZE], const char *remark);
