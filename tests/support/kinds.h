/* A short run of each kind of result, between them using most settings. */
#pragma once

static const char *const KINDS[] = {
    "blackjack sim --packs 20k --players 2 --strategy stick:15/18 --strategy best",
    "blackjack sim --packs 20k --detail --max-games 3 --first 77 --confidence 0.99",
    "blackjack sim --packs 5",
    "blackjack compare stick:12..20 --packs 20k",
    "blackjack compare best:margin stick:17 --packs 20k --players 3 --seat 2 --objective margin",
    "blackjack solve --objective margin",
    "blackjack solve --strategy stick:17",
    "gongzhu sim --packs 2k --strategy heuristic --teams --scoring common --lead C2",
    "gongzhu compare heuristic random --packs 2k --scoring scrofazero",
    "casino sim --shoes 2k --decks 1 --h17 --no-peek --pays 6:5 --double 10-11 --no-das"
    " --max-hands 3 --resplit-aces --hit-split-aces --surrender early --players 2 --cut 20",
    "casino sim --shoes 20k --decks 2 --count hi-lo --indices illustrious-18 --true-count round"
    " --deck-estimate half --bets 1:1,2:4,4:12",
    "casino compare basic stick:17 --shoes 2k --decks 1 --penetration 0",
    "casino indices --shoes 5k --decks 1 --count -1,1,1,1,1,1,0,0,0,-1",
    "casino solve --decks 1 --surrender late --count zen",
    "casino solve --decks 1 --hand 10,6 --up 10 --removed 5,A",
};

enum { KIND_COUNT = sizeof KINDS / sizeof *KINDS };
