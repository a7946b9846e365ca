/* What a study found: tables of counts and estimates. docs/results.md lists their names. */
#ifndef RIFFLE_RESULT_H
#define RIFFLE_RESULT_H

#include <riffle/base.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct riffle_result riffle_result;

/* With too few packs for an error bar, all but the mean are NaN. */
typedef struct riffle_estimate {
    double mean, se, low, high;
} riffle_estimate;

/* These find a value by its names in JSON: seats[0].win_rate is ("seats", 0, "win_rate"), and a
 * name at the top has a NULL table. They return false if there is no such value of that kind. */
bool riffle_result_estimate(const riffle_result *result, const char *table, size_t row,
                            const char *name, riffle_estimate *estimate);
bool riffle_result_count(const riffle_result *result, const char *table, size_t row,
                         const char *name, int64_t *count);
bool riffle_result_number(const riffle_result *result, const char *table, size_t row,
                          const char *name, double *number);

/* The same for words, such as a strategy's name. They last as long as the result; NULL if there are
 * none. */
const char *riffle_result_text(const riffle_result *result, const char *table, size_t row,
                               const char *name);

typedef enum riffle_field_kind {
    RIFFLE_FIELD_COUNT,
    RIFFLE_FIELD_NUMBER,
    RIFFLE_FIELD_ESTIMATE,
    RIFFLE_FIELD_TEXT
} riffle_field_kind;

/* These list the tables, and the fields that every row of one has, from 0. They return false past
 * the last. The kind says which function above reads a field, and the keys name a row. */
bool riffle_result_table(const riffle_result *result, size_t index, const char **name,
                         size_t *rows);
bool riffle_result_field(const riffle_result *result, const char *table, size_t index,
                         const char **name, riffle_field_kind *kind, bool *is_key);

/* The whole result at one point of a sweep, or of results side by side, from 0; NULL past the last.
 * It lasts as long as the result, whose table "points" has a row for each. */
const riffle_result *riffle_result_point(const riffle_result *result, size_t index);

/* What a user should be told besides the result, such as a precision not reached; or NULL. */
const char *riffle_result_note(const riffle_result *result);

/* A better way to ask what the user seems to mean, where the result itself is sound; or NULL.
 * No study has any at present. */
const char *riffle_result_advice(const riffle_result *result);

/* How many packs were played: fewer than were asked for if the run was stopped. */
uint64_t riffle_result_packs(const riffle_result *result);

/* Whether its run was stopped, or failed, before its last pack. */
bool riffle_result_is_partial(const riffle_result *result);

typedef enum riffle_format {
    RIFFLE_TEXT,
    RIFFLE_JSON,
    RIFFLE_CSV,
    RIFFLE_HTML, /* a page that needs nothing else */
    RIFFLE_SVG,  /* that page's first plot */
    RIFFLE_COLOUR_TEXT
} riffle_format;

/* Reads "text", "json", "csv", "html" or "svg". */
bool riffle_format_named(const char *name, riffle_format *format, riffle_error *error);

bool riffle_result_write(const riffle_result *result, riffle_format format, riffle_writer output,
                         riffle_error *error);

/* The same as one string, which free() releases. */
char *riffle_result_string(const riffle_result *result, riffle_format format, riffle_error *error);

/* Reads a result from its JSON. */
riffle_result *riffle_result_read(const char *json, size_t size, riffle_error *error);

/* One HTML page, with a part for each result in turn. Those of one command that differ in a few
 * settings are first set side by side. */
bool riffle_report(const riffle_result *const *results, size_t count, riffle_writer output,
                   riffle_error *error);

/* Replaces the file only once the new one is whole and synced. */
bool riffle_result_save(const riffle_result *result, riffle_format format, const char *path,
                        riffle_error *error);

typedef struct riffle_merge_options {
    size_t size;
    const char *const *paths; /* results in JSON, of one study and seed */
    size_t path_count;
    bool allow_gaps;
    double confidence; /* by default the highest of the files' */
} riffle_merge_options;

/* The result that one run over all their packs would give. With one path, it reads that result,
 * which may also be a solver's. */
riffle_result *riffle_merge(const riffle_merge_options *options, riffle_error *error);

/* The same, but results whose settings differ become the points of one result. */
riffle_result *riffle_gather(const riffle_merge_options *options, riffle_error *error);

/* Writes the chart of a solver's result, as CSV that a study can read. */
bool riffle_result_write_chart(const riffle_result *result, riffle_writer output,
                               riffle_error *error);

/* Accepts NULL. */
void riffle_result_free(riffle_result *result);

#ifdef __cplusplus
}
#endif
#endif
