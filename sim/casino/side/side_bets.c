/* A study's side bets and their count, from settings. */
#include "casino/side/side_bets.h"

#include "core/error.h"
#include "settings/numbers.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_SETTING, __VA_ARGS__)

enum { MOST_PAY = 1000000 };

static const struct side_kind *kind_named(const char *text, size_t size, riffle_error *error)
{
    char name[32] = "", all[256] = "";
    for (size_t i = 0; i < size && i < sizeof name - 1; i++)
        name[i] = (char)(strchr(" _", text[i]) ? '-' : text[i]);
    for (const struct side_kind *kind = SIDE_KIND; kind < SIDE_KIND + SIDE_KINDS; kind++) {
        if (strcasecmp(name, kind->name) == 0)
            return kind;
        snprintf(strchr(all, '\0'), sizeof all - strlen(all), "%s%s", *all ? ", " : "", kind->name);
    }
    (void)REFUSE("'%.*s' is no side bet: write one of %s", size < 64 ? (int)size : 64, text, all);
    return NULL;
}

/* A comma could as well be a decimal point or part thousands, so only a slash parts the pays. */
static bool read_pays(const char *text, struct side_bet *bet)
{
    for (int line = 0; line < rf_side_lines(bet->kind); line++) {
        char word[24] = "";
        text += strspn(text, " ");
        const size_t size = strspn(text, "0123456789.");
        if (size >= sizeof word || !rf_parse_fraction(memcpy(word, text, size), &bet->pays[line]) ||
            bet->pays[line] > MOST_PAY)
            return false;
        bet->pays[line] = rf_as_saved(bet->pays[line]);
        text += size + strspn(text + size, " ");
        if (line + 1 < rf_side_lines(bet->kind) && *text++ != '/')
            return false;
    }
    return !*text;
}

bool rf_parse_side_bet(const char *text, struct side_bet *bet, riffle_error *error)
{
    const size_t size = strcspn(text, ":");
    *bet = (struct side_bet){.kind = kind_named(text, size, error)};
    if (!bet->kind)
        return false;
    const int lines = rf_side_lines(bet->kind);
    const char *pays = text[size] ? text + size + 1 : bet->kind->usual_pays;
    const bool is_read = read_pays(pays, bet);
    if (is_read && bet->pays[0] >= bet->pays[lines - 1])
        return true;
    char shape[256] = "";
    for (int line = 0; line < lines; line++)
        snprintf(strchr(shape, '\0'), sizeof shape - strlen(shape), "%s%s", line ? " / " : "",
                 bet->kind->outcome[line]);
    return REFUSE("%s has %d pay%s to one%s, for %s, as in %s:%s; not '%.64s'%s", bet->kind->name,
                  lines, lines == 1 ? "" : "s", lines == 1 ? "" : ", highest first", shape,
                  bet->kind->name, bet->kind->usual_pays, pays, is_read ? ", which rises" : "");
}

struct side_text rf_pays_text(const struct side_bet *bet)
{
    struct side_text pays = {""};
    for (int line = 0; line < rf_side_lines(bet->kind); line++) {
        char *end = strchr(pays.text, '\0');
        end += snprintf(end, sizeof pays.text - strlen(pays.text), "%s%.9f", line ? "/" : "",
                        bet->pays[line]);
        while (end[-1] == '0')
            end--;
        end[-(end[-1] == '.')] = '\0';
    }
    return pays;
}

static bool read_side_count(riffle_settings *settings, const struct casino_rules *rules,
                            const struct count_system *main_count, struct side_bets *side,
                            riffle_error *error)
{
    struct count_system *system = &side->system;
    if (side->count > 1)
        return REFUSE("a count suits one side bet, so --side-tags goes with one --side-bet");
    if (!rf_parse_system(riffle_get_text(settings, "side-tags", 0), system, error))
        return false;
    if (system->is_perfect)
        return REFUSE("a perfect count is for the main bet; --side-tags takes tags");
    system->rounding = main_count ? main_count->rounding : FLOORED;
    system->card_step = main_count ? main_count->card_step : 1;
    system->offset = usual_offset(system, rules);
    rf_prepare_count(system, rules);
    if (system->fresh == system->least || system->fresh == most_count(system))
        return REFUSE("these --side-tags are so far from balanced that their count runs from %+g "
                      "to %+g: give tags that add up to nearer 0 over a deck",
                      system->start / 2.0, (system->offset + system->pivot) / 2.0);
    rf_resolve(settings, "side-tags", json_string(rf_system_name(system).text));
    side->staked_from = side->pays_from = rf_count_that_pays(rules, side->bet, system);
    if (riffle_is_set(settings, "side-from"))
        side->staked_from = (int)riffle_get_number(settings, "side-from");
    else if (side->pays_from > most_count(system))
        return true;
    rf_resolve(settings, "side-from", json_integer(side->staked_from));
    return (side->staked_from >= system->least && side->staked_from <= most_count(system)) ||
           REFUSE("with these tags, --side-from is from %+d to %+d, not %+d", system->least,
                  most_count(system), side->staked_from);
}

bool rf_read_side_bets(riffle_settings *settings, struct casino_rules *rules,
                       const struct count_system *main_count, struct side_bets *side,
                       riffle_error *error)
{
    if (riffle_get_whole(settings, "side-bet") > MOST_SIDE_BETS)
        return REFUSE("a table has at most %d side bets", MOST_SIDE_BETS);
    for (const char *text; (text = riffle_get_text(settings, "side-bet", (size_t)side->count));
         side->count++)
        if (!rf_parse_side_bet(text, &side->bet[side->count], error))
            return false;
    if (!side->count)
        return true;
    json_t *names = json_array();
    for (int i = 0; i < side->count; i++) {
        const struct side_bet *bet = &side->bet[i];
        rf_append(&names, json_sprintf("%s:%s", bet->kind->name, rf_pays_text(bet).text));
        side->fresh[i] = rf_side_chances(rules, bet->kind);
        rules->dealer_plays_out |= plays_dealer_out(bet->kind);
    }
    rf_resolve(settings, "side-bet", names);
    rules->deals_suits = true;
    side->is_counted = riffle_is_set(settings, "side-tags");
    return !side->is_counted || read_side_count(settings, rules, main_count, side, error);
}
