/* A count and its indices: from settings, and in words. */
#include "casino/counting.h"

#include "casino/solver.h"
#include "settings/numbers.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

enum { HALF_DECK = RIFFLE_PACK_SIZE / 2 };

static bool take_system(const riffle_settings *settings, int decks, struct counting *counting,
                        riffle_error *error)
{
    struct count_system *system = &counting->system;
    const int halves = (int)riffle_get_whole(settings, "deck-estimate");
    if (!rf_parse_tags(riffle_get_text(settings, "count", 0), system->tag, error))
        return false;
    system->rounding = (enum rounding)riffle_get_whole(settings, "true-count");
    system->card_step = halves ? halves * HALF_DECK : 1;
    rf_prepare_count(system, decks);
    counting->is_on = true;
    return !(system->pivot && halves) ||
           rf_fail(
               error, RIFFLE_BAD_SETTING,
               "an unbalanced count is used as it runs, so it needs no estimate of the decks left");
}

static bool take_index_file(const char *path, struct counting *counting, riffle_error *error)
{
    if (!strpbrk(path, "./") && access(path, F_OK) != 0)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "'%.64s' is no set of indices: write illustrious-18, fab-4, both or the path of a file",
            path);
    size_t size;
    char *text = rf_read_file(path, MAX_INDICES_BYTES, &size, error);
    bool is_read = text && (rf_read_indices(text, size, &counting->indices, error) ||
                            rf_blame_file(path, error));
    free(text);
    return is_read;
}

static bool take_source(const char *source, const struct casino_rules *rules,
                        struct counting *counting, char note[NOTE_SIZE], riffle_error *error)
{
    const char *name = strcasecmp(source, "both") == 0 ? "illustrious-18,fab-4" : source;
    if (!rf_published_indices(name, strcspn(name, ",+")))
        return take_index_file(source, counting, error);
    if (strcmp(rf_count_name(counting->system.tag).text, "hi-lo") != 0)
        return rf_fail(
            error, RIFFLE_BAD_SETTING,
            "the published indices are for hi-lo; casino indices derives them for another count");
    if (rules->hits_soft_17 || rules->decks < 4 || !rules->peeks)
        rf_add_note(note, "the published indices are for a shoe whose dealer peeks and stands on "
                          "soft 17; casino indices derives them for these rules");
    for (size_t size; *name; name += size + (name[size] != '\0')) {
        size = strcspn(name, ",+");
        const char *text = rf_published_indices(name, size);
        if (!text)
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "'%.64s' is no set of indices: write illustrious-18 or fab-4, and give "
                           "a file by itself",
                           name);
        if (!rf_read_indices(text, strlen(text), &counting->indices, error))
            return rf_blame_file(source, error);
    }
    return true;
}

static bool has_surrenders(const struct indices *indices)
{
    for (int decision = 0; decision < DECISIONS; decision++)
        if (indices->at[decision].is_set && decision_numbered(decision).question == ASK_SURRENDER)
            return true;
    return false;
}

bool rf_take_counting(const riffle_settings *settings, const struct casino_rules *rules,
                      struct counting *counting, char note[NOTE_SIZE], riffle_error *error)
{
    if (!riffle_is_set(settings, "count"))
        return true;
    if (riffle_get_whole(settings, "indices") > MAX_INDEX_SOURCES)
        return rf_fail(error, RIFFLE_BAD_SETTING, "indices come from at most %d sets or files",
                       MAX_INDEX_SOURCES);
    if (!take_system(settings, rules->decks, counting, error))
        return false;
    const char *text;
    while ((text = riffle_get_text(settings, "indices", (size_t)counting->sources))) {
        rf_safe_name(text, counting->source[counting->sources++]);
        if (!settings->is_stored && !take_source(text, rules, counting, note, error))
            return false;
    }
    /* Whatever is passed over here makes the settings differ from the study's, which is refused. */
    for (size_t i = 0; i < DECISIONS && (text = riffle_get_text(settings, "index-plays", i)); i++)
        rf_read_indices(text, strlen(text), &counting->indices, NULL);
    if (!rules->surrender && has_surrenders(&counting->indices))
        rf_add_note(note, "the rules have no surrender, so the indices for it are not used");
    return true;
}

bool rf_find_effects(const riffle_settings *settings, const struct casino_rules *rules,
                     const struct chart *chart, struct counting *counting, riffle_error *error)
{
    const json_t *stored = rf_value(settings, "effects-of-removal");
    if (counting->is_on && !stored && !rf_effects_of_removal(rules, chart, counting->effect, error))
        return false;
    for (int value = ACE; value <= TEN; value++)
        counting->effect[value] = rf_as_saved(
            stored ? fmin(fmax(json_real_value(json_array_get(stored, (size_t)value - ACE)), -9), 9)
                   : counting->effect[value]);
    return true;
}

void rf_resolve_counting(riffle_settings *settings, const struct counting *counting)
{
    if (!counting->is_on)
        return;
    json_t *effects = json_array(), *sources = json_array(), *plays = json_array();
    for (int value = ACE; value <= TEN; value++)
        rf_append(&effects, json_real(counting->effect[value]));
    for (int i = 0; i < counting->sources; i++)
        rf_append(&sources, json_string(counting->source[i]));
    for (int decision = 0; decision < DECISIONS; decision++)
        if (counting->indices.at[decision].is_set)
            rf_append(&plays, json_string(rf_index_line(decision_numbered(decision),
                                                        counting->indices.at[decision])
                                              .text));
    rf_resolve(settings, "count", json_string(rf_count_name(counting->system.tag).text));
    rf_resolve(settings, "indices", sources);
    rf_resolve(settings, "index-plays", plays);
    rf_resolve(settings, "effects-of-removal", effects);
}

void rf_title_counting(const struct counting *counting, struct report *report)
{
    static const char *const MADE_WHOLE[] = {"floored", "truncated", "rounded"};
    static const char *const LEFT[] = {"exact", "to a half", "to a whole"};
    const struct count_system *system = &counting->system;
    if (!counting->is_on)
        return;
    rf_add_to_title(report, " Count: %s, ", rf_count_name(system->tag).text);
    if (system->pivot)
        rf_add_to_title(report, "running from %+g", system->start / 2.0);
    else
        rf_add_to_title(report, "%s, with decks left %s", MADE_WHOLE[system->rounding],
                        LEFT[system->card_step / HALF_DECK]);
    for (int i = 0; i < counting->sources; i++)
        rf_add_to_title(report, "%s%s", i ? ", " : "; indices: ", counting->source[i]);
    rf_add_to_title(report, ".");
}

void rf_report_system(const struct counting *counting, struct report *report)
{
    static const struct table_form SYSTEM = {.name = "counting"}, TAGS = {"tags", .key_cells = 1};
    rf_add_row(report, &SYSTEM);
    rf_add_number(report, METRIC("betting_correlation", "betting correlation", FINER),
                  rf_betting_correlation(counting->system.tag, counting->effect));
    for (int value = ACE; value <= TEN; value++) {
        rf_add_row(report, &TAGS);
        rf_add_text(report, METRIC("card", "card"), UP_CARD_NAMES[value]);
        rf_add_number(report, METRIC("tag", "tag", COARSE), counting->system.tag[value] / 2.0);
        rf_add_number(report, METRIC("effect", "effect of removal, a deck", PERCENT | FINER),
                      counting->effect[value]);
    }
}
