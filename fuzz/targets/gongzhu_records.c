/* Any bytes as played deals: they are refused with a cause, or are legal and read the same once
 * written. */
#include "fuzz.h"
#include "gongzhu/record.h"
#include "reference/judges/gongzhu_judge.h"

static void require_reads_back(const struct record *record)
{
    json_t *json = rf_record_of(&record->table, NULL, record->pack);
    char *text = json_dumps(json, JSON_INDENT(record->pack % 2));
    struct records again;
    REQUIRE(rf_read_records(text, strlen(text), &again, NULL) && again.count == 1 &&
            again.of->pack == record->pack);
    REQUIRE(!memcmp(again.of->table.bit_of_play, record->table.bit_of_play, PACK_SIZE) &&
            score_of(&again.of->table, 0) == score_of(&record->table, 0));
    free(again.of);
    free(text);
    json_decref(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct records records;
    riffle_error error = {0};
    const bool is_read = rf_read_records(size ? (const char *)data : "", size, &records, &error);
    REQUIRE(is_read ||
            (error.cause == RIFFLE_BAD_INPUT && *error.message && error.line <= size + 1));
    for (const struct record *its = records.of; is_read && its < records.of + records.count;
         its++) {
        riffle_cards left[GONGZHU_SEATS];
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            left[seat] = its->hands[seat] & ~its->table.played;
        REQUIRE(could_be_dealt(&its->table, left));
        if (its->table.plays == PACK_SIZE)
            require_reads_back(its);
    }
    free(records.of);
    return 0;
}
