/* A short run of each kind of result, between them using most settings. */
#include "support/kinds.h"

#include "support/shell.h"
#include "support/test.h"

static const char *const KINDS[] = {
    "blackjack sim --packs 20k --players 5 --strategy best:alone",
    "blackjack sim --packs 20k --players 2 --strategy stick:15/18 --strategy best:alone",
    "blackjack sim --packs 20k --detail --max-games 3 --first 77 --confidence 0.99",
    "blackjack sim --packs 5",
    "blackjack compare stick:12..20 --packs 20k",
    ("blackjack compare best:alone:margin stick:17 --packs 20k --players 3 --seat 2"
     " --objective margin"),
    "blackjack solve --objective margin",
    "blackjack solve --strategy stick:17",
    "gongzhu sim --packs 2k --strategy heuristic --teams --scoring common --lead C2",
    "gongzhu compare heuristic random --packs 2k --scoring scrofazero",
    ("casino sim --shoes 2k --decks 1 --h17 --no-peek --pays 6:5 --double 10-11 --no-das"
     " --max-hands 3 --resplit-aces --hit-split-aces --surrender early --players 2 --cut 20"),
    ("casino sim --shoes 20k --decks 2 --count hi-lo --indices illustrious-18 --true-count round"
     " --deck-estimate half --bets 1:1,2:4,4:12"),
    "casino bets kind-11.json --spread 1-8 --bankroll 500 --risk 1%",
    "casino compare basic stick:17 --shoes 2k --decks 1 --penetration 0",
    "casino indices --shoes 5k --decks 1 --count -1,1,1,1,1,1,0,0,0,-1",
    "casino solve --decks 1 --surrender late --count zen",
    "casino solve --decks 1 --hand 10,6 --up 10 --removed 5,A",
    "casino sim --shoes 1k --decks 2 --players 2 --count zen --bets 0:1,4:4 --variance-reduction",
    "casino compare basic stick:17 --shoes 1k --decks 1 --variance-reduction",
    "casino indices --shoes 1k --decks 1 --count hi-lo --variance-reduction",
    ("casino sim --shoes 2k --penetration 0.8 --count ko --strategy stick:17 --vary decks=1,2 "
     "--vary h17"),
    "casino bets kind-20.json --spread 1-4",
    "blackjack solve --vary strategy=stick:17,stick:15/18",
    ("casino sim --shoes 1k --decks 1 --obo --surrender es10 --charlie 6 --burn 1 --players 2 "
     "--seat 2"
     " --others stick:17 --count hi-opt-1 --side-count ace --deck-estimate quarter --bets 0:1,2:2x3"
     " --wong-in 1 --wong-out -4 --table-change 3"),
    ("casino bets kind-23.json --min-bet 10 --max-bet 90 --chip 5 --bankroll 5000 --kelly 0.5 "
     "--hours 8"),
    ("casino indices --shoes 2k --decks 1 --count ko --irc 10 --bets 10:1,13:4 --top 3 "
     "--variance-reduction"),
    "gongzhu compare heuristic random me=random --packs 1k --scoring common --expose",
    "gongzhu sim --packs 1k --scoring common --expose --teams",
    "gongzhu advise --packs 200 --hand S2,SQ,SA,H4,H9,HK,D3,D7,D9,C2,C5,C9,CK --played D2 --teams",
    "gongzhu review --packs 100 --strategy heuristic --top 4 --file deals.jsonl",
};

void save_every_kind(void)
{
    static bool is_saved;
    output_of("riffle gongzhu play --seed 1 --format json >deals.jsonl");
    for (int i = 0; !is_saved && i < COUNT_OF(KINDS); i++) {
        const bool plays = strstr(KINDS[i], "--packs") || strstr(KINDS[i], "--shoes");
        struct ran ran =
            shell("riffle %s %s --output kind-%d.json", KINDS[i], plays ? "--seed 1" : "", i);
        if (ran.status)
            fail_msg("%s: %s", KINDS[i], ran.err);
    }
    is_saved = true;
}

void save_hostile_names(void)
{
    output_of(
        "set -- '<script>alert(1)<b a=\"' \"-=1+1 '; touch harmed; '\\$(touch harmed)&amp;\""
        " \"=HYPERLINK(1),$(printf %0150d 0)\";"
        "for name; do echo 16,S,S,S,S,S,H,H,H,H,H >\"./$name\"; done;"
        "run='--seed 1 --packs 1k --output';"
        "riffle blackjack compare $run names-1.json -- \"$@\" &&"
        "riffle blackjack sim $run names-2.json --players 3 --strategy \"$1\" --strategy "
        "\"$2\" --strategy \"$3\" &&"
        "riffle casino sim $run names-3.json --decks 1 --strategy \"$1\" &&"
        "riffle blackjack solve --output names-4.json --strategy \"$1\" &&"
        "riffle blackjack sim $run names-5.json --vary players=1,2 --vary \"strategy=$1;$3\"");
}
