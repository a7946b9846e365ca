/* Cuts a stream of bytes, arriving in chunks of any size, into checked lines. */
#include "text/lines.h"

#include <stdlib.h>
#include <string.h>

enum {
    MARK_SIZE = sizeof BYTE_ORDER_MARK - 1,
    /* A line that fills this is too long even without its byte-order mark and its CR. */
    CARRY_SIZE = MAX_LINE + MARK_SIZE + 2,
};

static bool check_bytes(const struct line *line, riffle_error *error)
{
    const char *start = line->text.start, *at = start;
    while (at < line->text.end && ((unsigned char)*at >= ' ' || *at == '\t'))
        at++;
    if (at == line->text.end)
        return true;
    /* UTF-16 shows itself by a zero within its first two characters. */
    const bool is_at_start = line->number == 1 && at - start < 4 && !*at;
    const struct line part = {is_at_start ? line->text : (struct text){at, at + 1}, line->number};
    rf_check_characters(&part, false, error);
    if (error && error->column)
        error->column += rf_count_characters((struct text){start, part.text.start});
    return false;
}

static enum line_status check_line(struct lines *lines, struct text text, struct line *line,
                                   riffle_error *error)
{
    if (++lines->count == 1 && (lines->has_mark = mark_size(text.start, text_size(text))))
        text.start += MARK_SIZE;
    if (text.start < text.end && text.end[-1] == '\r')
        text.end--;
    bool too_long = text_size(text) > MAX_LINE;
    *line = (struct line){{text.start, too_long ? text.start + MAX_LINE : text.end}, lines->count};

    /* Characters come first: bare CRs make a file one long line, and they are the cause to name. */
    if (lines->is_undecoded ? !check_bytes(line, error)
                            : !rf_check_characters(line, too_long, error))
        return LINE_REFUSED;
    if (too_long) {
        rf_refuse(error, line, line->text.end, "the line is longer than the limit of 64 KiB");
        return LINE_REFUSED;
    }
    return LINE_READY;
}

static struct text release_carry(struct lines *lines)
{
    struct text text = {lines->carry, lines->carry + lines->carried};
    lines->carried = 0;
    return text;
}

enum line_status rf_next_line(struct lines *lines, struct text *chunk, struct line *line,
                              riffle_error *error)
{
    size_t room = CARRY_SIZE - lines->carried;
    size_t size = text_size(*chunk) < room ? text_size(*chunk) : room;
    if (size == 0)
        return LINE_NONE;
    const char *newline = memchr(chunk->start, '\n', size);
    struct text part = {chunk->start, newline ? newline : chunk->start + size};
    chunk->start = newline ? newline + 1 : part.end;
    if (newline && !lines->carried)
        return check_line(lines, part, line, error);

    if (!lines->carry)
        lines->carry = malloc(CARRY_SIZE);
    if (!lines->carry) {
        rf_out_of_memory(error);
        return LINE_REFUSED;
    }
    memcpy(lines->carry + lines->carried, part.start, text_size(part));
    lines->carried += text_size(part);
    if (!newline && lines->carried < CARRY_SIZE)
        return LINE_NONE;
    return check_line(lines, release_carry(lines), line, error);
}

enum line_status rf_last_line(struct lines *lines, struct line *line, riffle_error *error)
{
    if (!lines->carried)
        return LINE_NONE;
    enum line_status status = check_line(lines, release_carry(lines), line, error);
    lines->last_column = rf_count_characters(line->text) + 1;
    return status;
}

void rf_point_at_end(const struct lines *lines, riffle_error *error)
{
    error->line = lines->last_column ? lines->count : lines->count + 1;
    error->column = lines->last_column ? lines->last_column : 1;
}

void rf_close_lines(struct lines *lines)
{
    free(lines->carry);
}

bool rf_each_line(struct text text, read_line_fn *read_line, void *context, riffle_error *error)
{
    struct lines lines = {0};
    struct line line;
    enum line_status status;
    /* A spreadsheet's "Macintosh CSV" ends its lines with CR alone. */
    const size_t size = text_size(text);
    char *mended = NULL;
    if (size && !memchr(text.start, '\n', size)) {
        if (!(mended = rf_allocate(size, error)))
            return false;
        for (size_t i = 0; i < size; i++)
            mended[i] = (char)(text.start[i] == '\r' ? '\n' : text.start[i]);
        text = (struct text){mended, mended + size};
    }
    do {
        status = rf_next_line(&lines, &text, &line, error);
        if (status == LINE_NONE)
            status = rf_last_line(&lines, &line, error);
    } while (status == LINE_READY && read_line(context, &line, error));
    rf_close_lines(&lines);
    free(mended);
    return status == LINE_NONE;
}
