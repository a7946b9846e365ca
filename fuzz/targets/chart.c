/* Any bytes as a chart: it is whole or refused, and reads the same however it is written out. */
#include "fuzz.h"
#include "reference/samples.h"

static void require_same(const struct chart *chart, struct capture text)
{
    struct chart again;
    REQUIRE(rf_read_chart(text.bytes, text.size, &again, NULL, NULL));
    REQUIRE(memcmp(chart, &again, sizeof again) == 0);
    free(text.bytes);
}

/* With the columns turned about, and another separator. */
static struct capture turned(const struct chart *chart, uint64_t variety)
{
    struct capture text;
    const char *gap = (const char *[]){";", "\t", "  ", ", "}[random_below(&variety, 4)];
    int turn = (int)random_below(&variety, TEN);
    open_capture(&text);
    for (int column = 0; column < TEN; column++)
        fprintf(text.stream, "%s%s", gap, UP_CARD_NAMES[ACE + (turn + column) % TEN]);
    for (struct chart_row row = {HARD, 0}; row.kind < HAND_KINDS; row.kind++) {
        for (row.total = MOST_TOTAL[row.kind]; row.total >= LEAST_TOTAL[row.kind]; row.total--) {
            fprintf(text.stream, "\r\n%s", rf_row_name(row).text);
            for (int column = 0; column < TEN; column++)
                fprintf(text.stream, "%s%s", gap,
                        PLAY_CODES[chart->play[row.kind][row.total][ACE + (turn + column) % TEN]]);
        }
    }
    close_capture(&text);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct chart chart;
    riffle_error error;
    uint64_t variety = hash_of(data, size);
    if (!rf_read_chart(size ? (const char *)data : "", size, &chart, NULL, &error)) {
        require_sound_refusal(&error, size);
        return 0;
    }
    require_same(&chart, variety >> 63 ? sample_chart(&chart) : turned(&chart, variety));
    return 0;
}
