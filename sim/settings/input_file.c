/* Reading a small file that a user named. */
#include "settings/input_file.h"

#include "text/characters.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NULL if memory runs out. */
static char *read_stream(FILE *file, size_t most, size_t *size)
{
    char *text = NULL;
    *size = 0;
    for (size_t room = 0; *size == room && room < most;) {
        room = 2 * room + BUFSIZ < most ? 2 * room + BUFSIZ : most;
        char *grown = reallocarray(text, room, 1);
        if (!grown) {
            free(text);
            return NULL;
        }
        text = grown;
        *size += fread(text + *size, 1, room - *size, file);
    }
    return text;
}

static char *read_opened(FILE *file, const char *path, size_t limit, size_t *size,
                         riffle_error *error)
{
    char *text = file ? read_stream(file, limit + 1, size) : NULL;
    if (!text || ferror(file)) {
        rf_fail(error, file && !text ? RIFFLE_NO_MEMORY : RIFFLE_IO_FAILED,
                "cannot read %.512s: %s", path, strerror(errno));
        free(text);
        text = NULL;
    }
    if (file && file != stdin)
        fclose(file);
    return text;
}

char *rf_read_file(const char *path, size_t limit, size_t *size, riffle_error *error)
{
    return read_opened(fopen(path, "re"), path, limit, size, error);
}

char *rf_read_input(const char *path, size_t limit, size_t *size, riffle_error *error)
{
    return read_opened(strcmp(path, "-") ? fopen(path, "re") : stdin, path, limit, size, error);
}

char *rf_read_named(const riffle_settings *settings, const char *path, size_t limit, size_t *size,
                    riffle_error *error)
{
    const riffle_source *source = rf_source_named(settings, path);
    const json_t *cached = json_object_get(settings->files, path);
    const char *kept = source ? source->text : json_string_value(cached);
    *size = source && kept ? strlen(kept) : json_string_length(cached);
    char *text = kept ? rf_allocate(*size + 1, error) : rf_read_file(path, limit, size, error);
    if (text && kept)
        memcpy(text, kept, *size);
    else if (text && settings->files)
        json_object_set_new_nocheck(settings->files, path, json_stringn_nocheck(text, *size));
    return text;
}

bool rf_may_name_file(const riffle_settings *settings, const char *name)
{
    return strpbrk(name, "./") || access(name, F_OK) == 0 || rf_source_named(settings, name);
}

bool rf_blame_file(const char *path, riffle_error *error)
{
    if (!error)
        return false;
    riffle_error was = *error;
    char position[48] = "";
    if (was.line)
        snprintf(position, sizeof position, ":%" PRIu64 ":%" PRIu64, was.line, was.column);
    snprintf(error->message, sizeof error->message, "%.400s%s: %.560s", path, position,
             was.message);
    return false;
}

void rf_safe_name(const char *text, char name[NAME_SIZE])
{
    /* The end of a path says the most. */
    size_t size = strlen(text);
    text += size < NAME_SIZE ? 0 : size - (NAME_SIZE - 1);
    snprintf(name, NAME_SIZE, "%s", text);

    struct line line = {.text = {name, name + strlen(name)}};
    bool is_safe = rf_check_characters(&line, false, NULL);
    for (char *at = name; *at; at++)
        if (*at == '\t' || (!is_safe && (*at < ' ' || *at > '~')))
            *at = '?';
}
