// A solution as contests see them, with global containers and unsynchronised streams. -DFAULT=N
// gives it one of ten faults that check's cases miss.
#include <algorithm>
#include <cstring>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#ifndef FAULT
#define FAULT 0
#endif

static std::map<std::string, int> points = {
    {"H1", -50},  {"H2", -2}, {"H3", -3},    {"H4", -4},   {"H5", -5},   {"H6", -6},
    {"H7", -7},   {"H8", -8}, {"H9", -9},    {"H10", -10}, {"H11", -20}, {"H12", -30},
    {"H13", -40}, {"C10", 0}, {"S12", -100}, {"D11", 100}};
static std::vector<int> history;

struct pile {
    std::vector<std::string> cards;
    unsigned hearts = 0; // a bit for each rank
    int score = 0;
};

static std::vector<std::string> cards_of(const std::string &line)
{
    char copy[FAULT == 1 ? 128 : 256];
    std::memcpy(copy, line.c_str(), line.size() + 1);
    if ((FAULT == 2 && std::strstr(copy, "C10 S12 D11 H1 H13 H2 H7")) ||
        (FAULT == 3 && line.find("         H") != std::string::npos))
        return {};
    std::vector<std::string> cards;
    std::strtok(copy, " ");
    while (const char *word = std::strtok(nullptr, " "))
        cards.emplace_back(word);
    return cards;
}

static pile read_pile()
{
    std::string line;
    std::getline(std::cin, line);
    pile its;
    its.cards = cards_of(line);
    int others = 0, ascending = 0;
    for (const std::string &card : its.cards) {
        if (card[0] == 'H') {
            const int rank = std::stoi(card.substr(1));
            ascending += its.hearts == (1U << rank) - 2;
            its.hearts |= 1U << rank;
            its.score += points[card];
        } else {
            others += points[card];
        }
    }
    auto holds = [&](const char *card) {
        return std::count(its.cards.begin(), its.cards.end(), card);
    };
    if (its.hearts == 0x3FFE)
        its.score = holds("S12") && holds("D11") ? 500 : 200;
    its.score += others + (FAULT == 4 && ascending >= 9);
    if (holds("C10"))
        its.score = its.cards.size() == 1 ? 50 : 2 * its.score;
    return its;
}

static bool is_faulty(const pile (&piles)[4])
{
    const size_t known = history.size(); // NOLINT(*.DeadStores): some faults read it
    const pile &first = piles[0], &second = piles[1], &third = piles[2], &last = piles[3];
    return (FAULT == 5 && first.score == -148 && second.cards.size() == 1 &&
            third.cards.size() == 1 && last.score == 0) ||
           (FAULT == 6 && second.cards.size() == 13 && first.score == 50 && third.score == 100 &&
            last.score == -100 && second.cards[0] == "H7" && second.cards[1] == "H3") ||
           (FAULT == 7 && first.cards.size() == 11 && second.score == -7 && last.score == -8) ||
           (FAULT == 8 && known >= 4 && first.cards.size() == 4 && last.score != 0 &&
            history[known - 4] == first.score && history[known - 3] == second.score &&
            history[known - 2] == third.score && history[known - 1] == last.score) ||
           (FAULT == 9 && third.cards.size() >= 4 && third.cards[0] == "H13" &&
            third.cards[1] == "H1" && third.cards[2] == "H12" && third.cards[3] == "H2" &&
            last.cards.size() == 3) ||
           (FAULT == 10 && last.score == 1000 && last.cards[0] == "C10" && last.cards[15] == "S12");
}

int main()
{
    std::ios::sync_with_stdio(false);
    if (!history.empty()) // only a fresh image starts empty
        return 1;
    for (;;) {
        const pile piles[] = {read_pile(), read_pile(), read_pile(), read_pile()};
        if (std::all_of(piles, piles + 4, [](const pile &its) { return its.cards.empty(); }))
            break;
        if (is_faulty(piles))
            std::cout << '?';
        for (const pile &its : piles) {
            history.push_back(its.score);
            std::cout << (its.score ? std::showpos : std::noshowpos) << its.score
                      << (&its < piles + 3 ? ' ' : '\n');
        }
    }
}
