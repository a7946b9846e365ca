/* Every setting, in the order in which help lists them and results store them. */
#include "blackjack/cases.h"
#include "blackjack/solver.h"
#include "blackjack/table.h"
#include "casino/indices/index_text.h"
#include "casino/rules/rules.h"
#include "gongzhu/players/players.h"
#include "gongzhu/record.h"
#include "gongzhu/score/pile.h"
#include "gongzhu/stored_players.h"
#include "gongzhu/text/card_names.h"
#include "settings/table.h"

#include <float.h>
#include <limits.h>

#define SETTING(type_, name_, argument_, usual_, help_)                                            \
    .shown.type = RIFFLE_SETTING_##type_, .shown.name = (name_), .shown.argument = (argument_),    \
    .shown.usual = (usual_), .shown.help = (help_)

#define FLAG(name, help) SETTING(FLAG, name, NULL, NULL, help)
#define TEXT(name, argument, usual, help) SETTING(TEXT, name, argument, usual, help)
#define LIST(name, argument, usual, help) SETTING(LIST, name, argument, usual, help)
#define CHOICE(name, argument, help) SETTING(CHOICE, name, argument, NULL, help)
#define WHOLE(name, argument, from, to, usual, help)                                               \
    SETTING(WHOLE, name, argument, usual, help), .shown.least = (from), .shown.most = (to)
#define NUMBER(name, argument, from, to, usual, help)                                              \
    SETTING(NUMBER, name, argument, usual, help), .shown.lowest = (from), .shown.highest = (to)
#define INTEGER(name, argument, size, help)                                                        \
    SETTING(INTEGER, name, argument, NULL, help), .shown.lowest = -(size), .shown.highest = (size)
#define POSITIVE(name, argument, usual, help) NUMBER(name, argument, DBL_MIN, DBL_MAX, usual, help)
#define DERIVED(name, keepers)                                                                     \
    TEXT(name, NULL, NULL, NULL), .is_derived = true, DECIDES(""), .kept_by = (keepers)

#define NAMES(array) .shown.choices = (array), .shown.choice_count = COUNT_OF(array)
#define AMONG(...) NAMES(((const char *const[]){__VA_ARGS__}))

#define SYSTEMS                                                                                    \
    AMONG("hi-lo", "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves", "red-seven", "perfect")

#define FOR(takers) .commands = (takers)
#define DECIDES(takers) FOR(takers), .shown.decides_outcomes = true
#define INPUT .is_input = true
#define PLAYS_OF(setting) .file = {(setting), INDICES_HEADER}
#define ALWAYS .is_always_stored = true
#define CASINO_SETTING(takers) DECIDES(takers), .kept_by = "casino bets,casino solve,"
#define RULE_OF(takers, field)                                                                     \
    CASINO_SETTING(takers), .shown.is_rule = true, .rule = 1 + offsetof(struct casino_rules, field)
#define RULE(field) RULE_OF(HOUSE, field)
#define MONEY DECIDES("casino bets,casino sim,")
#define FOR_BETS(takers) DECIDES(takers), .kept_by = "casino bets,"
#define BACK_COUNTING                                                                              \
    DECIDES(CASINO_TABLE), .kept_by = "casino bets,casino indices,", .needs = "count",             \
                           .may_be_none = true
#define FOR_LIST DECIDES("gongzhu review,")
#define RISK                                                                                       \
    NUMBER("risk", "R", 1e-9, 1 - 1e-9, "5%",                                                      \
           "the risk of ruin for which a ramp is sized, and a bankroll is shown")
#define STRATEGY(usual, takers, help)                                                              \
    LIST("strategy", "S", usual, help), DECIDES(takers), .key = "strategies", ALWAYS, INPUT

/* Whatever lays the table for sim does so for play. */
#define BLACKJACK_TABLE "blackjack sim,blackjack play,"
#define CASINO_TABLE "casino sim,casino play,"
#define ROWS "blackjack play,casino play,"

#define BLACKJACK_RUNS BLACKJACK_TABLE "blackjack compare,"
#define BLACKJACK BLACKJACK_RUNS "blackjack solve,"
#define GONGZHU_RUNS "gongzhu sim,gongzhu compare,"
#define GONGZHU GONGZHU_RUNS "gongzhu play,"
#define ADVISERS "gongzhu advise,gongzhu review,"
#define COUNTED CASINO_TABLE "casino indices,"
#define CASINO_RUNS COUNTED "casino compare,"
#define CASINO CASINO_RUNS "casino solve,"
#define HOUSE CASINO "casino env,casino expectations,"
#define RUNS                                                                                       \
    "blackjack sim,blackjack compare," GONGZHU_RUNS ADVISERS                                       \
    "casino sim,casino indices,casino compare,"
#define DEALERS RUNS ROWS "blackjack deal,gongzhu deal,casino deal,gongzhu play,"
#define SCORERS "blackjack score,gongzhu score,"
#define CHECKS "blackjack check,gongzhu check,"
#define FUZZERS "blackjack fuzz,gongzhu fuzz,"
#define SOLVERS "blackjack solve,casino solve,"
#define READERS "casino bets,merge,"
#define WRITERS DEALERS SOLVERS READERS "report,bench,"

extern const struct stored_hooks RF_REVIEW_HOOKS;

/* clang-format off */
const struct setting RF_SETTINGS[] = {
    {WHOLE("players", "P", 1, MAX_PLAYERS, "1", "players at the table"),
     DECIDES(BLACKJACK_RUNS "blackjack deal,blackjack env,"), ALWAYS},
    {WHOLE("max-games", "N", 1, INT_MAX, NULL, "stop each pack after N games"),
     DECIDES(BLACKJACK_TABLE)},
    {FLAG("detail", "also show results by the game's position, by up card and by final total, and "
                    "the spread of wins a pack"), DECIDES(BLACKJACK_TABLE), ALWAYS},
    {WHOLE("seat", "K", 1, MAX_PLAYERS, "0", "only this seat plays them, in place of all"),
     DECIDES("blackjack compare,"), ALWAYS},
    {WHOLE("players", "P", 1, MAX_PLAYERS, NULL, "solve for whole packs at a table of this many, by "
                                                 "simulation"), DECIDES("blackjack solve,")},
    {WHOLE("seat", "K", 1, MAX_PLAYERS, NULL, "only for this seat, in place of all"),
     DECIDES("blackjack solve,"), .needs = "players"},
    {TEXT("others", "S", "stick:17", "how the other seats play"),
     DECIDES("blackjack compare,blackjack solve,"), .needs = "seat", INPUT},
    {DERIVED("others-chart", "blackjack compare,blackjack solve,")},
    {CHOICE("objective", "NAME", "what to make most of, where a margin is wins less losses"),
     NAMES(OBJECTIVE_NAMES), DECIDES("blackjack compare,blackjack solve,blackjack env,"), ALWAYS},
    {CHOICE("gymnasium", "RULES", "solve Gymnasium's Blackjack-v1 instead, with that option or neither"),
     AMONG("none", "plain", "natural", "sab"), DECIDES("blackjack solve,")},

    {CHOICE("scoring", "NAME", "how piles score"), NAMES(SCORING_NAMES),
     DECIDES(GONGZHU "gongzhu advise,gongzhu score,gongzhu env,"), ALWAYS},
    {CHOICE("lead", "RULE", "who leads first, in turn or by the card held"), NAMES(LEAD_NAMES),
     DECIDES(GONGZHU "gongzhu advise,gongzhu env,"), ALWAYS},
    {FLAG("teams", "seats 1 and 3 play against 2 and 4"),
     DECIDES("gongzhu sim,gongzhu play,gongzhu advise,gongzhu env,"), .kept_by = "gongzhu compare,", ALWAYS},
    {FLAG("expose", "S12, H1, D11 and C10 may be shown before the first lead, which doubles their effect"),
     DECIDES(GONGZHU "gongzhu advise,gongzhu env,")},
    {CHOICE("exposing", "RULE", "how the skilled players choose what to expose"), AMONG("tuned", "by-length"),
     DECIDES(GONGZHU), .needs = "expose", .if_absent = "by-length"},
    {FLAG("match", "play deals until a total is -1000 or less; each pack is then a whole match"),
     DECIDES(GONGZHU)},
    {CHOICE("names", "KIND", "how cards are shown, as in S12, SQ or 猪; a human's default is letters"),
     NAMES(KIND_OF_NAMES), DECIDES(ADVISERS "gongzhu sim,gongzhu play,"), .is_label = true},
    {CHOICE("names", "KIND", "how cards are shown, if any are"), NAMES(KIND_OF_NAMES),
     FOR("gongzhu score,gongzhu compare,")},
    {FLAG("values", "write each position with every legal card's value, as a line of JSON"),
     FOR("gongzhu play,")},
    {WHOLE("samples", "N", 100, 1000000, "256", "deals of the hidden cards for each position"),
     FOR("gongzhu play,"), .needs = "values"},
    {FLAG("expose", "a card with a star, such as S12*, was exposed"), DECIDES("gongzhu score,")},
    {POSITIVE("timeout", "SECONDS", "10", "how long an exec: player may take over a move"),
     FOR(GONGZHU)},
    {POSITIVE("load-timeout", "SECONDS", "60", "how long it may take to start reading its input"),
     FOR(GONGZHU)},
    {TEXT("deals", "FILE", NULL, "play the deals of a PBN file, or of - for standard input"),
     DECIDES(GONGZHU), .is_label = true, INPUT},
    {DERIVED("deal-set", GONGZHU_RUNS)},
    {TEXT("hand", "CARDS", NULL, "the cards that the seat to move still holds, such as S2,S12,H1"),
     DECIDES("gongzhu advise,"), .shown.is_joined = true},
    {TEXT("played", "CARDS", NULL, "every card so far, in order from the first lead"),
     DECIDES("gongzhu advise,"), .may_be_none = true, .shown.is_joined = true},
    {WHOLE("leader", "K", 1, GONGZHU_SEATS, "1", "the seat that made the first lead"),
     DECIDES("gongzhu advise,")},
    {TEXT("exposed", "CARDS", NULL, "those that were shown, with their seats, such as 2:S12,4:D11"),
     DECIDES("gongzhu advise,"), .may_be_none = true, .shown.is_joined = true},
    {WHOLE("seat", "K", 1, GONGZHU_SEATS, NULL, "the one that asks what to expose, if it does not lead"),
     DECIDES("gongzhu advise,"), .needs = "expose"},
    {DERIVED("may-expose", "gongzhu advise,")},
    {TEXT("played", "CARDS", NULL, "in place of FILE, a deal's cards in the order of play"),
     FOR_LIST, .shown.is_joined = true},
    {CHOICE("scoring", "NAME", "for a list of cards, how piles score"), NAMES(SCORING_NAMES), FOR_LIST},
    {CHOICE("lead", "RULE", "for a list, whether a card had to be led first"), NAMES(LEAD_NAMES), FOR_LIST},
    {FLAG("teams", "for a list, seats 1 and 3 played against 2 and 4"), FOR_LIST},
    {WHOLE("leader", "K", 1, GONGZHU_SEATS, "1", "for a list, the seat that made the first lead"), FOR_LIST},
    {CHOICE("order", "ORDER", "for a list, whether a trick's cards go by play, or by seat"), AMONG("play", "seat"), FOR("gongzhu review,")},
    {TEXT("exposed", "CARDS", NULL, "for a list, the cards that were shown"), FOR_LIST, .may_be_none = true,
     .shown.is_joined = true},
    {TEXT("hand", "CARDS", NULL, "for an unfinished list, what --seat still holds"), FOR_LIST,
     .shown.is_joined = true},
    {TEXT("file", "FILE", "-", "what gongzhu play wrote, or a list of cards; - is standard input"),
     DECIDES("gongzhu review,"), .is_label = true, .shown.is_operand = true, INPUT},
    {WHOLE("seat", "K", 1, GONGZHU_SEATS, NULL, "review only this seat's plays"),
     DECIDES("gongzhu review,")},
    {WHOLE("top", "N", 1, 100, "10", "how many plays to list"), DECIDES("gongzhu review,")},
    {DERIVED("reviewed", "gongzhu review,")},
    {DERIVED("deals-hash", "gongzhu review,"), .is_label = true, .hooks = &RF_REVIEW_HOOKS},
    {CHOICE("strategy", "S", "whose idea of the hidden cards, and of the play to come"),
     AMONG("expert", "search", "heuristic", "random"), DECIDES(ADVISERS), ALWAYS},

    {CHOICE("game", "NAME", "a set of the rules below; a rule that is given, such as --h17 or "
                            "--rescue=false, takes the place of the game's"),
     AMONG("classic", "spanish-21", "free-bet"), DECIDES(HOUSE)},
    {WHOLE("decks", "N", 1, MAX_DECKS, "6", "decks in the shoe"), RULE(decks), ALWAYS},
    {WHOLE("decks", "N", 1, MAX_DECKS, "6", "decks in the shoe"), DECIDES("casino deal,")},
    {FLAG("h17", "the dealer hits soft 17"), RULE(hits_soft_17), ALWAYS, .opposite = "s17"},
    {FLAG("obo", "a natural takes only the first bet, as there is no hole card"),
     RULE(takes_first_bet_only)},
    {FLAG("no-peek", "no hole card: a natural takes doubles and splits too"), RULE(peeks), ALWAYS},
    {TEXT("pays", "A:B", "3:2", "what a natural pays"), CASINO_SETTING(HOUSE), ALWAYS},
    {CHOICE("double", "RULE", "the totals of two cards that may be doubled, or any cards"),
     AMONG("any", "9-11", "10-11", "any-cards"), RULE(doubling), ALWAYS},
    {FLAG("no-das", "no doubling after a split"), RULE(doubles_after_split), ALWAYS},
    {WHOLE("max-hands", "N", 1, MAX_HANDS, "4", "the most hands after splits"), RULE(max_hands),
     ALWAYS},
    {FLAG("resplit-aces", "aces may be split again"), RULE(resplits_aces), ALWAYS},
    {FLAG("hit-split-aces", "split aces are played like other hands"), RULE(hits_split_aces),
     ALWAYS},
    {CHOICE("surrender", "RULE", "giving a hand up for half its bet, where es10 is early but never "
                                 "against an ace"),
     AMONG("none", "late", "early", "es10"), RULE(surrender), ALWAYS},
    {WHOLE("charlie", "N", LEAST_CHARLIE, MOST_CHARLIE, NULL, "a hand of N cards wins unless it has "
                                                              "bust"), RULE(charlie),
     .may_be_none = true},
    {FLAG("push-22", "a dealer's 22 pushes every live hand"), RULE(pushes_22)},
    {FLAG("spanish-decks", "decks lack their four 10s"), RULE(has_spanish_decks)},
    {FLAG("spanish-decks", "decks lack their four 10s"), DECIDES("casino deal,")},
    {FLAG("natural-wins", "a natural beats the dealer's"), RULE(natural_wins)},
    {FLAG("player-21-wins", "a player's 21 wins at once"), RULE(any_21_wins)},
    {FLAG("rescue", "a doubled hand may be given up for one bet"), RULE(rescues)},
    {FLAG("long-21-bonus", "a 21 of five, six or more cards pays 3:2, 2:1 or 3:1"), RULE(has_long_bonus)},
    {FLAG("three-card-bonus", "6-7-8 and 7-7-7 pay 3:2"), RULE(has_three_card_bonus)},
    {FLAG("suited-bonus", "in one suit they pay 2:1, and in spades 3:1"),
     RULE_OF(CASINO "casino expectations,", has_suited_bonus)},
    {FLAG("free-doubles", "doubling a hard 9, 10 or 11 of two cards is free"), RULE(has_free_doubles)},
    {FLAG("free-splits", "splitting any pair but tens is free"), RULE(has_free_splits)},
    {FLAG("face-down", "the players' first two cards are dealt face down"),
     RULE_OF(CASINO_RUNS, is_face_down)},
    {WHOLE("burn", "N", 0, MAX_BURN, "0", "cards that leave each shoe unseen"), RULE(burn)},
    {WHOLE("players", "P", 1, MAX_CASINO_PLAYERS, "1", "players at the table"), RULE(players),
     ALWAYS},
    {NUMBER("penetration", "F", 0, 1, "0.75",
            "the share of the shoe before the cut, such as 4.5/6, or 0 for a fresh shoe each round"),
     CASINO_SETTING(HOUSE)},
    {WHOLE("cut", "CARDS", 0, MAX_SHOE, NULL, "the same, as the cards dealt before a shuffle"),
     CASINO_SETTING(HOUSE)},
    {WHOLE("rounds", "N", 1, MAX_ROUNDS, NULL, "in place of a cut, shuffle after N rounds"),
     RULE_OF(CASINO_RUNS, rounds), .may_be_none = true},
    {LIST("side-bet", "NAME[:PAYS]", NULL, "one more side bet, with pays such as 25/12/6"),
     AMONG("lucky-ladies", "21+3", "perfect-pairs", "royal-match", "over-13", "under-13",
           "lucky-lucky", "super-sevens", "buster", "match-the-dealer"),
     FOR_BETS("casino sim,casino solve,"), .key = "side_bets"},
    {TEXT("side-tags", "SYSTEM", NULL, "a count for the side bet, written as --count is"),
     FOR_BETS("casino sim,casino solve,"), .needs = "side-bet", .has_named_parts = true},
    {INTEGER("side-from", "C", MOST_INDEX, "stake it from this count, and not from where it pays"),
     FOR_BETS("casino sim,casino solve,"), .needs = "side-tags"},

    {STRATEGY("stick:17", BLACKJACK_TABLE, "how all seats play; or give it once for each")},
    {STRATEGY("random", "gongzhu sim,gongzhu play,", "who plays every seat; or give it four times")},
    {STRATEGY("basic", CASINO_TABLE, "how all seats play; or give it once for each"),
     .kept_by = "casino bets,"},
    {STRATEGY("basic", "casino indices,", "how every seat plays")},
    {STRATEGY(NULL, SOLVERS, "evaluate this one, in place of the best")},
    {STRATEGY(NULL, "blackjack compare,gongzhu compare,casino compare,", "one more to compare"),
     .shown.is_operand = true},
    {DERIVED("charts", BLACKJACK)},
    {DERIVED("charts", CASINO "casino bets,"), .has_pairs = true},
    {DERIVED("versions", GONGZHU ADVISERS), .knows_players = true, NAMES(PLAYER_NAMES),
     .hooks = &RF_PLAYER_HOOKS, .if_changed = ", so a player has changed", .is_listed = true},
    {DERIVED("fingerprints", GONGZHU_RUNS)},
    {WHOLE("seat", "K", 1, MAX_CASINO_PLAYERS, NULL, "study this seat alone; only it then plays "
                                                     "indices"),
     FOR_BETS(CASINO_TABLE "casino compare,")},
    {TEXT("others", "S", NULL, "how the other seats play"), FOR_BETS(CASINO_TABLE "casino compare,"),
     .needs = "seat", INPUT},
    {DERIVED("others-chart", CASINO_TABLE "casino compare,casino bets,")},

    {TEXT("count", "SYSTEM", NULL,
          "ten tags for the ace and 2 to 10, or named ones such as A=-1,5=1, or a system"),
     SYSTEMS, CASINO_SETTING(COUNTED "casino solve,"), .has_named_parts = true},
    {LIST("count", "SYSTEM", NULL, "one more count to compare, in place of strategies: ten tags, or "
                                   "a system"), SYSTEMS, DECIDES("casino compare,")},
    {CHOICE("true-count", "HOW", "how it is made whole"), AMONG("floor", "truncate", "round"),
     CASINO_SETTING(CASINO_RUNS), .needs = "count", ALWAYS},
    {CHOICE("deck-estimate", "TO", "how the decks left are judged"),
     AMONG("exact", "half", "whole", "quarter"), CASINO_SETTING(CASINO_RUNS), .needs = "count",
     ALWAYS},
    {CHOICE("side-count", "CARD", "for betting, with a count that does not tag it"),
     AMONG("none", "ace"), FOR_BETS(CASINO_RUNS), .needs = "count"},
    {INTEGER("irc", "N", 200, "where an unbalanced count starts"), FOR_BETS(CASINO_RUNS),
     .needs = "count"},
    {LIST("indices", "SET", NULL, "top:N derives the N best plays; or repeat it, with a CSV file of "
                                  "plays, insure:COUNT or a set"),
     AMONG("illustrious-18", "fab-4", "both"), CASINO_SETTING(COUNTED), .needs = "count",
     .is_label = true, ALWAYS, INPUT},
    {LIST("indices", "top:N", "top:18", "derive the N best plays for each count; or none"),
     DECIDES("casino compare,"), .needs = "count", .if_absent = "none", INPUT},
    {TEXT("index-bets", "RAMP", NULL, "the ramp under which top:N ranks the plays, if not --bets"),
     FOR_BETS(COUNTED), .needs = "indices", .is_label = true, .has_commas = true},
    {DERIVED("index-plays", COUNTED "casino solve,casino bets,"), .needs = "count",
     PLAYS_OF("indices")},
    {DERIVED("plays-by-count", "casino compare,"), .needs = "count", PLAYS_OF("count")},
    {DERIVED("ramps", "casino compare,"), .needs = "count", .is_listed = true},
    {DERIVED("effects-of-removal", CASINO "casino bets,"), .needs = "count", .is_label = true,
     .is_listed = true},
    {SETTING(FLAG, "variance-reduction", NULL, "true", "subtract the luck of the cards, for a far "
                                                       "narrower error bar"),
     FOR_BETS(CASINO_RUNS), .if_absent = "false"},
    {FLAG("no-variance-reduction", "leave the luck in"), FOR(CASINO_RUNS),
     .alias_of = "variance-reduction"},
    {TEXT("bets", "RAMP", NULL, "the bet from each count up, such as 1:1,2:2,3:4, or 3:2x4 for two "
                                "hands of 4"),
     DECIDES(CASINO_TABLE "casino bets,"), .needs = "count", .has_commas = true},
    {TEXT("bets", "RAMP", NULL, "rank the plays by what they add under this ramp, such as "
                                "1:1,2:2,3:4"), DECIDES("casino indices,"), .needs = "count"},
    {WHOLE("top", "N", 1, MOST_TOP_INDICES, NULL, "keep only the N plays that gain most"),
     DECIDES("casino indices,"), .is_label = true},
    {TEXT("hands", "RAMP", NULL, "the hands played from each count up, such as 1:1,2:2, for bets "
                                 "that are chosen later"),
     FOR_BETS(CASINO_TABLE), .needs = "count", .has_commas = true},
    {INTEGER("wong-in", "C", MOST_INDEX, "watch, and stake nothing, until the count is C or more"),
     BACK_COUNTING},
    {INTEGER("wong-out", "C", MOST_INDEX, "leave for a fresh shoe at a count of C or less"),
     BACK_COUNTING},
    {WHOLE("table-change", "ROUNDS", 0, 1000, "6", "the time that leaving costs"),
     FOR_BETS(CASINO_TABLE), .needs = "wong-out", .if_absent = "0"},
    {DERIVED("pilot-sums", "casino bets,casino sim,"), .is_label = true},
    {TEXT("spread", "A-B", NULL, "find the best ramp of A to B units"), MONEY},
    {TEXT("spread", "A-B", "1-12", "the units within which each count gets its best ramp"),
     DECIDES("casino compare,"), .needs = "count", ALWAYS},
    {WHOLE("min-bet", "M", 1, 100000, NULL, "the money that is one unit; bets and bankrolls are then "
                                            "in money"), MONEY},
    {WHOLE("max-bet", "M", 1, 100000000, NULL, "find the best ramp from --min-bet to this"), MONEY,
     .needs = "min-bet"},
    {WHOLE("chip", "M", 1, 100000, NULL, "bets are multiples of this, if not of --min-bet"), MONEY,
     .needs = "min-bet"},
    {WHOLE("bankroll", "B", 1, 1000000000000, NULL, "in units, or with --min-bet in money; a ramp "
                                                    "that is found is sized to it"), MONEY},
    {RISK, DECIDES("casino bets,"), ALWAYS},
    {RISK, DECIDES("casino sim,")},
    {NUMBER("max-risk", "R", 1e-9, 1 - 1e-9, NULL, "size the ramp for this risk of ruin, in place "
                                                   "of --risk"), MONEY, .needs = "bankroll"},
    {NUMBER("kelly", "F", 0.05, 2, NULL, "the same, for the risk of this share of Kelly's stakes"),
     MONEY, .needs = "bankroll"},
    {WHOLE("hands-per-hour", "N", 10, 100000, NULL, "that the table deals, the dealer's among them "
                                                    "(default 418)"), MONEY},
    {WHOLE("rounds-per-hour", "N", 1, 10000, NULL, "watched or played, in place of that"), MONEY},
    {NUMBER("hours", "H", 0.1, 1e6, NULL, "show what a trip of this long may bring"), MONEY},

    {LIST("vary", "NAME=VALUES", NULL, "repeat it for each value of an option: A,B,C, or A;B;C if "
                                       "they hold commas, or FROM..TO:STEP; twice, for a grid"),
     FOR("blackjack sim,gongzhu sim,casino sim," SOLVERS), .kept_by = "casino bets,"},

    {TEXT("hand", "CARDS", NULL, "value each action for one hand, such as 10,6"),
     DECIDES("casino solve,"), .is_card_set = true, .has_commas = true},
    {TEXT("up", "CARD", NULL, "the dealer's card against that hand"), DECIDES("casino solve,")},
    {TEXT("removed", "CARDS", NULL, "cards that left the shoe before the deal, such as 5,5,4"),
     DECIDES("casino solve,"), .is_card_set = true},
    {TEXT("shoe", "COUNTS", NULL, "in its place, the ten counts of the cards left, from the aces to "
                                  "the tens"), DECIDES("casino solve,"), .has_commas = true},

    {FLAG("natural", "a natural that wins pays 3:2"), FOR("gymnasium env,")},
    {FLAG("sab", "a natural beats any other 21, as in Sutton and Barto; it overrides natural"),
     FOR("gymnasium env,")},
    {WHOLE("seat", "K", 1, MAX_PLAYERS, "1", "the learner's"), FOR("blackjack env,")},
    {WHOLE("seat", "K", 1, MAX_CASINO_PLAYERS, "1", "the learner's"), FOR("casino env,")},
    {WHOLE("seat", "K", 1, GONGZHU_SEATS, "1", "the learner's"), FOR("gongzhu env,")},
    {TEXT("others", "S", "stick:17", "how the other seats play"), FOR("blackjack env,")},
    {TEXT("others", "S", "basic", "how the other seats play"), FOR("casino env,")},
    {LIST("others", "S", "heuristic", "who plays the other seats; or give it three times"),
     FOR("gongzhu env,")},
    {LIST("bets", "B", NULL, "one more bet to choose among, in place of 1, 2, 4 and 8"),
     FOR("casino env,")},

    {WHOLE("cases", "N", 0, RIFFLE_MAX_PACKS, "10000", "the most shuffled cases; given alone, it "
                                                       "lifts --seconds"), FOR(CHECKS)},
    {POSITIVE("seconds", "S", "3", "the longest time for the shuffled cases; given alone, it "
                                   "lifts --cases"), FOR(CHECKS)},
    {LIST("input", "FILE", NULL, "run only the cases of this file, or of - for standard input; it "
                                 "may be repeated"), FOR(CHECKS), INPUT},
    {TEXT("files", "IN,OUT", NULL, "the files that the program reads and writes, in place of "
                                   "standard input and output"), FOR(CHECKS)},
    {CHOICE("engine", "NAME", "the fuzzer"), AMONG("libfuzzer", "afl"), FOR(FUZZERS)},
    {POSITIVE("seconds", "S", "60", "how long to fuzz, once the program is built"), FOR(FUZZERS)},
    {TEXT("corpus", "DIR", NULL, "where inputs are kept between runs, if not in ~/.cache/riffle"),
     FOR(FUZZERS)},
    {WHOLE("longest-name", "N", LONGEST_CORNER_NAME, LONGEST_NAME, "100", "in characters"),
     FOR("blackjack fuzz,")},
    {POSITIVE("timeout", "S", "2", "seconds that a run may take for each 200 cases or fewer"),
     FOR(CHECKS FUZZERS)},
    {FLAG("strict", "do not forgive trailing blanks: every byte must match"), FOR(CHECKS FUZZERS)},
    {FLAG("whole-deals", "keep all 16 cards in a deal while shrinking it"),
     FOR("gongzhu check,gongzhu fuzz,")},
    {TEXT("save", "FILE", NULL, "save the input that fails"), FOR(CHECKS FUZZERS)},
    {CHOICE("format", "NAME", "of the verdict"), AMONG("text", "json", "junit"), FOR(CHECKS FUZZERS)},
    {TEXT("write-tests", "DIR", NULL, "only write the corner cases, as .in and .ans files"),
     FOR(CHECKS)},

    {NUMBER("seconds", "S", 0.01, 86400, "10", "how long to measure, though each job runs ten times at least"),
     FOR("bench,")},
    {WHOLE("threads", "T", 1, RIFFLE_MAX_THREADS, "1", "how many threads work at once"),
     DECIDES("bench,")},
    {DERIVED("timings", "bench,")},

    {TEXT("chart", "FILE", NULL, "save the chart as CSV, which --strategy reads"), FOR(SOLVERS),
     .is_table = true},
    {TEXT("save-indices", "FILE", NULL, "save the plays as CSV, which --indices reads"),
     FOR("casino indices,"), .is_table = true},
    {FLAG("strict", "validate: refuse whatever the problem's statement does not allow"),
     FOR(SCORERS)},
    {FLAG("explain", "show the working before each result"),
     FOR(SCORERS "gongzhu play,casino sim,")},
    {WHOLE("packs", "N", 1, RIFFLE_MAX_PACKS, NULL, "how many packs, such as 1000000, 1e6 or 10M"),
     FOR(DEALERS)},
    {WHOLE("shoes", "N", 1, RIFFLE_MAX_PACKS, NULL, "the same as --packs"), FOR(CASINO_RUNS "casino deal,"),
     .alias_of = "packs"},
    {WHOLE("samples", "N", 1, RIFFLE_MAX_PACKS, NULL, "the same as --packs: deals of the hidden cards"),
     FOR(ADVISERS), .alias_of = "packs"},
    {WHOLE("first", "I", 0, UINT64_MAX, "0", "the number of the first pack"), FOR(DEALERS)},
    {SETTING(PART, "shard", "K/N", NULL, "only part K, from 0, of N equal parts of --packs"),
     FOR(DEALERS), .needs = "seed"},
    {WHOLE("seed", "S", 0, UINT64_MAX, NULL, "the seed; without it a fresh one is drawn and shown"),
     FOR(DEALERS CHECKS FUZZERS)},
    {POSITIVE("precision", "H", NULL, "run until the headline intervals are within ±H, such as "
                                      "0.0001 or 0.01%; --packs is then the most to play"),
     FOR(RUNS)},
    {NUMBER("confidence", "C", 0.5, 0.999999, "0.95", "of every interval"),
     FOR(RUNS READERS "report,")},
    {CHOICE("format", "NAME", "unless the extension of --output says; svg is the first plot"),
     AMONG("text", "json", "csv", "html", "svg"), FOR(RUNS SOLVERS READERS "bench,")},
    {CHOICE("format", "NAME", "the piles that score reads, or a line for each deal that review reads"),
     AMONG("text", "json"), FOR("gongzhu play,")},
    {CHOICE("format", "NAME", "unless the extension of --output says; json is a line for each row"),
     AMONG("csv", "json"), FOR(ROWS)},
    {TEXT("output", "FILE", NULL, "write to FILE, which is replaced only once it is whole"),
     FOR(WRITERS)},
    {TEXT("checkpoint", "FILE", NULL,
          "save to FILE as the run goes; the same command resumes from it"), FOR(RUNS)},
    {TEXT("checkpoint", "FILE", NULL, "keep a human's game in FILE, and go on with the one that is there"),
     FOR("gongzhu play,")},
    {POSITIVE("save-every", "S", "3", "seconds between checkpoints"), FOR(RUNS),
     .needs = "checkpoint"},
    {FLAG("allow-gaps", "merge even if packs are missing between the results"), FOR(READERS)},
    {WHOLE("threads", "T", 1, RIFFLE_MAX_THREADS, NULL, "how many threads, if not one a core"),
     FOR(RUNS ROWS "gongzhu play,casino expectations,")},
    {WHOLE("threads", "T", 1, RIFFLE_MAX_THREADS, NULL,
           "how many threads share a long input, if not one a core up to 8"),
     FOR(SCORERS)},
    {TEXT("kernel", "NAME", NULL, "in place of the fastest here"),
     AMONG("portable", "avx2", "avx512"), 
     FOR(RUNS ROWS SCORERS "bench,gymnasium env,blackjack env,gongzhu env,casino expectations,")},
    {FLAG("help", "show this help"), FOR(WRITERS SCORERS CHECKS FUZZERS)},
    {.commands = NULL},
};
