/* The table of commands, which both dispatch and help are read from. */
#include "commands.h"

#include <stddef.h>

#define BLACKJACK_STRATEGIES                                                                       \
    "A strategy is stick:17, stick:15/18 (hard and soft), best, best:margin, or the path of a "    \
    "chart. Those two are found for the seat and table in hand, in a few seconds; best:alone and " \
    "best:alone:margin are a lone player's charts. In sim, compare and play, perfect and "         \
    "perfect:margin remember every card. "

#define GONGZHU_PLAYERS                                                                            \
    "A player is random, heuristic, search, expert or exec:COMMAND. search:N and expert:N set "    \
    "their samples, and NAME=PLAYER gives one a short name. "
#define GONGZHU_PACKS                                                                              \
    "It plays 1M packs, or 200 with search, expert or exec, or all of --deals, unless --packs or " \
    "--precision says otherwise."

#define CASINO_STRATEGIES                                                                          \
    "A strategy is basic, which is solved for the rules, or stick:17, or the path of a chart. In " \
    "sim, compare and play, perfect remembers every card. "
#define CASINO_SHOES                                                                               \
    "A pack is a shoe here. It plays 100k, or 2M with the luck left in, or far fewer for "         \
    "perfect, unless --shoes or --precision says otherwise."

#define CHECK                                                                                      \
    "COMMAND reads the contest format on standard input, and is run without a shell. It gets "     \
    "corner cases and then shuffled ones, in batches. A wrong answer, a crash, a time-out, "       \
    "endless output or a sanitizer's report is shrunk to a small input and shown, and riffle "     \
    "exits with 1."

#define FUZZ                                                                                       \
    "SOURCE is an unchanged solution in C or C++. It is built with clang, ASan and UBSan, and "    \
    "run "                                                                                         \
    "on valid files that a fuzzer chooses by the code that they reach. A failure is shrunk and "   \
    "shown as by check, and riffle exits with 1."

const struct command COMMANDS[] = {
    {
        .name = "blackjack score",
        .operands = "[FILE...]",
        .summary = "count the wins in scenarios of the contest format",
        .description = "A scenario is a line of 52 cards (A, 2 to 9, T, J, Q, K) and a line of 1 "
                       "to 5 names. A line with # alone ends the input. With no FILE, or with -, "
                       "standard input is read.",
        .examples = "  riffle blackjack score scenarios.txt\n"
                    "  riffle blackjack deal --seed 1 | riffle blackjack score --explain\n",
        .run = score,
    },
    {
        .name = "blackjack check",
        .operands = "-- COMMAND...",
        .summary = "test your own solution of the contest problem",
        .description = CHECK,
        .examples = "  riffle blackjack check -- ./solution\n"
                    "  riffle blackjack check --seconds 60 --save failed.in -- python3 mine.py\n"
                    "  riffle blackjack check --write-tests data\n",
        .run = check,
    },
    {
        .name = "blackjack fuzz",
        .operands = "SOURCE... [-- COMPILER-FLAGS]",
        .summary = "fuzz your own solution in C or C++, guided by its coverage",
        .description = FUZZ,
        .examples = "  riffle blackjack fuzz solution.c\n"
                    "  riffle blackjack fuzz --engine afl --seconds 600 main.cpp -- -std=c++20\n",
        .run = fuzz,
    },
    {
        .name = "blackjack deal",
        .summary = "print shuffled packs in the format that score reads",
        .description = "These are the very packs that sim plays for the same seed. It deals one "
                       "pack unless --packs says otherwise.",
        .examples = "  riffle blackjack deal --players 3 --packs 1000 --seed 1\n"
                    "  riffle blackjack deal --seed 1 --first 123456789\n",
        .run = deal,
    },
    {
        .name = "blackjack sim",
        .summary = "play shuffled packs and estimate how each seat fares",
        .description =
            BLACKJACK_STRATEGIES "It plays 10M "
                                 "packs unless --packs says otherwise. The same seed gives the "
                                 "same result on any machine. The extension of --output "
                                 "chooses the format. Ctrl-C prints the result so far.",
        .examples =
            "  riffle blackjack sim --players 3 --packs 1e8\n"
            "  riffle blackjack sim --players 2 --strategy stick:15/18 --strategy stick:17\n"
            "  riffle blackjack sim --vary players=1..5\n"
            "  riffle blackjack sim --seed 1 --output result.json\n",
        .run = run_study,
    },
    {
        .name = "blackjack play",
        .summary = "write a row for each seat's game",
        .description = "These are the very games that sim plays for the same seed and options. It "
                       "plays one pack unless --packs says otherwise. " BLACKJACK_STRATEGIES,
        .examples = "  riffle blackjack play --players 3 --seed 1\n"
                    "  riffle blackjack play --strategy best --packs 1e6 --output games.csv\n",
        .run = replay,
    },
    {
        .name = "blackjack compare",
        .operands = "STRATEGY...",
        .summary = "rank strategies on the same packs",
        .description = BLACKJACK_STRATEGIES
        "stick:12..20 stands for all nine. Without --seat, every seat plays each strategy. It "
        "plays 10M packs unless --packs or --precision says otherwise.",
        .examples = "  riffle blackjack compare stick:12..20\n"
                    "  riffle blackjack compare stick:17 best --precision 0.01%\n"
                    "  riffle blackjack compare stick:17 my.csv --players 3 --seat 3\n",
        .run = run_study,
    },
    {
        .name = "blackjack solve",
        .summary = "find the best chart, for a lone player or for a seat at a table",
        .description =
            "It is exact for the first game from a full pack at a table of one. With --players it "
            "improves that chart by simulation, for whole packs at that table. With "
            "--strategy it evaluates that one instead. " BLACKJACK_STRATEGIES,
        .examples = "  riffle blackjack solve --objective margin --chart best.csv\n"
                    "  riffle blackjack solve --players 5 --seat 3 --objective margin\n"
                    "  riffle blackjack solve --strategy stick:17\n",
        .run = solve,
    },
    {
        .name = "gongzhu score",
        .operands = "[FILE...]",
        .summary = "score the four piles of each deal in the contest format",
        .description = "A deal is four lines, each a count and then that many cards, such as "
                       "\"2 S12 H1\". Four lines of 0 end the input. With no FILE, or with -, "
                       "standard input is read.",
        .examples = "  riffle gongzhu score deals.txt\n"
                    "  riffle gongzhu score --explain --scoring common deals.txt\n",
        .run = score,
    },
    {
        .name = "gongzhu check",
        .operands = "-- COMMAND...",
        .summary = "test your own solution of the contest problem",
        .description = CHECK,
        .examples =
            "  riffle gongzhu check -- ./solution\n"
            "  riffle gongzhu check --format junit -- java Main\n"
            "  riffle gongzhu check --input failed.in --files in.txt,out.txt -- ./solution\n"
            "  riffle gongzhu check --write-tests data\n",
        .run = check,
    },
    {
        .name = "gongzhu fuzz",
        .operands = "SOURCE... [-- COMPILER-FLAGS]",
        .summary = "fuzz your own solution in C or C++, guided by its coverage",
        .description = FUZZ,
        .examples = "  riffle gongzhu fuzz solution.cpp\n"
                    "  riffle gongzhu fuzz --corpus corpus --save failed.in solution.c\n",
        .run = fuzz,
    },
    {
        .name = "gongzhu deal",
        .summary = "print shuffled packs as PBN",
        .description = "North, east, south and west are seats 1 to 4, and the board is the pack's "
                       "number plus one. It deals one pack unless --packs says otherwise.",
        .examples = "  riffle gongzhu deal --packs 100 --seed 1 --output deals.pbn\n",
        .run = deal,
    },
    {
        .name = "gongzhu play",
        .summary = "play deals, and print the piles that score reads",
        .description = GONGZHU_PLAYERS
        "human seats you, against three experts unless you name another player; a game that you "
        "leave is saved. It plays one pack unless --packs or --deals says otherwise.",
        .examples = "  riffle gongzhu play --strategy human --match --names chinese\n"
                    "  riffle gongzhu play --strategy heuristic --seed 1 --explain\n"
                    "  riffle gongzhu play --deals deals.pbn | riffle gongzhu score\n"
                    "  riffle gongzhu play --packs 10 --format json --output deals.jsonl\n"
                    "  riffle gongzhu play --values --packs 2 --output positions.jsonl\n",
        .run = replay,
    },
    {
        .name = "gongzhu sim",
        .summary = "play shuffled packs and estimate how each seat fares",
        .description = GONGZHU_PLAYERS GONGZHU_PACKS,
        .examples = "  riffle gongzhu sim --packs 1e7\n"
                    "  riffle gongzhu sim --match --strategy heuristic\n"
                    "  riffle gongzhu sim --strategy heuristic --teams --scoring common\n",
        .run = run_study,
    },
    {
        .name = "gongzhu compare",
        .operands = "A B [C...]",
        .summary = "two against two, each deal played from both sides",
        .description =
            "Of up to eight players, every pair meets on the same deals. " GONGZHU_PLAYERS
                GONGZHU_PACKS,
        .examples = "  riffle gongzhu compare heuristic random --scoring scrofazero\n"
                    "  riffle gongzhu compare search 'exec:./my-player' --precision 10\n"
                    "  riffle gongzhu compare expert search 'mine=exec:./mine' --deals deals.pbn\n",
        .run = run_study,
    },
    {
        .name = "gongzhu advise",
        .summary = "value each legal card of a position",
        .description = "Cards are parted by commas, or within quotes by spaces. The seat to move "
                       "follows from --leader and --played. With --expose and a whole hand, it "
                       "also says what to expose. "
                       "It tries every card on 8,000 deals of the hidden cards, unless --samples "
                       "or --precision says otherwise.",
        .examples = "  riffle gongzhu advise --played S3,S9 --teams \\\n"
                    "      --hand S2,SQ,SA,H4,H9,HK,D3,D7,DJ,C2,C5,CT,CK\n"
                    "  riffle gongzhu advise --scoring common --expose --hand Q6543.432.J32.A2\n",
        .run = run_study,
    },
    {
        .name = "gongzhu review",
        .operands = "[FILE]",
        .summary = "list the plays that cost most in some deals",
        .description = "FILE is what play --format json wrote, a saved game, or a deal's cards in "
                       "the order of play; without it or --played, standard input is read. "
                       "A play is judged only by what "
                       "its seat could see. The worst are measured on 2,000 fresh deals of the "
                       "hidden cards, unless --samples or --precision says otherwise.",
        .examples = "  riffle gongzhu play --packs 5 --format json | riffle gongzhu review\n"
                    "  riffle gongzhu review deals.jsonl --seat 2 --top 20\n"
                    "  riffle gongzhu review cards.txt --scoring common --teams --leader 3\n",
        .run = run_study,
    },
    {
        .name = "casino sim",
        .summary = "play shoes under casino rules and estimate the edge",
        .description = CASINO_STRATEGIES CASINO_SHOES
        " --explain replays one. The seats' rounds are pooled, unless one is studied: the one "
        "that --seat names, or else the first if each has its own --strategy, or with "
        "back-counting or several hands. With a count, the options of casino bets find and price a "
        "ramp, and a page has a card to print.",
        .examples = "  riffle casino sim --decks 6 --h17 --surrender late --precision 0.01%\n"
                    "  riffle casino sim --vary h17=false,true --vary decks=1,2,6\n"
                    "  riffle casino sim --seed 1 --first 42 --explain\n"
                    "  riffle casino sim --count hi-lo --indices illustrious-18 --output run.json\n"
                    "  riffle casino sim --count hi-lo --bets 0:1,2:2x3 --wong-in 1 --wong-out -2\n"
                    "  riffle casino sim --side-bet lucky-ladies --side-tags A-8=1,T=-2\n"
                    "  riffle casino sim --decks 1 --rounds 4 --players 3 --face-down --count zen\n"
                    "  riffle casino sim --game spanish-21 --count hi-lo --indices top:18 \\\n"
                    "      --min-bet 10 --max-bet 200 --bankroll 20000 --output card.html\n"
                    "  riffle casino sim --players 4 --seat 4 --vary others=basic,stick:17\n",
        .run = run_study,
    },
    {
        .name = "casino play",
        .summary = "write a row for each seat's round",
        .description =
            "These are the very rounds that sim plays for the same seed and options, with "
            "the luck left in. A row's net is for a bet of 1. It plays one shoe unless "
            "--shoes says otherwise. " CASINO_STRATEGIES,
        .examples = "  riffle casino play --count hi-lo --bets 1:1,2:4,4:8 --seed 1\n"
                    "  riffle casino play --decks 2 --h17 --shoes 1e6 --output rounds.csv\n",
        .run = replay,
    },
    {
        .name = "casino deal",
        .summary = "print shuffled shoes, a line each",
        .description =
            "These are the very shoes that sim plays for the same seed. T stands for any "
            "card that is worth ten. It deals one shoe unless --shoes says otherwise.",
        .examples = "  riffle casino deal --decks 2 --shoes 10 --seed 1\n",
        .run = deal,
    },
    {
        .name = "casino compare",
        .operands = "[STRATEGY...]",
        .summary = "rank up to eight strategies, or counts, on the same shoes",
        .description = CASINO_STRATEGIES CASINO_SHOES
        " With --count given several times it ranks the counts by SCORE, over 1M shoes "
        "with the luck subtracted; they share one strategy, each gets its own ramp and indices, "
        "and a precision is in "
        "points of SCORE.",
        .examples = "  riffle casino compare basic my.csv stick:17 --decks 2\n"
                    "  riffle casino compare --count hi-lo --count zen --count ko --spread 1-8\n"
                    "  riffle casino compare --count hi-lo --count perfect\n",
        .run = run_study,
    },
    {
        .name = "casino solve",
        .summary = "find basic strategy and its exact edge",
        .description =
            "It is exact for one player's round, from a fresh shoe or from that of --removed or "
            "--shoe. With --strategy it evaluates that one instead, and with --hand and --up it "
            "values each action. --count adds the effects of removal, and rates that "
            "count. " CASINO_STRATEGIES,
        .examples = "  riffle casino solve --decks 1 --h17 --chart basic.csv\n"
                    "  riffle casino solve --hand 10,6 --up 10 --removed 5,5,4\n"
                    "  riffle casino solve --game free-bet --side-bet 21+3:100/40/30/10/5\n"
                    "  riffle casino solve --shoe 8,4,5,3,3,4,6,7,6,32\n",
        .run = solve,
    },
    {
        .name = "casino indices",
        .summary = "derive the counts at which plays change",
        .description =
            "Each choice is played both ways on the same cards. The rest of the hand follows "
            "--strategy, and --indices if given. It plays 100k shoes, or 5M with the luck left in, "
            "unless --shoes or --precision "
            "says otherwise; a precision is in counts, for the 18 plays that gain most.",
        .examples = "  riffle casino indices --count zen --decks 2 --h17 --save-indices zen.csv\n"
                    "  riffle casino indices --count hi-lo --bets 0:1,2:4,4:12 --top 18\n",
        .run = run_study,
    },
    {
        .name = "casino bets",
        .operands = "RESULT...",
        .summary = "price a bet ramp or find the best, in units or in money",
        .description =
            "RESULT is JSON from casino sim with --count. With none of --bets, --spread and "
            "--max-bet it takes the ramp or spread that the result was given, or else the spread "
            "1-12. The best ramp has the highest SCORE; or with --bankroll, it wins most within "
            "the risk. It is chosen on other shoes, and priced on the result's. A sweep, or "
            "results whose settings differ, are priced side by side; shards are merged.",
        .examples = "  riffle casino bets run.json --bets 1:1,2:2,3:4,4:8 --bankroll 1000\n"
                    "  riffle casino bets run.json --spread 1-12 --risk 1%\n"
                    "  riffle casino bets run.json --min-bet 10 --max-bet 200 --chip 5 \\\n"
                    "      --bankroll 20000 --risk 5% --hours 40\n",
        .run = casino_bets,
    },
    {
        .name = "merge",
        .operands = "RESULT...",
        .summary = "add shards into the result of one run, or show a result",
        .description = "Each RESULT is JSON from --output or --checkpoint. They must have the same "
                       "seed and settings, and neither overlap nor leave gaps.",
        .examples = "  riffle merge shard-*.json --output whole.json\n"
                    "  riffle merge whole.json --format csv\n",
        .run = merge,
    },
    {
        .name = "report",
        .operands = "RESULT...",
        .summary = "write saved results as one page with plots",
        .description = "Each RESULT is JSON from --output or --checkpoint, and has a part of the "
                       "page to itself; merge shards first. Those that differ in a few settings "
                       "are first set side by side. The page is HTML that needs no other "
                       "file, no script and no network.",
        .examples = "  riffle report sweep.json chart.json --output page.html\n",
        .run = report,
    },
    {
        .name = "bench",
        .operands = "[RESULT...]",
        .summary = "measure this machine, or set saved measurements side by side",
        .description =
            "It times eight of riffle's own jobs, checks every answer, and gives one score. "
            "The signature stands for those answers, so scores with the same one can be "
            "compared. Each RESULT is JSON from an earlier --output.",
        .examples = "  riffle bench\n"
                    "  riffle bench --threads 8 --output desktop.json\n"
                    "  riffle bench laptop.json desktop.json --output machines.html\n",
        .run = bench,
    },
    {0},
};
