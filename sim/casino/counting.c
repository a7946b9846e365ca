/* A count and its indices: from options, to and from settings, and in words. */
#include "casino/counting.h"

#include "casino/solver.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static const char *const ROUNDINGS[] = {"floor", "truncate", "round"};
static const char *const ESTIMATES[] = {"exact", "half", "whole"};
enum { HALF_DECK = RIFFLE_PACK_SIZE / 2 };

static bool take_system(const riffle_casino_options *options, int decks, struct counting *counting,
                        riffle_error *error)
{
    struct count_system *system = &counting->system;
    int rounding =
        rf_choose("the true count", options->true_count ? options->true_count : *ROUNDINGS,
                  ROUNDINGS, COUNT_OF(ROUNDINGS), error);
    int halves =
        rf_choose("the deck estimate", options->deck_estimate ? options->deck_estimate : *ESTIMATES,
                  ESTIMATES, COUNT_OF(ESTIMATES), error);
    if (rounding < 0 || halves < 0 || !rf_parse_tags(options->count, system->tag, error))
        return false;
    system->rounding = (enum rounding)rounding;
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

bool rf_take_counting(const riffle_casino_options *options, const struct casino_rules *rules,
                      struct counting *counting, char note[NOTE_SIZE], riffle_error *error)
{
    if (!options->count)
        return !(options->true_count || options->deck_estimate || options->index_count > 0 ||
                 options->bets) ||
               rf_fail(error, RIFFLE_BAD_SETTING,
                       "indices, bets and a true count all need a count, such as --count hi-lo");
    if (options->index_count > MAX_INDEX_SOURCES)
        return rf_fail(error, RIFFLE_BAD_SETTING, "indices come from at most %d sets or files",
                       MAX_INDEX_SOURCES);
    if (!take_system(options, rules->decks, counting, error))
        return false;
    for (; counting->sources < options->index_count; counting->sources++) {
        rf_safe_name(options->indices[counting->sources], counting->source[counting->sources]);
        if (!take_source(options->indices[counting->sources], rules, counting, note, error))
            return false;
    }
    if (!rules->surrender && has_surrenders(&counting->indices))
        rf_add_note(note, "the rules have no surrender, so the indices for it are not used");
    return true;
}

bool rf_find_effects(const struct casino_rules *rules, const struct chart *chart,
                     struct counting *counting, riffle_error *error)
{
    if (counting->is_on && !rf_effects_of_removal(rules, chart, counting->effect, error))
        return false;
    for (int value = ACE; value <= TEN; value++)
        counting->effect[value] = rf_as_saved(counting->effect[value]);
    return true;
}

json_t *rf_with_counting(json_t *settings, const struct counting *counting)
{
    const struct count_system *system = &counting->system;
    if (!counting->is_on)
        return settings;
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
    rf_set(&settings, "count", json_string(rf_count_name(system->tag).text));
    rf_set(&settings, "true_count", json_string(ROUNDINGS[system->rounding]));
    rf_set(&settings, "deck_estimate", json_string(ESTIMATES[system->card_step / HALF_DECK]));
    rf_set(&settings, "indices", sources);
    rf_set(&settings, "index_plays", plays);
    rf_set(&settings, "effects_of_removal", effects);
    return settings;
}

bool rf_counting_from_json(json_t *settings, const struct casino_rules *rules,
                           struct counting *counting, riffle_error *error)
{
    riffle_casino_options options = {0};
    json_t *sources, *plays, *effects;
    if (!json_object_get(settings, "count"))
        return true;
    if (!rf_unpack(settings, error, "{ss ss ss so so so}", "count", &options.count, "true_count",
                   &options.true_count, "deck_estimate", &options.deck_estimate, "indices",
                   &sources, "index_plays", &plays, "effects_of_removal", &effects) ||
        !take_system(&options, rules->decks, counting, error))
        return false;
    /* Whatever is passed over here makes the settings differ from the study's, which is refused. */
    for (int value = ACE; value <= TEN; value++)
        counting->effect[value] = rf_as_saved(
            fmin(fmax(json_real_value(json_array_get(effects, (size_t)value - ACE)), -9), 9));
    for (const char *name;
         counting->sources < MAX_INDEX_SOURCES &&
         (name = json_string_value(json_array_get(sources, (size_t)counting->sources)));)
        rf_safe_name(name, counting->source[counting->sources++]);
    const char *line;
    for (size_t i = 0; i < DECISIONS && (line = json_string_value(json_array_get(plays, i))); i++)
        rf_read_indices(line, strlen(line), &counting->indices, NULL);
    return true;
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
