/* Contest text with one line stretched to about the limit, which mutation alone would not reach. */
#include "contest_text.h"
#include "text/lines.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const FILLERS[] = {"   ", "xxx", "明", "\r\r\r"};
    struct input input = {data, size};
    uint64_t variety = take_bytes(&input, 1);
    const char *filler = FILLERS[take_between(&input, 0, COUNT_OF(FILLERS) - 1)];
    size_t padding = MAX_LINE + (size_t)take_between(&input, -100, 27);
    size_t at = take_bytes(&input, 1);
    at %= input.size + 1;
    if (!input.size)
        return 0;

    char *text = malloc(input.size + padding);
    REQUIRE(text);
    memcpy(text, input.data, at);
    memcpy(text + at, filler, 3);
    for (size_t done = 3; done < padding; done *= 2)
        memcpy(text + at + done, text + at, done < padding - done ? done : padding - done);
    memcpy(text + at + padding, input.data + at, input.size - at);
    check_contest_text(variety % 2 ? &GONGZHU_CONTEST : &BLACKJACK_CONTEST, text,
                       input.size + padding, variety);
    free(text);
    return 0;
}
