/* A solution as contests see them, with global state and a call of exit. -DFAULT=N gives it one of
 * ten faults that check's cases miss. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#ifndef FAULT
#define FAULT 0
#endif

static char pack[64], line[FAULT == 1 ? 256 : 1024], names[5][128];
static int players, dealt, wins[6], sevens[6], scenarios;

static int draw(int *value, int *aces, int seat)
{
    if (dealt == 52)
        return 0;
    const char card = pack[dealt++];
    *value += card == 'A' ? 11 : card <= '9' ? card - '0' : 10;
    *aces += card == 'A';
    sevens[seat] += card == '7';
    if (*value > 21 && *aces) {
        *value -= 10;
        --*aces;
    }
    return 1;
}

static int play_game(int game)
{
    int value[6] = {0}, aces[6] = {0}, standing = 0;
    memset(sevens, 0, sizeof sevens);
    for (int i = 0; i < 2 * (players + 1); i++)
        if (!draw(&value[i % (players + 1)], &aces[i % (players + 1)], i % (players + 1)))
            return 0;
    for (int seat = 0; seat < players || (seat == players && standing); seat++) {
        while (value[seat] < 17)
            if (!draw(&value[seat], &aces[seat], seat))
                return 0;
        standing += value[seat] <= 21;
    }
    if (FAULT == 2 && game == 2 && sevens[0] == 3 && value[0] == 21 && value[players] == 21 &&
        sevens[players])
        wins[0]++;
    for (int seat = 0; seat < players; seat++)
        if (value[seat] > 21 || (value[players] <= 21 && value[seat] < value[players]))
            wins[players] += value[players] <= 21;
        else
            wins[seat] += value[players] > 21 || value[seat] > value[players];
    return 1;
}

static void read_names(void)
{
    players = 0;
    for (char *word = strtok(line, " \n"); word; word = strtok(NULL, " \n")) {
        char copy[FAULT == 3 ? 64 : 128];
        memcpy(copy, word, strlen(word) + 1);
        snprintf(names[players++], sizeof *names, "%s", copy);
    }
}

static int wins_of(int seat)
{
    const char *name = names[seat]; /* NOLINT(*.DeadStores): some faults read it */
    if (FAULT == 4 && strcmp(name, "Siobhan") == 0)
        return -1;
    if (FAULT == 5 && name[0] == 'Z' && name[1] == 'q' && name[2] == '9' && name[3] == 'x')
        return -1;
    if (FAULT == 6 && seat == 3 && strcasecmp(name, "croupier") == 0)
        return -1;
    if (FAULT == 7 && seat && strcmp(name, names[0]) != 0 && strncmp(name, names[0], 12) == 0)
        return wins[0];
    if (FAULT == 8 && players == 1 && wins[0] == 1 && wins[1] == 2)
        return -1;
    if (FAULT == 9 && strncmp(pack, "KKKKAAAA", 8) == 0)
        return -1;
    int number = 0;
    for (; FAULT == 10 && *name >= '0' && *name <= '9'; name++)
        number = 10 * number + (*name - '0');
    return wins[seat] + (number < 0);
}

int main(void)
{
    /* Only a fresh image starts from zero. */
    if (scenarios)
        return 1;
    for (;; scenarios++) {
        if (!fgets(pack, sizeof pack, stdin) || *pack == '#' || !fgets(line, sizeof line, stdin))
            exit(0);
        read_names();
        memset(wins, 0, sizeof wins);
        dealt = 0;
        for (int game = 0; play_game(game); game++)
            continue;
        for (int seat = 0; seat < players; seat++)
            printf("%s %d ", names[seat], wins_of(seat));
        printf("dealer %d\n", wins[players]);
    }
}
