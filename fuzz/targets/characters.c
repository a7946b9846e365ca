/* Lines of characters from near the ends of every refused range, however the stream is cut. */
#include "fuzz.h"
#include "text/lines.h"

static size_t encode(uint32_t code, int more, char *to)
{
    *to++ = (char)(more ? 0xFF80 >> more | code >> 6 * more : code);
    for (int i = more - 1; i >= 0; i--)
        *to++ = (char)(0x80 | (code >> 6 * i & 0x3F));
    return (size_t)more + 1;
}

static size_t write_character(struct picker *picker, char *to)
{
    static const uint32_t BLOCKS[] = {0,      0x70,   0x90,   0x7F0,   0x1FF0, 0x2010,
                                      0x2050, 0x2060, 0x2FF0, 0x3150,  0xD7F0, 0xDFF0,
                                      0xFDF8, 0xFEF0, 0xFFF0, 0x10FFF0};
    const int kind = pick(picker, 16);
    if (kind < 8)
        return (size_t)(stpcpy(to, PICK(picker, "a", " ", "\t", "\n", "\r\n", "é", "明")) - to);
    uint32_t code = BLOCKS[pick(picker, COUNT_OF(BLOCKS))];
    code += (uint32_t)pick(picker, 0x21);
    const int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    /* Some are longer than they need be, and some are cut short. */
    return encode(code, more + (kind == 15), to) - (kind == 14);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct lines lines = {.is_undecoded = pick(&picker, 4) == 3};
    char text[512], *end = stpcpy(text, PICK(&picker, "", "", "\xEF\xBB\xBF", "\xFF\xFE", "a\n"));
    for (int run = pick(&picker, 8) < 7 ? 0 : 60 + pick(&picker, 8); run; run--)
        end = stpcpy(end, "é");
    for (int count = 1 + pick(&picker, 8); count; count--)
        end += write_character(&picker, end);

    const char *cut = text + pick(&picker, (int)(end - text) + 1);
    struct text chunks[] = {{text, cut}, {cut, end}};
    struct line line;
    riffle_error error = {0};
    for (struct text *chunk = chunks; chunk < chunks + COUNT_OF(chunks) && !error.cause;)
        chunk += rf_next_line(&lines, chunk, &line, &error) != LINE_READY;
    if (!error.cause)
        rf_last_line(&lines, &line, &error);
    rf_close_lines(&lines);

    const size_t length = (size_t)(end - text);
    struct reference_text_position fault = reference_unreadable(text, length, !lines.is_undecoded);
    REQUIRE(!error.cause == !fault.line);
    /* A zero among the first bytes has the line decoded, to see whether it is UTF-16. */
    if (lines.is_undecoded && fault.line == 1 && fault.column <= 4)
        fault.column = 0;
    if (fault.line)
        require_refusal_at(&error, length, fault);
    return 0;
}
