/* Jansson, made to write and read the same text in every version and locale. */
#include "settings/json.h"

#include "core/fnv.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>

static void drop_if(int failed, json_t **whole)
{
    if (failed) {
        json_decref(*whole);
        *whole = NULL;
    }
}

json_t *rf_made(json_t *value, riffle_error *error)
{
    if (!value)
        rf_out_of_memory(error);
    return value;
}

void rf_append(json_t **array, json_t *value)
{
    drop_if(json_array_append_new(*array, value), array);
}

void rf_set(json_t **object, const char *name, json_t *value)
{
    drop_if(json_object_set_new(*object, name, value), object);
}

bool rf_unpack(json_t *json, riffle_error *error, const char *format, ...)
{
    json_error_t why;
    va_list arguments;
    va_start(arguments, format);
    int failed = json_vunpack_ex(json, &why, 0, format, arguments);
    va_end(arguments);
    return !failed ||
           rf_fail(error, RIFFLE_BAD_INPUT, "it is damaged, or no result of a run: %s", why.text);
}

/* Jansson 2.14 learns the decimal point from localeconv(), whose answer all threads share, and
 * aborts if a thread with another locale has changed it. So it runs in the process's locale. */
bool rf_dump_json(const json_t *json, size_t flags, int digits, json_dump_callback_t put,
                  void *context)
{
    locale_t threads = uselocale(LC_GLOBAL_LOCALE);
    int failed = json_dump_callback(json, put, context,
                                    flags | JSON_ENCODE_ANY | (size_t)JSON_REAL_PRECISION(digits));
    uselocale(threads);
    return !failed;
}

static json_t *parse(const char *text, size_t size, size_t flags, json_error_t *why)
{
    locale_t threads = uselocale(LC_GLOBAL_LOCALE);
    rf_watch_memory();
    json_t *json = json_loadb(text, size, flags | JSON_REJECT_DUPLICATES, why);
    uselocale(threads);
    return json;
}

json_t *rf_parse_json(const char *text, size_t size, json_error_t *why)
{
    return parse(text, size, 0, why);
}

json_t *rf_parse_first_json(const char *text, size_t size, json_error_t *why)
{
    return parse(text, size, JSON_DISABLE_EOF_CHECK, why);
}

bool rf_lacked_memory(const json_error_t *why)
{
    return errno == ENOMEM || !*why->text;
}

void rf_watch_memory(void)
{
    errno = 0;
}

bool rf_blame_memory(riffle_error *error)
{
    return errno == ENOMEM && rf_out_of_memory(error);
}

static int hash_bytes(const char *bytes, size_t size, void *context)
{
    uint64_t *hash = context;
    *hash = fnv_add(FNV_64, *hash, bytes, size);
    return 0;
}

uint64_t rf_hash_json(const json_t *json, int digits)
{
    uint64_t hash = FNV_64.basis;
    return rf_dump_json(json, JSON_COMPACT | JSON_SORT_KEYS, digits, hash_bytes, &hash) ? hash : 0;
}

static int add_to_excerpt(const char *bytes, size_t size, void *context)
{
    struct excerpt *excerpt = context;
    size_t used = strlen(excerpt->text);
    snprintf(excerpt->text + used, sizeof excerpt->text - used, "%.*s", (int)size, bytes);
    return 0;
}

struct excerpt rf_excerpt_of(const json_t *value)
{
    struct excerpt excerpt = {""};
    if (!rf_dump_json(value, JSON_COMPACT, SHOWN_DIGITS, add_to_excerpt, &excerpt))
        return (struct excerpt){"not set"};
    return excerpt;
}

static int put_in_stream(const char *bytes, size_t size, void *stream)
{
    return fwrite(bytes, 1, size, stream) == size ? 0 : -1;
}

char *rf_json_line(const json_t *json)
{
    char *text = NULL;
    size_t size;
    FILE *stream = json ? open_memstream(&text, &size) : NULL;
    const bool is_dumped =
        stream && rf_dump_json(json, JSON_COMPACT, SHOWN_DIGITS, put_in_stream, stream);
    if (stream && fclose(stream) == 0 && is_dumped)
        return text;
    free(text);
    return NULL;
}
