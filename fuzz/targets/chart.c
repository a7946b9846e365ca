/* Any bytes as a chart: it is whole or refused, and reads the same however it is written out. */
#include "fuzz.h"
#include "hands/chart_sense.h"
#include "hands/read_chart.h"

static void require_same(const struct chart *chart, struct capture text)
{
    struct chart_draft again;
    const struct chart_file file = {{text.bytes, text.bytes + text.size}, HAND_KINDS};
    REQUIRE(rf_read_chart_files(&file, 1, &again, NULL));
    REQUIRE(memcmp(chart, &again.chart, sizeof *chart) == 0);
    /* With a header and the kind of each hand, it leaves nothing in doubt. */
    REQUIRE(rf_check_chart_sense(&again, NULL));
    free(text.bytes);
}

static struct capture as_stored(const struct chart *chart)
{
    struct capture text;
    char line[CHART_LINE_SIZE];
    open_capture(&text);
    for (struct listed_row row = {0}; rf_next_row(chart, &row);) {
        rf_listed_line(chart, row, line);
        fprintf(text.stream, "%s\n", line);
    }
    close_capture(&text);
    return text;
}

/* With the columns turned about, the rows from the last, and another separator. */
static struct capture turned(const struct chart *chart, uint64_t variety)
{
    struct capture text;
    const char *gap = (const char *[]){";", "\t", "  ", ", "}[random_below(&variety, 4)];
    int turn = (int)random_below(&variety, TEN);
    open_capture(&text);
    for (int column = 0; column < TEN; column++)
        fprintf(text.stream, "%s%s", gap, UP_CARD_NAMES[ACE + (turn + column) % TEN]);
    struct listed_row rows[MOST_CHART_ROWS];
    int count = 0;
    for (struct listed_row row = {0}; rf_next_row(chart, &row);)
        rows[count++] = row;
    while (count--) {
        fprintf(text.stream, "\r\n%s", rf_listed_name(rows[count]).text);
        for (int column = 0; column < TEN; column++)
            fprintf(text.stream, "%s%s", gap,
                    PLAY_CODES[PLAYS_OF_ROW(chart, rows[count])[ACE + (turn + column) % TEN]]);
    }
    close_capture(&text);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct chart_draft draft;
    struct chart_file files[HAND_KINDS];
    riffle_error error;
    const uint64_t variety = hash_of(data, size);
    const char *text = size ? (const char *)data : "", *end = text + size;
    int count = 0;
    /* Form feeds part the files of a folder. */
    for (const char *feed; count < PAIR && (feed = memchr(text, '\f', (size_t)(end - text)));
         text = feed + 1, count++)
        files[count] = (struct chart_file){{text, feed}, (enum hand_kind)count};
    files[count] = (struct chart_file){{text, end}, count ? (enum hand_kind)count : HAND_KINDS};
    if (!rf_read_chart_files(files, count + 1, &draft, &error) ||
        !rf_check_chart_sense(&draft, &error)) {
        REQUIRE(draft.file <= count);
        require_sound_refusal(&error, size);
        return 0;
    }
    require_same(&draft.chart,
                 variety >> 63 ? as_stored(&draft.chart) : turned(&draft.chart, variety));
    return 0;
}
