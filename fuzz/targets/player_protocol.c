/* Any bytes as a program's reply; and for any position, a request whose cards read back. */
#include "fuzz.h"
#include "gongzhu/program.h"
#include "reference/samples.h"

#include <jansson.h>

static riffle_cards read_back(const json_t *names)
{
    riffle_cards cards = 0;
    for (size_t i = 0; i < json_array_size(names); i++)
        cards |= rf_read_reply(json_string_value(json_array_get(names, i)),
                               json_string_length(json_array_get(names, i)), NULL);
    return cards;
}

static void check_request(uint64_t variety)
{
    struct deal deal = rf_seeded_deal(0, variety);
    riffle_gongzhu_table whole;
    REQUIRE(rf_play_deal(KERNEL_PORTABLE, (riffle_gongzhu_rules){0}, (struct player[4]){0}, deal,
                         &whole, NULL));
    riffle_gongzhu_table table = table_before(&whole, (int)random_below(&variety, PACK_SIZE));
    int seat = whole.seat_of_play[table.plays];
    riffle_cards hand = deal.hands[seat] & ~table.played;
    char *text =
        rf_move_request(&(riffle_gongzhu_view){&table, seat, hand, legal_cards(&table, hand), 0});
    json_t *request = json_loads(text, 0, NULL);
    REQUIRE(!strchr(text, '\n') &&
            json_array_size(json_object_get(request, "plays")) == (size_t)table.plays);
    REQUIRE(read_back(json_object_get(request, "hand")) == hand);
    REQUIRE(read_back(json_object_get(request, "legal")) == legal_cards(&table, hand));
    json_decref(request);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    riffle_error error = {0};
    riffle_cards card = rf_read_reply(size ? (const char *)data : "", size, &error);
    REQUIRE(card ? count_cards(card) == 1 && card & WHOLE_PACK && !error.cause
                 : error.cause == RIFFLE_BAD_INPUT);
    if (card)
        check_request(hash_of(data, size));
    return 0;
}
