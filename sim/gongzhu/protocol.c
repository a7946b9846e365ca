/* The words that pass between riffle and a player's program. */
#include "gongzhu/program.h"
#include "gongzhu/record.h"
#include "gongzhu/score/piles_text.h"

#include <string.h>

static char *line_of(json_t *json)
{
    char *text = json_dumps(json, JSON_COMPACT);
    json_decref(json);
    return text;
}

char *rf_request(const riffle_gongzhu_view *view, riffle_cards may_expose, bool is_probe)
{
    json_t *request = rf_view_as_json(view);
    if (may_expose)
        rf_set(&request, "may_expose", rf_card_names(may_expose));
    if (is_probe)
        rf_set(&request, "probe", json_true());
    return line_of(request);
}

char *rf_end_notice(const riffle_gongzhu_view *view)
{
    return line_of(json_pack("{si so}", "seat", view->seat + 1, "end",
                             rf_record_of(view->table, NULL, view->pack)));
}

static bool read_word(struct text rest, struct reply *reply)
{
    struct text word, more;
    if (!next_word(&rest, &word) || next_word(&rest, &more))
        return false;
    /* A JSON string is as good as a bare word. */
    if (text_size(word) > 2 && *word.start == '"' && word.end[-1] == '"')
        word = (struct text){word.start + 1, word.end - 1};
    const int card = rf_read_card(word);
    reply->card = card < 0 ? 0 : cards_of((riffle_card)card);
    return card >= 0;
}

static bool read_object(struct text text, bool is_for_move, struct reply *reply)
{
    json_error_t why;
    json_t *object = rf_parse_json(text.start, text_size(text), &why), *card = NULL,
           *exposed = NULL;
    int wants_end = 0;
    bool is_read = json_unpack_ex(object, &why, JSON_STRICT, "{s?o s?o s?b}", "card", &card,
                                  "expose", &exposed, "tell_end", &wants_end) == 0;
    *reply = (struct reply){rf_card_in_json(card), .wants_end = wants_end};
    is_read = is_read && (reply->card || !(card || is_for_move)) &&
              (!exposed || rf_cards_in_json(exposed, &reply->exposed)) &&
              !(is_for_move && reply->exposed);
    json_decref(object);
    return is_read;
}

bool rf_read_reply(const char *text, size_t size, bool is_for_move, struct reply *reply,
                   riffle_error *error)
{
    struct text whole = {text, text + size};
    while (whole.start < whole.end && (whole.end[-1] == '\n' || whole.end[-1] == '\r'))
        whole.end--;
    *reply = (struct reply){0};
    if (!memchr(text, '\0', size) &&
        (memchr(text, '{', size) ? read_object(whole, is_for_move, reply)
                                 : read_word(whole, reply)))
        return true;
    return rf_fail(error, RIFFLE_BAD_INPUT, "it answered '%.*s', which is not %s",
                   (int)text_size(whole), whole.start,
                   is_for_move
                       ? "one card on a line, such as S12 or {\"card\":\"S12\",\"tell_end\":true}"
                       : "a line such as {\"expose\":[\"S12\"]}");
}
