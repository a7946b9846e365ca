/* Choosing how a result is written, and where. */
#include "format/writers.h"
#include "settings/c_locale.h"

#include <riffle/file.h>
#include <stdio.h>
#include <stdlib.h>

static const char *const FORMAT_NAMES[] = {[RIFFLE_TEXT] = "text",
                                           [RIFFLE_JSON] = "json",
                                           [RIFFLE_CSV] = "csv",
                                           [RIFFLE_HTML] = "html",
                                           [RIFFLE_SVG] = "svg"};
static write_result_fn *const FORMAT_WRITERS[] = {
    [RIFFLE_TEXT] = rf_write_text, [RIFFLE_JSON] = rf_write_json,
    [RIFFLE_CSV] = rf_write_csv,   [RIFFLE_HTML] = rf_write_html,
    [RIFFLE_SVG] = rf_write_svg,   [RIFFLE_COLOUR_TEXT] = rf_write_colour_text};

bool riffle_format_named(const char *name, riffle_format *format, riffle_error *error)
{
    int chosen = rf_choose("the format", name, FORMAT_NAMES, COUNT_OF(FORMAT_NAMES), error);
    if (chosen >= 0)
        *format = (riffle_format)chosen;
    return chosen >= 0;
}

bool riffle_result_write(const riffle_result *result, riffle_format format, riffle_writer output,
                         riffle_error *error)
{
    if ((unsigned)format >= (unsigned)COUNT_OF(FORMAT_WRITERS))
        return rf_fail(error, RIFFLE_BAD_SETTING, "there is no format %d", (int)format);
    struct output buffered;
    if (!rf_open_output(&buffered, output, error))
        return false;
    locale_t callers = rf_use_c_locale();
    bool written = FORMAT_WRITERS[format](result, &buffered) ? rf_flush(&buffered, error)
                                                             : rf_out_of_memory(error);
    rf_restore_locale(callers);
    rf_close_output(&buffered);
    return written;
}

bool riffle_result_save(const riffle_result *result, riffle_format format, const char *path,
                        riffle_error *error)
{
    riffle_file *file = riffle_file_new(path, error);
    return riffle_file_close(
        file, file && riffle_result_write(result, format, riffle_file_writer(file), error), error);
}

static bool write_stream(void *stream, const char *bytes, size_t size)
{
    return fwrite(bytes, 1, size, stream) == size;
}

char *riffle_result_string(const riffle_result *result, riffle_format format, riffle_error *error)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    const bool is_written =
        stream && riffle_result_write(result, format, (riffle_writer){write_stream, stream}, error);
    if (((stream && fclose(stream) == 0) || rf_out_of_memory(error)) && is_written)
        return text;
    free(text);
    return NULL;
}
