/* Casino rules and strategies: from options, to and from settings, and in words. */
#include "casino/settings.h"

#include "casino/solver.h"
#include "hands/chart_words.h"
#include "text/line.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *const DOUBLINGS[] = {"any", "9-11", "10-11"}, *const SURRENDERS_BY_NAME[] = {
                                                                     "none", "late", "early"};

static bool take_number(const char *what, int given, int usual, int most, int *number,
                        riffle_error *error)
{
    *number = given ? given : usual;
    return (*number >= 1 && *number <= most) ||
           rf_fail(error, RIFFLE_BAD_SETTING, "the %s must be from 1 to %d, not %d", what, most,
                   given);
}

static bool take_payout(const char *text, struct casino_rules *rules, riffle_error *error)
{
    char *end;
    long pays = strtol(text, &end, 10),
         per = *end == ':' || *end == '/' ? strtol(end + 1, &end, 10) : 0;
    if (*end || per < 1 || per > 10 || pays < per || pays > 3 * per)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a payout is written as 3:2 or 6:5, from 1:1 to 3:1 and with at most 10 "
                       "after the colon, not '%.64s'",
                       text);
    long common = per;
    while (pays % common || per % common)
        common--;
    rules->pays = (int)(pays / common);
    rules->per = (int)(per / common);
    return true;
}

static bool take_cut(const riffle_casino_options *options, struct casino_rules *rules,
                     riffle_error *error)
{
    int size = rules->decks * RIFFLE_PACK_SIZE;
    double penetration = options->has_penetration ? options->penetration : 0.75;
    if (options->has_penetration && options->has_cut)
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a penetration and a cut both place the cut card: give one");
    if (!(penetration >= 0 && penetration <= 1))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the penetration is a fraction from 0 to 1, such as 0.75, not %g",
                       penetration);
    rules->cut = options->has_cut ? options->cut : (int)ceil(penetration * size - 1e-9);
    return (rules->cut >= 0 && rules->cut <= size) ||
           rf_fail(error, RIFFLE_BAD_SETTING, "the cut cannot come after %d cards: the shoe has %d",
                   rules->cut, size);
}

static const char *contradiction(const struct casino_rules *rules)
{
    if (rules->surrender == LATE_SURRENDER && !rules->peeks)
        return "late surrender comes after the peek, so it cannot go with no peek; early surrender "
               "can";
    if (rules->resplits_aces && rules->max_hands < 3)
        return "aces cannot be split again with at most two hands";
    if (rules->max_hands == 1 && (rules->hits_split_aces || !rules->doubles_after_split))
        return "with at most one hand nothing is split, so a rule about split hands cannot apply";
    return NULL;
}

bool rf_casino_rules(const riffle_casino_options *options, struct casino_rules *rules,
                     riffle_error *error)
{
    int doubling = options->doubling ? rf_choose("doubling", options->doubling, DOUBLINGS,
                                                 COUNT_OF(DOUBLINGS), error)
                                     : 0;
    int surrender = options->surrender
                        ? rf_choose("surrender", options->surrender, SURRENDERS_BY_NAME,
                                    COUNT_OF(SURRENDERS_BY_NAME), error)
                        : 0;
    if (doubling < 0 || surrender < 0)
        return false;
    *rules = (struct casino_rules){.doubling = (enum doubling)doubling,
                                   .surrender = (enum surrender)surrender,
                                   .hits_soft_17 = options->h17,
                                   .peeks = !options->no_peek,
                                   .doubles_after_split = !options->no_das,
                                   .resplits_aces = options->resplit_aces,
                                   .hits_split_aces = options->hit_split_aces};
    return take_number("decks", options->decks, 6, MAX_DECKS, &rules->decks, error) &&
           take_number("players", options->players, 1, MAX_CASINO_PLAYERS, &rules->players,
                       error) &&
           take_number("most hands", options->max_hands, 4, MAX_HANDS, &rules->max_hands, error) &&
           take_payout(options->pays ? options->pays : "3:2", rules, error) &&
           take_cut(options, rules, error) &&
           (!contradiction(rules) ||
            rf_fail(error, RIFFLE_BAD_SETTING, "%s", contradiction(rules)));
}

bool rf_take_solver_options(const riffle_casino_options *options, int most_strategies,
                            riffle_casino_options *given, struct casino_rules *rules,
                            riffle_error *error)
{
    if (!rf_copy_options(given, sizeof *given, options, error) ||
        !rf_casino_rules(given, rules, error))
        return false;
    if (rules->players > 1 || ((given->has_cut || given->has_penetration) && rules->cut > 1))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the solver is for one player and a fresh shoe; sim measures more players "
                       "or a cut card");
    if (given->index_count > 0 || given->bets || (given->count && !most_strategies))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "the solver takes no indices or bets, and for one hand no count");
    return given->strategy_count <= most_strategies ||
           rf_fail(error, RIFFLE_BAD_SETTING, "%s",
                   most_strategies ? "the solver takes one strategy"
                                   : "a hand is valued by the best play, and takes no strategy");
}

json_t *rf_rules_json(const struct casino_rules *rules, bool of_shoe)
{
    json_t *settings = json_pack(
        "{si sb sb so ss sb si sb sb ss}", "decks", rules->decks, "h17", rules->hits_soft_17,
        "peek", rules->peeks, "pays", json_sprintf("%d:%d", rules->pays, rules->per), "double",
        DOUBLINGS[rules->doubling], "das", rules->doubles_after_split, "max_hands",
        rules->max_hands, "resplit_aces", rules->resplits_aces, "hit_split_aces",
        rules->hits_split_aces, "surrender", SURRENDERS_BY_NAME[rules->surrender]);
    if (of_shoe) {
        rf_set(&settings, "players", json_integer(rules->players));
        rf_set(&settings, "cut", json_integer(rules->cut));
    }
    return settings;
}

bool rf_rules_from_json(json_t *settings, struct casino_rules *rules, riffle_error *error)
{
    riffle_casino_options options = {.has_cut = true};
    int h17, peek, das, resplit, hit_split;
    if (!rf_unpack(settings, error, "{si sb sb ss ss sb si sb sb ss s?i s?i}", "decks",
                   &options.decks, "h17", &h17, "peek", &peek, "pays", &options.pays, "double",
                   &options.doubling, "das", &das, "max_hands", &options.max_hands, "resplit_aces",
                   &resplit, "hit_split_aces", &hit_split, "surrender", &options.surrender,
                   "players", &options.players, "cut", &options.cut))
        return false;
    options.h17 = h17;
    options.no_peek = !peek;
    options.no_das = !das;
    options.resplit_aces = resplit;
    options.hit_split_aces = hit_split;
    return rf_casino_rules(&options, rules, error);
}

void rf_title_rules(const struct casino_rules *rules, bool of_shoe, struct report *report)
{
    char splits[160] = "no splits", shoe[80] = "";
    if (rules->max_hands > 1)
        snprintf(splits, sizeof splits, "split to %d hands, %sdouble after split, aces %s and %s",
                 rules->max_hands, rules->doubles_after_split ? "" : "no ",
                 rules->resplits_aces ? "split again" : "split once",
                 rules->hits_split_aces ? "are played on" : "take one card");
    if (of_shoe)
        snprintf(shoe, sizeof shoe,
                 rules->cut > 1 ? "; %d player%s; cut after %d cards"
                                : "; %d player%s; a fresh shoe each round",
                 rules->players, rules->players == 1 ? "" : "s", rules->cut);
    snprintf(report->title, TITLE_SIZE,
             "Casino Black Jack: %d deck%s; the dealer %s soft 17 and %s; a natural pays %d:%d; "
             "double on %s; %s; %s surrender%s.",
             rules->decks, rules->decks == 1 ? "" : "s", rules->hits_soft_17 ? "hits" : "stands on",
             rules->peeks ? "peeks" : "has no hole card", rules->pays, rules->per,
             rules->doubling ? DOUBLINGS[rules->doubling] : "any two cards", splits,
             rules->surrender ? SURRENDERS_BY_NAME[rules->surrender] : "no", shoe);
}

bool rf_add_casino_strategy(struct strategies *list, const struct casino_rules *rules,
                            const char *name, riffle_error *error)
{
    if (strncasecmp(name, "stick:", strlen("stick:")) == 0)
        return rf_add_strategy(list, name, false, error);
    struct casino_solution solution;
    if (strcasecmp(name, "basic") == 0)
        return rf_solve_casino(rules, NULL, &solution, error) &&
               rf_add_chart(list, "basic", &solution.chart, error);
    bool has_assumed = false;
    bool is_added = rf_load_chart(name, "basic, stick:17", &solution.chart, &has_assumed, error) &&
                    rf_add_chart(list, name, &solution.chart, error);
    if (has_assumed)
        rf_add_note(list->note, ASSUMED_ROWS_NOTE);
    return is_added;
}

bool rf_read_cards(const char *text, const char *what, struct cards *cards, riffle_error *error)
{
    *cards = (struct cards){0};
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
