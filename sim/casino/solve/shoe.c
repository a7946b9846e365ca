/* The cards that a solver's question names: a hand's, or those of a depleted shoe. */
#include "casino/solve/shoe.h"

#include "casino/solve/best_play.h"
#include "hands/chart_words.h"
#include "text/line.h"

#include <stdio.h>
#include <string.h>

bool rf_read_cards(const char *text, const char *what, struct cards *cards, riffle_error *error)
{
    for (const char *at = text; *(at += strspn(at, ", -"));) {
        size_t digits = at[0] == '1' && (at[1] == '0' || at[1] == '1') ? 2 : 1;
        char word[3] = {upper_case(at[0]), (char)(digits == 2 ? at[1] : '\0')};
        /* Run together, 16 would be an ace and a six. */
        int value = *at == '1' && digits == 1 && is_digit(at[1]) ? 0 : rf_card_named(word);
        if (!value || cards->count == MAX_SHOE)
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "%s is written as cards, such as 10,6 or A,7, not '%.64s'", what, text);
        cards->of[value]++;
        cards->count++;
        at += digits;
    }
    return true;
}

bool rf_read_cards_named(const riffle_settings *settings, const char *name, const char *what,
                         struct cards *cards, riffle_error *error)
{
    const char *text;
    for (size_t i = 0; (text = riffle_get_text(settings, name, i)); i++)
        if (!rf_read_cards(text, what, cards, error))
            return false;
    return true;
}

json_t *rf_cards_json(const struct cards *cards)
{
    json_t *names = json_array();
    for (int value = ACE; value <= TEN; value++)
        for (int i = 0; i < cards->of[value]; i++)
            rf_append(&names, json_string(UP_CARD_NAMES[value]));
    return names;
}

void rf_title_cards(const char *label, const struct cards *cards, struct report *report)
{
    for (int value = ACE, named = 0; value <= TEN; value++)
        for (int i = 0; i < cards->of[value]; i++)
            rf_add_to_title(report, "%s%s", named++ ? ", " : label, UP_CARD_NAMES[value]);
}

bool rf_parse_shoe(const char *text, struct cards *shoe, riffle_error *error)
{
    enum { FAR_TOO_MANY = 100000 };
    const char *at = text + strspn(text, " \t");
    int value = ACE;
    for (*shoe = (struct cards){0}; value <= TEN && is_digit(*at); value++) {
        while (is_digit(*at) && shoe->of[value] < FAR_TOO_MANY)
            shoe->of[value] = 10 * shoe->of[value] + (*at++ - '0');
        shoe->count += shoe->of[value];
        at += strspn(at, " \t");
        at += value < TEN && (*at == ',' || *at == ';');
        at += strspn(at, " \t");
    }
    if (value <= TEN || *at)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a shoe is ten counts, of its aces, its twos and so on up to all its tens, "
                       "such as 4,4,4,4,4,4,4,4,4,16; not '%.64s'",
                       text);
    return rf_check_shoe(shoe, "", error);
}

bool rf_check_shoe(const struct cards *shoe, const char *where, riffle_error *error)
{
    const struct cards most = full_shoe(MAX_DECKS);
    for (int value = ACE; value <= TEN; value++)
        if (shoe->of[value] < 0 || shoe->of[value] > most.of[value])
            return rf_fail(error, RIFFLE_BAD_SETTING,
                           "%sa shoe has 0 to %d of the card %s, not %d; its counts run from the "
                           "aces to the tens",
                           where, most.of[value], UP_CARD_NAMES[value], shoe->of[value]);
    return true;
}

bool rf_check_cards_last(const struct cards *left, int points, int most_hands, const char *where,
                         riffle_error *error)
{
    return rf_can_finish(left, points, most_hands) ||
           rf_fail(error, RIFFLE_BAD_SETTING,
                   "%stoo few cards are left: these %d might run out before the round is over%s",
                   where, left->count,
                   rf_can_finish(left, points, 1) ? ", unless --max-hands allows fewer splits"
                                                  : "");
}

struct shoe_text {
    char text[TEN * sizeof "999,"];
};

static struct shoe_text counts_in(const struct cards *shoe)
{
    struct shoe_text counts = {""};
    for (int value = ACE; value <= TEN; value++)
        snprintf(strchr(counts.text, '\0'), sizeof counts.text - strlen(counts.text), "%s%d",
                 value > ACE ? "," : "", shoe->of[value]);
    return counts;
}

bool rf_read_shoe(riffle_settings *settings, const struct casino_rules *rules, struct cards *shoe,
                  riffle_error *error)
{
    const struct cards whole = shoe_of(rules);
    struct cards removed = {0};
    if (!rf_read_cards_named(settings, "removed", "what is removed", &removed, error))
        return false;
    if (!riffle_is_set(settings, "shoe")) {
        if (removed.count || riffle_is_set(settings, "hand"))
            rf_resolve(settings, "removed", rf_cards_json(&removed));
        for (int value = ACE; value <= TEN; value++)
            if (removed.of[value] > whole.of[value])
                return rf_fail(error, RIFFLE_BAD_SETTING,
                               "the shoe does not have that many cards of one value: it has %d of "
                               "the card %s, not %d",
                               whole.of[value], UP_CARD_NAMES[value], removed.of[value]);
        return subtract_cards(&whole, &removed, shoe);
    }
    if (removed.count)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "--shoe and --removed both say what is left: give one");
    if (!rf_parse_shoe(riffle_get_text(settings, "shoe", 0), shoe, error))
        return false;
    rf_resolve(settings, "shoe", json_string(counts_in(shoe).text));
    return true;
}

void rf_title_shoe(const struct casino_rules *rules, const struct cards *shoe,
                   struct report *report)
{
    enum { MOST_LISTED = 12 };
    const struct cards whole = shoe_of(rules);
    struct cards removed;
    if (subtract_cards(&whole, shoe, &removed) && removed.count <= MOST_LISTED)
        rf_title_cards("; removed: ", &removed, report);
    else
        rf_add_to_title(report, "; before the deal, the aces to the tens number %s",
                        counts_in(shoe).text);
}
