/* Contest text with one line stretched to about the limit, which mutation alone would not reach. */
#include "contest_text.h"
#include "text/lines.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const FILLERS[] = {"   ", "xxx", "明", "\r\r\r"};
    struct input input = {data, size};
    uint64_t variety = read_bytes(&input, 1);
    const char *filler = FILLERS[read_between(&input, 0, COUNT_OF(FILLERS) - 1)];
    const int excess = read_between(&input, -3, 6);
    size_t at = read_bytes(&input, 1);
    at %= input.size + 1;
    if (!input.size)
        return 0;

    const uint8_t *before = memrchr(input.data, '\n', at);
    const uint8_t *after = memchr(input.data + at, '\n', input.size - at);
    const ptrdiff_t line =
        (after ? after : input.data + input.size) - (before ? before + 1 : input.data);
    if (line > MAX_LINE / 2)
        return 0;
    const size_t padding = (size_t)(MAX_LINE + excess - line);
    char *text = malloc(input.size + padding);
    REQUIRE(text);
    memcpy(text, input.data, at);
    memcpy(text + at, filler, 3);
    for (size_t done = 3; done < padding; done *= 2)
        memcpy(text + at + done, text + at, done < padding - done ? done : padding - done);
    memcpy(text + at + padding, input.data + at, input.size - at);
    check_contest_text(variety % 2 ? &GONGZHU_CONTEST : &BLACKJACK_CONTEST, text,
                       input.size + padding, variety & 2 ? SIZE_MAX : MAX_LINE / 2 + variety,
                       variety);
    free(text);
    return 0;
}
