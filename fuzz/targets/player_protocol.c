/* Any bytes as a program's reply; and for any position, a request whose cards read back. */
#include "fuzz.h"
#include "gongzhu/program.h"
#include "gongzhu/record.h"
#include "reference/judges/gongzhu_judge.h"

static riffle_cards read_back(const json_t *names)
{
    riffle_cards cards = 0;
    struct reply reply;
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *name = json_array_get(names, i);
        REQUIRE(
            rf_read_reply(json_string_value(name), json_string_length(name), true, &reply, NULL));
        cards |= reply.card;
    }
    return cards;
}

static void check_request(struct picker *picker)
{
    const struct position position = twin_position(pick, picker).position;
    const riffle_gongzhu_table *table = &position.table;
    const riffle_gongzhu_view view = view_of(&position);
    const riffle_cards may_expose = when(table->rules.expose, view.hand & EXPOSABLE_CARDS);
    char *text = rf_request(&view, may_expose, false);
    json_t *request = json_loads(text, 0, NULL);
    REQUIRE(!strchr(text, '\n') &&
            json_array_size(json_object_get(request, "plays")) == (size_t)table->plays &&
            json_array_size(json_object_get(request, "trick")) ==
                (size_t)count_cards(table->trick));
    REQUIRE(read_back(json_object_get(request, "hand")) == view.hand);
    REQUIRE(read_back(json_object_get(request, "legal")) == view.legal);
    REQUIRE(read_back(json_object_get(request, "may_expose")) == may_expose);
    for (size_t seat = 0; seat < GONGZHU_SEATS; seat++)
        REQUIRE(read_back(json_array_get(json_object_get(request, "piles"), seat)) ==
                    (table->won[seat] & SCORING_CARDS) &&
                read_back(json_array_get(json_object_get(request, "exposed"), seat)) ==
                    table->exposed[seat]);
    json_decref(request);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = {.random = hash_of(data, size)};
    for (int is_for_move = 0; is_for_move < 2; is_for_move++) {
        riffle_error error = {0};
        struct reply reply;
        const bool is_read =
            rf_read_reply(size ? (const char *)data : "", size, is_for_move, &reply, &error);
        REQUIRE(is_read ? !((reply.card | reply.exposed) & ~WHOLE_PACK) && !error.cause
                        : error.cause == RIFFLE_BAD_INPUT);
        if (is_read && is_for_move) {
            REQUIRE(count_cards(reply.card) == 1 && !reply.exposed);
            check_request(&picker);
        }
    }
    return 0;
}
