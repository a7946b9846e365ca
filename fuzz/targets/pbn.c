/* Any bytes as PBN: whole deals or one positioned error, however cut, and the
 * same when rewritten. */
#include "gongzhu/text/pbn.h"
#include "fuzz.h"

static bool write_deal(void *output, const struct deal *deal, riffle_error *error)
{
    (void)error;
    REQUIRE((deal->hands[0] ^ deal->hands[1] ^ deal->hands[2] ^ deal->hands[3]) == WHOLE_PACK);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        REQUIRE(count_cards(deal->hands[seat]) == HAND_SIZE);
    rf_write_board(deal, output);
    return true;
}

static struct scored rewrite(const char *text, size_t size, size_t cut)
{
    struct scored read = {0};
    struct capture boards;
    struct output output;
    REQUIRE(rf_open_output(&output, open_capture(&boards), NULL));
    struct pbn_reader reader = {write_deal, .context = &output};
    if (rf_feed_pbn(&reader, (struct text){text, text + cut}, &read.error) &&
        rf_feed_pbn(&reader, (struct text){text + cut, text + size}, &read.error))
        rf_finish_pbn(&reader, &read.error);
    rf_close_lines(&reader.lines);
    REQUIRE(rf_finish_output(&output, NULL));
    read.results = close_capture(&boards);
    return read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = size ? (const char *)data : "";
    struct scored whole = rewrite(text, size, size),
                  cut = rewrite(text, size, hash_of(data, size) % (size + 1));
    REQUIRE(strcmp(whole.results, cut.results) == 0 &&
            memcmp(&whole.error.line, &cut.error.line, 2 * sizeof(uint64_t)) == 0);
    REQUIRE(whole.error.cause ? whole.error.line && whole.error.column : *whole.results);
    if (*whole.results) {
        struct scored again = rewrite(whole.results, strlen(whole.results), 0);
        REQUIRE(!again.error.cause && strcmp(again.results, whole.results) == 0);
        free(again.results);
    }
    free(whole.results);
    free(cut.results);
    return 0;
}
