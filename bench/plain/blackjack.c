/* The baseline for win-count Black Jack. */
#include "plain/plain.h"

#include <stdbool.h>
#include <string.h>

void plain_sorted_values(int values[52])
{
    for (int card = 0; card < 52; card++)
        values[card] = card / 4 < 9 ? card / 4 + 1 : 10;
}

void plain_values_of(const char *letters, int values[52])
{
    for (int t = 0; t < 52; t++)
        values[t] = letters[t] <= '9' ? letters[t] - '0' : (letters[t] | ' ') == 'a' ? 1 : 10;
}

/* Returns the final total, or 0 if the pack runs out. */
static inline int play_hand(const int values[52], int *next, int first, int second, int sticks)
{
    int low = first + second, bonus = (first == 1 || second == 1) * 10;
    for (;;) {
        int total = low + (low <= 11 ? bonus : 0);
        if (total >= sticks)
            return total;
        if (*next == 52)
            return 0;
        int card = values[(*next)++];
        low += card;
        bonus |= (card == 1) * 10;
    }
}

void plain_play(const int values[52], int players, struct plain_wins *wins)
{
    const int seats = players + 1;
    for (int next = 0; next + 2 * seats <= 52; wins->games++) {
        const int *opening = &values[next];
        int total[6];
        bool anyone_stands = false;
        next += 2 * seats;
        for (int seat = 0; seat < seats; seat++) {
            total[seat] = play_hand(values, &next, opening[seat], opening[seats + seat],
                                    seat < players || anyone_stands ? 17 : 0);
            if (!total[seat])
                return;
            anyone_stands |= total[seat] <= 21;
        }
        int dealer = total[players] <= 21 ? total[players] : 0;
        for (int seat = 0; seat < players; seat++) {
            int player = total[seat] <= 21 ? total[seat] : 0;
            wins->of[seat] += player > dealer;
            wins->of[players] += player < dealer;
        }
    }
}

void plain_score_blackjack(struct plain_reader *text, struct plain_writer *results)
{
    for (const char *line; (line = plain_line(text)) && *line != '#';) {
        const char *names[6], *at;
        int values[52], sizes[6], players = 0;
        plain_values_of(line, values);
        for (at = plain_line(text); players < 5 && *at > ' '; players++) {
            for (names[players] = at; *at > ' ';)
                at++;
            sizes[players] = (int)(at - names[players]);
            while (*at == ' ')
                at++;
        }
        names[players] = "dealer";
        sizes[players] = 6;
        struct plain_wins wins = {0};
        plain_play(values, players, &wins);
        char *end = plain_start_line(results);
        for (int seat = 0; seat <= players; seat++) {
            end = mempcpy(end, names[seat], (size_t)sizes[seat]);
            *end = ' ';
            end = plain_put_number(end + 1, (unsigned)wins.of[seat]);
        }
        plain_end_line(results, end);
    }
    plain_flush(results);
}
