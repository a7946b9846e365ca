/* A casino's rules: from settings, and in words. */
#include "casino/setup/house_rules.h"

#include "casino/rules/hand_state.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_payout(const char *text, struct casino_rules *rules, riffle_error *error)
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

static bool read_cut(const riffle_settings *settings, struct casino_rules *rules,
                     riffle_error *error)
{
    const int size = shoe_of(rules).count;
    const bool has_cut = riffle_is_set(settings, "cut");
    if (has_cut && riffle_is_set(settings, "penetration"))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "a penetration and a cut both place the cut card: give one");
    if (rules->rounds) {
        rules->cut = rules->rounds > 1 ? size : 0;
        return true;
    }
    /* A sweep keeps nine decimals, so its 4/6 is a little more than two thirds. */
    rules->cut = has_cut ? (int)riffle_get_whole(settings, "cut")
                         : (int)ceil(riffle_get_number(settings, "penetration") * size - 1e-6);
    return rules->cut <= size ||
           rf_fail(error, RIFFLE_BAD_SETTING, "the cut cannot come after %d cards: the shoe has %d",
                   rules->cut, size);
}

static const char *contradiction(const struct casino_rules *rules)
{
    if (rules->surrender == LATE_SURRENDER && !rules->peeks)
        return "late surrender comes after the peek, so it cannot go with no peek; early and es10 "
               "can";
    if (rules->takes_first_bet_only && rules->peeks)
        return "--obo is a rule for a table with no hole card, so the dealer cannot peek";
    if (2 * rules->burn > shoe_of(rules).count)
        return "at most half of the shoe can be burnt";
    if (rules->cut > 1 && rules->burn >= rules->cut)
        return "the burnt cards count towards the cut, and would reach it before the first round";
    if (rules->resplits_aces && rules->max_hands < 3)
        return "aces cannot be split again with at most two hands";
    if (rules->max_hands == 1 && (rules->hits_split_aces || !rules->doubles_after_split))
        return "with at most one hand nothing is split, so a rule about split hands cannot apply";
    if (rules->has_suited_bonus && !rules->has_three_card_bonus)
        return "--suited-bonus raises --three-card-bonus, so it needs that";
    return NULL;
}

struct casino_rules rf_rules_of_rows(const riffle_settings *settings)
{
    struct casino_rules rules = {0};
    FOR_EACH_SETTING (row) {
        if (!row->rule)
            continue;
        const int whole = (int)riffle_get_whole(settings, row->shown.name);
        const bool flag = whole != rf_is_negated(row),
                   is_flag = row->shown.type == RIFFLE_SETTING_FLAG;
        memcpy((char *)&rules + row->rule - 1, is_flag ? (const void *)&flag : &whole,
               is_flag ? sizeof flag : sizeof whole);
    }
    return rules;
}

static bool contradicts_itself(const riffle_settings *settings)
{
    const struct casino_rules rules = rf_rules_of_rows(settings);
    return contradiction(&rules);
}

void rf_resolve_game(riffle_settings *settings)
{
    /* In the order of the setting's choices. A rule without a value is a flag. */
    static const char *const GAMES[][12][2] = {
        {{0}},
        {{"spanish-decks"},
         {"natural-wins"},
         {"player-21-wins"},
         {"double", "any-cards"},
         {"resplit-aces"},
         {"hit-split-aces"},
         {"surrender", "late"},
         {"rescue"},
         {"long-21-bonus"},
         {"three-card-bonus"},
         {"suited-bonus"}},
        {{"h17"}, {"resplit-aces"}, {"free-doubles"}, {"free-splits"}, {"push-22"}}};
    if (riffle_get_whole(settings, "obo") && !riffle_is_set(settings, "no-peek"))
        rf_resolve(settings, "no-peek", json_true());
    if (riffle_get_whole(settings, "suited-bonus") && !riffle_is_set(settings, "three-card-bonus"))
        rf_resolve(settings, "three-card-bonus", json_true());
    for (const char *const(*rule)[2] = GAMES[riffle_get_whole(settings, "game")]; **rule; rule++) {
        const bool was_sound = !contradicts_itself(settings);
        if (riffle_is_set(settings, **rule) || !rf_setting_named(settings->command.text, **rule))
            continue;
        rf_resolve(settings, **rule, (*rule)[1] ? json_string((*rule)[1]) : json_true());
        if (was_sound && contradicts_itself(settings))
            rf_reset(settings, **rule);
    }
    rf_reset(settings, "game");
}

bool rf_read_house_rules(riffle_settings *settings, struct casino_rules *rules, riffle_error *error)
{
    rf_resolve_game(settings);
    *rules = rf_rules_of_rows(settings);
    if (!read_payout(riffle_get_text(settings, "pays", 0), rules, error) ||
        !read_cut(settings, rules, error))
        return false;
    rf_resolve(settings, "pays", json_sprintf("%d:%d", rules->pays, rules->per));
    rf_resolve(settings, "cut", json_integer(rules->cut));
    rf_unset(settings, "penetration");
    if (rules->rounds)
        rf_unset(settings, "cut");
    rules->deals_suits = rules->has_suited_bonus;
    return !contradiction(rules) || rf_fail(error, RIFFLE_BAD_SETTING, "%s", contradiction(rules));
}

bool rf_check_seat(int seat, const struct casino_rules *rules, riffle_error *error)
{
    return seat <= rules->players ||
           rf_fail(error, RIFFLE_BAD_SETTING,
                   "there is no seat %d at a table of %d: --players sets its size", seat,
                   rules->players);
}

void rf_title_rules(const riffle_settings *settings, const struct casino_rules *rules,
                    struct report *report)
{
    static const char *const DOUBLING_RULES[] = {"any two cards", "9-11", "10-11",
                                                 "any number of cards"};
    static const char *const SURRENDER_RULES[] = {"no surrender", "late surrender",
                                                  "early surrender",
                                                  "early surrender, but none against an ace"};
    rf_add_to_title(report, "Casino Black Jack: ");
    if (!riffle_is_set(settings, "shoe"))
        rf_add_to_title(report, "%d deck%s; ", rules->decks, rules->decks == 1 ? "" : "s");
    rf_add_to_title(report, "the dealer %s soft 17 and %s; a natural pays %d:%d; double on %s; ",
                    rules->hits_soft_17 ? "hits" : "stands on",
                    rules->peeks ? "peeks" : "has no hole card", rules->pays, rules->per,
                    DOUBLING_RULES[rules->doubling]);
    if (rules->max_hands == 1)
        rf_add_to_title(report, "no splits");
    else
        rf_add_to_title(report, "split to %d hands, %sdouble after split, aces %s and %s",
                        rules->max_hands, rules->doubles_after_split ? "" : "no ",
                        rules->resplits_aces ? "split again" : "split once",
                        rules->hits_split_aces ? "are played on" : "take one card");
    rf_add_to_title(report, "; %s", SURRENDER_RULES[rules->surrender]);
    if (rules->charlie)
        rf_add_to_title(report, "; %d cards win", rules->charlie);
    if (rules->burn)
        rf_add_to_title(report, "; %d card%s burnt", rules->burn, rules->burn == 1 ? "" : "s");
    /* A flag that has no place above is told in the words of its help. */
    FOR_EACH_SETTING (row)
        if (row->rule && !row->is_always_stored &&
            json_is_true(rf_value(settings, row->shown.name)))
            rf_add_to_title(report, "; %s", row->shown.help);
    if (riffle_is_set(settings, "cut"))
        rf_add_to_title(report,
                        rules->cut > 1 ? "; %d player%s; cut after %d cards"
                                       : "; %d player%s; a fresh shoe each round",
                        rules->players, rules->players == 1 ? "" : "s", rules->cut);
    if (rules->rounds)
        rf_add_to_title(report, "; %d player%s; a shuffle after %d round%s", rules->players,
                        rules->players == 1 ? "" : "s", rules->rounds,
                        rules->rounds == 1 ? "" : "s");
    rf_add_to_title(report, ".");
}

static void list_legal(const void *rules, struct chart_row row, int up, char letters[])
{
    const struct hand hand = hand_of_row(row);
    const struct hand_state dealt = {DECIDING,     NO_ACTION,  (uint8_t)hand.hard_total,
                                     hand.has_ace, .cards = 2, (uint8_t)pair_card(row),
                                     .hands = 1};
    for (enum action action = STANDS; action < ACTIONS; action++)
        if (allows(rf_legal_actions(rules, dealt, up), action))
            *letters++ = "SHDPR"[action];
    *letters = '\0';
}

struct asked_hands rf_hands_under(const struct casino_rules *rules,
                                  const struct count_system *system)
{
    return (struct asked_hands){
        .has_pairs = true, .has_count = system, system ? system->fresh : 0, list_legal, rules};
}
