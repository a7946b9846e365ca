/* The words that pass between riffle and a player's program. */
#include "gongzhu/piles_text.h"
#include "gongzhu/program.h"
#include "result/study.h"

#include <string.h>

static json_t *card_names(riffle_cards cards)
{
    json_t *names = json_array();
    for (; cards; cards &= cards - 1)
        rf_append(&names, json_sprintf("%c%d", BIT_NAME(bit_of(cards))));
    return names;
}

char *rf_move_request(const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    json_t *plays = json_array();
    for (int i = 0; i < table->plays; i++)
        rf_append(&plays, json_pack("{si so}", "seat", table->seat_of_play[i] + 1, "card",
                                    json_sprintf("%c%d", BIT_NAME(table->bit_of_play[i]))));
    json_t *request = json_pack("{si so so s{ss ss sb} so sI}", "seat", view->seat + 1, "hand",
                                card_names(view->hand), "plays", plays, "rules", "scoring",
                                SCORING_NAMES[table->rules.scoring], "lead",
                                LEAD_NAMES[table->rules.lead], "teams", table->rules.teams, "legal",
                                card_names(view->legal), "seed", (json_int_t)view->seed);
    char *text = json_dumps(request, JSON_COMPACT);
    json_decref(request);
    return text;
}

riffle_cards rf_read_reply(const char *reply, size_t size, riffle_error *error)
{
    struct text rest = {reply, reply + size}, word, more;
    while (rest.start < rest.end && (rest.end[-1] == '\n' || rest.end[-1] == '\r'))
        rest.end--;
    struct text whole = rest;
    if (!memchr(reply, '\0', size) && take_word(&rest, &word) && !take_word(&rest, &more)) {
        /* A JSON string is as good as a bare word. */
        if (text_size(word) > 2 && *word.start == '"' && word.end[-1] == '"')
            word = (struct text){word.start + 1, word.end - 1};
        int card = rf_read_card(word);
        if (card >= 0)
            return cards_of((riffle_card)card);
    }
    rf_fail(error, RIFFLE_BAD_INPUT,
            "it answered '%.*s', which is not one card on a line, such as S12",
            rf_quoted_size(whole), whole.start);
    return 0;
}
