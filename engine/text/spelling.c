/* Writes a text's cases anew, as their statement spells them. */
#include "text/spelling.h"

#include <stdlib.h>

struct respelling {
    const riffle_scorer *scorer;
    uint64_t lines; /* that have been written */
    char *room;
    riffle_writer writer;
};

static bool has_all_cases(const struct respelling *respelling)
{
    const riffle_scorer *scorer = respelling->scorer;
    return respelling->lines == scorer->cases * scorer->format->lines_a_case;
}

static bool respell_line(void *context, const struct line *line, riffle_error *error)
{
    struct respelling *respelling = context;
    const struct contest_format *format = respelling->scorer->format;
    if (is_blank_line(line->text) || has_all_cases(respelling))
        return !has_all_cases(respelling);
    char *room = respelling->room,
         *end = format->respell(line->text, respelling->lines % format->lines_a_case, room);
    *end++ = '\n';
    if (!respelling->writer.write(respelling->writer.context, room, (size_t)(end - room)))
        return rf_out_of_memory(error);
    respelling->lines++;
    return true;
}

bool rf_respell_cases(const riffle_scorer *scorer, struct text text, riffle_writer writer,
                      riffle_error *error)
{
    struct respelling respelling = {scorer, 0, rf_allocate(SPELLING_ROOM, error), writer};
    if (!respelling.room)
        return false;
    /* What follows the terminator may be anything, so its refusal is no failure. */
    riffle_error ending = {0};
    rf_each_line(text, respell_line, &respelling, &ending);
    free(respelling.room);
    if (!has_all_cases(&respelling) && error)
        *error = ending;
    return has_all_cases(&respelling);
}
