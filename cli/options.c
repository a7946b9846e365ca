/* The options of all commands, and reading them from a command line. */
#include "options.h"

#include "messages.h"
#include "numbers.h"

#include <inttypes.h>
#include <limits.h>
#include <popt.h>
#include <riffle/riffle.h>
#include <stdlib.h>
#include <string.h>

const struct option_form OPTIONS[OPTION_COUNT] = {
    [OPTION_PLAYERS] = {.name = "players",
                        "P",
                        "players at the table: 1 (default) to 5, or to 7 in a casino",
                        AS_COUNT,
                        1,
                        INT_MAX},
    [OPTION_STRATEGY] = {.name = "strategy", "S", "how to play, as above"},
    [OPTION_SEAT] = {.name = "seat",
                     "K",
                     "only seat K plays them, and the others stick at 17",
                     AS_COUNT,
                     1,
                     RIFFLE_BLACKJACK_MAX_PLAYERS},
    [OPTION_OBJECTIVE] = {.name = "objective",
                          "NAME",
                          "wins (default), or margin: wins less losses, a game"},
    [OPTION_CHART] = {.name = "chart", "FILE", "save the chart as CSV, which --strategy reads"},
    [OPTION_DETAIL] = {.name = "detail",
                       .help = "also show results by the game's position, by up card and by final "
                               "total, and the spread of wins a pack"},
    [OPTION_PRECISION] = {.name = "precision",
                          "H",
                          "run until the headline intervals are within ±H, such as 0.0001 or "
                          "0.01%; --packs is then the most to play",
                          AS_FRACTION},
    [OPTION_MAX_GAMES] =
        {.name = "max-games", "N", "stop each pack after N games", AS_COUNT, 1, INT_MAX},
    [OPTION_SCORING] = {.name = "scoring", "NAME", "p1148 (default), common or scrofazero"},
    [OPTION_LEAD] = {.name = "lead",
                     "RULE",
                     "who leads first: rotate (default), or the holder of S2 or C2"},
    [OPTION_TEAMS] = {.name = "teams", .help = "seats 1 and 3 play against 2 and 4"},
    [OPTION_TIMEOUT] = {.name = "timeout",
                        "SECONDS",
                        "how long an exec: player may take over a move (default 10)",
                        AS_FRACTION},
    [OPTION_DEALS] = {.name = "deals",
                      "FILE",
                      "play the deals of a PBN file, or of - for standard input"},
    [OPTION_DECKS] = {.name = "decks", "N", "1 to 8 (default 6)", AS_COUNT, 1, INT_MAX},
    [OPTION_H17] = {.name = "h17", .help = "the dealer hits soft 17"},
    [OPTION_NO_PEEK] = {.name = "no-peek",
                        .help = "no hole card: a natural takes doubles and splits too"},
    [OPTION_PAYS] = {.name = "pays", "A:B", "what a natural pays (default 3:2)"},
    [OPTION_DOUBLE] = {.name = "double", "RULE", "on any two cards (default), or on 9-11 or 10-11"},
    [OPTION_NO_DAS] = {.name = "no-das", .help = "no doubling after a split"},
    [OPTION_MAX_HANDS] = {.name = "max-hands",
                          "N",
                          "the most hands after splits, 1 to 8 (default 4)",
                          AS_COUNT,
                          1,
                          INT_MAX},
    [OPTION_RESPLIT_ACES] = {.name = "resplit-aces", .help = "aces may be split again"},
    [OPTION_HIT_SPLIT_ACES] = {.name = "hit-split-aces",
                               .help = "split aces are played like other hands"},
    [OPTION_SURRENDER] = {.name = "surrender", "RULE", "none (default), late or early"},
    [OPTION_PENETRATION] =
        {.name = "penetration",
         "F",
         "the share of the shoe before the cut (default 0.75); 0 is a fresh shoe each round",
         AS_FRACTION_OR_ZERO},
    [OPTION_CUT] = {.name = "cut", "CARDS", "the same, as a number of cards", AS_COUNT, 0, INT_MAX},
    [OPTION_COUNT_SYSTEM] = {.name = "count",
                             "SYSTEM",
                             "hi-lo, ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, or ten tags for "
                             "the ace and 2 to 10, such as -1,1,1,1,1,1,0,0,0,-1"},
    [OPTION_TRUE_COUNT] = {.name = "true-count", "HOW", "floor (default), truncate or round"},
    [OPTION_DECK_ESTIMATE] = {.name = "deck-estimate",
                              "TO",
                              "decks left: exact (default), half or whole"},
    [OPTION_INDICES] = {.name = "indices",
                        "SET",
                        "illustrious-18, fab-4, both, or a CSV file; it may be repeated"},
    [OPTION_SAVE_INDICES] = {.name = "save-indices",
                             "FILE",
                             "save the plays as CSV, which --indices reads"},
    [OPTION_BETS] = {.name = "bets", "RAMP", "the bet from each count up, such as 1:1,2:2,3:4,4:8"},
    [OPTION_SPREAD] = {.name = "spread", "A-B", "find the best ramp of A to B units"},
    [OPTION_BANKROLL] =
        {.name = "bankroll", "UNITS", "show its risk of ruin", AS_COUNT, 1, 1000000000000},
    [OPTION_RISK] = {.name = "risk",
                     "R",
                     "show the bankroll for this risk of ruin (default 5%)",
                     AS_FRACTION},
    [OPTION_HAND] = {.name = "hand", "CARDS", "value each action for one hand, such as 10,6"},
    [OPTION_UP] = {.name = "up", "CARD", "the dealer's card against that hand"},
    [OPTION_REMOVED] = {.name = "removed", "CARDS", "other cards that have left the shoe"},
    [OPTION_SHOES] = {.name = "shoes", "N", "the same as --packs", AS_COUNT, 1, RIFFLE_MAX_PACKS},
    [OPTION_STRICT] =
        {.name = "strict",
         .help = "refuse input that the contest would not give, such as a missing terminator"},
    [OPTION_EXPLAIN] = {.name = "explain", .help = "show the working before each result"},
    [OPTION_PACKS] = {.name = "packs",
                      "N",
                      "how many packs, such as 1000000, 1e6 or 10M",
                      AS_COUNT,
                      1,
                      RIFFLE_MAX_PACKS},
    [OPTION_FIRST] =
        {.name = "first", "I", "the number of the first pack (default 0)", AS_COUNT, 0, UINT64_MAX},
    [OPTION_SEED] = {.name = "seed",
                     "S",
                     "the seed; without it a fresh one is drawn and shown",
                     AS_COUNT,
                     0,
                     UINT64_MAX},
    [OPTION_CONFIDENCE] = {.name = "confidence",
                           "C",
                           "of every interval, from 0.5 to 0.999999 (default 0.95)",
                           AS_FRACTION},
    [OPTION_FORMAT] = {.name = "format", "NAME", "text (default), json or csv"},
    [OPTION_OUTPUT] = {.name = "output",
                       "FILE",
                       "write to FILE, which is replaced only once it is whole"},
    [OPTION_SHARD] = {.name = "shard",
                      "K/N",
                      "only part K, from 0, of N equal parts of --packs; needs --seed",
                      AS_PART},
    [OPTION_CHECKPOINT] = {.name = "checkpoint",
                           "FILE",
                           "save to FILE as the run goes; the same command resumes from it"},
    [OPTION_SAVE_EVERY] = {.name = "save-every",
                           "S",
                           "seconds between checkpoints (default 3)",
                           AS_FRACTION},
    [OPTION_ALLOW_GAPS] = {.name = "allow-gaps",
                           .help = "merge even if packs are missing between the results"},
    [OPTION_THREADS] = {.name = "threads",
                        "T",
                        "how many threads (default: one a core)",
                        AS_COUNT,
                        1,
                        RIFFLE_MAX_THREADS},
    [OPTION_KERNEL] = {.name = "kernel", "NAME", "portable or avx2 (default: the fastest here)"},
    [OPTION_HELP] = {.name = "help", .help = "show this help"},
};

static bool is_zero(const char *text)
{
    char *end;
    return strtod(text, &end) == 0 && end > text && (!*end || strcmp(end, "%") == 0);
}

static bool read_value(const struct option_form *form, struct option_value *value)
{
    if (form->reading == AS_COUNT && !parse_count(value->text, &value->count)) {
        say("--%s takes a whole number below 2^64, such as 1000, 1,000 or 1e3, not '%.64s'",
            form->name, value->text);
        return false;
    }
    if (form->reading == AS_COUNT && (value->count < form->least || value->count > form->most)) {
        say("--%s takes a whole number from %" PRIu64 " to %.10g, not '%.64s'", form->name,
            form->least, (double)form->most, value->text);
        return false;
    }
    if (form->reading == AS_PART && !parse_part(value->text, &value->count, &value->parts)) {
        say("--%s takes a part and the number of parts, such as 0/10, not '%.64s'", form->name,
            value->text);
        return false;
    }
    if (form->argument && !*value->text) {
        say("--%s is empty", form->name);
        return false;
    }
    bool is_fraction = form->reading == AS_FRACTION ||
                       (form->reading == AS_FRACTION_OR_ZERO && !is_zero(value->text));
    if (is_fraction && !parse_fraction(value->text, &value->fraction)) {
        say("--%s takes a number above 0, such as 0.99, 1e-4 or 99%%, not '%.64s'", form->name,
            value->text);
        return false;
    }
    return true;
}

/* There is room for every word of the command line. */
static bool add_word(struct words *words, const char *word)
{
    words->word[words->count] = strdup(word);
    if (!words->word[words->count++])
        say("out of memory");
    return words->word[words->count - 1] != NULL;
}

static bool read_all(poptContext context, struct arguments *arguments)
{
    int found;
    while ((found = poptGetNextOpt(context)) > 0) {
        enum option option = (enum option)(found - 1);
        struct option_value *value =
            &arguments->value[option == OPTION_SHOES ? OPTION_PACKS : option];
        free(value->text);
        *value = (struct option_value){.given = true, .text = poptGetOptArg(context)};
        if (!read_value(&OPTIONS[option], value))
            return false;
        if (option == OPTION_STRATEGY && !add_word(&arguments->strategies, value->text))
            return false;
        if (option == OPTION_INDICES && !add_word(&arguments->indices, value->text))
            return false;
    }
    if (found != -1) {
        say("%.64s: %s", poptBadOption(context, POPT_BADOPTION_NOALIAS), poptStrerror(found));
        return false;
    }
    for (const char *operand; (operand = poptGetArg(context));)
        if (!add_word(&arguments->operands, operand))
            return false;
    return true;
}

bool read_arguments(uint64_t accepted, int argc, const char **argv, struct arguments *arguments)
{
    struct poptOption table[OPTION_COUNT + 1] = {0}, *entry = table;
    for (int option = 0; option < OPTION_COUNT; option++)
        if (accepted >> option & 1)
            *entry++ = (struct poptOption){.longName = OPTIONS[option].name,
                                           .shortName = option == OPTION_HELP ? 'h' : '\0',
                                           .argInfo = OPTIONS[option].argument ? POPT_ARG_STRING
                                                                               : POPT_ARG_NONE,
                                           .val = option + 1};

    *arguments = (struct arguments){.strategies.word = calloc((size_t)argc, sizeof(char *)),
                                    .indices.word = calloc((size_t)argc, sizeof(char *)),
                                    .operands.word = calloc((size_t)argc, sizeof(char *))};
    poptContext context = poptGetContext(NULL, argc, argv, table, POPT_CONTEXT_NO_EXEC);
    bool is_ready = context && arguments->strategies.word && arguments->indices.word &&
                    arguments->operands.word;
    if (!is_ready)
        say("out of memory");
    bool is_read = is_ready && read_all(context, arguments);
    poptFreeContext(context);
    return is_read;
}

bool has_one_strategy_at_most(const struct arguments *arguments)
{
    if (arguments->strategies.count > 1)
        say("this command takes --strategy only once; compare takes several");
    return arguments->strategies.count <= 1;
}

static void free_words(struct words *words)
{
    for (int i = 0; i < words->count; i++)
        free(words->word[i]);
    free(words->word);
}

void free_arguments(struct arguments *arguments)
{
    for (int option = 0; option < OPTION_COUNT; option++)
        free(arguments->value[option].text);
    free_words(&arguments->strategies);
    free_words(&arguments->indices);
    free_words(&arguments->operands);
}
