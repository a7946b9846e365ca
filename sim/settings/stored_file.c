/* Reading the JSON of a result or a checkpoint. */
#include "settings/stored_file.h"

#include "settings/input_file.h"
#include "settings/stored.h"
#include "text/line.h"

#include <stdlib.h>
#include <string.h>

json_t *rf_parse_stored(const char *text, size_t size, riffle_error *error)
{
    if (size > MAX_RESULT_BYTES) {
        rf_fail(error, RIFFLE_BAD_INPUT, "it is over the limit of 256 MiB for a result");
        return NULL;
    }
    const size_t mark = mark_size(text, size);
    json_error_t why;
    json_t *top = rf_parse_json(text + mark, size - mark, &why);
    if (!top && rf_lacked_memory(&why))
        rf_out_of_memory(error);
    else if (!top)
        rf_fail(error, RIFFLE_BAD_INPUT,
                "it is damaged, or is not a result in JSON: %s, on line %d", why.text, why.line);
    return top;
}

json_t *rf_load_json(const char *path, riffle_error *error)
{
    size_t size;
    char *text = rf_read_file(path, MAX_RESULT_BYTES, &size, error);
    json_t *top = text ? rf_parse_stored(text, size, error) : NULL;
    if (text && !top)
        rf_blame_file(path, error);
    free(text);
    return top;
}
