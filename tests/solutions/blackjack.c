/* A solution of the Black Jack problem, with the mistakes that people make. */
#include "fault.h"

#include <signal.h>
#include <unistd.h>

struct hand {
    int value, high_aces, aces, cards;
};

static char pack[64];
static int dealt;

static bool draw(struct hand *hand)
{
    if (dealt >= (has("no-card-52") ? 51 : 52))
        return false;
    const char card = pack[dealt++];
    hand->value += card == 'A' ? 11 : card <= '9' ? card - '0' : 10;
    hand->high_aces += card == 'A';
    hand->aces += card == 'A';
    hand->cards++;
    const bool may_drop = !(has("two-aces-bust") && hand->cards == 2) &&
                          !(has("third-ace") && hand->aces == 3) &&
                          !(has("fourth-ace") && hand->aces == 4);
    for (int drops = has("all-aces-drop") && hand->value > 21 ? 4 : hand->value > 21;
         drops && hand->high_aces && may_drop; drops--) {
        hand->value -= 10;
        hand->high_aces--;
    }
    if (has("crash") && hand->cards == 10)
        raise(SIGSEGV);
    while (has("hang") && hand->aces == 4)
        pause();
    while (has("babble") && hand->aces == 4)
        puts("ace");
    return true;
}

static bool play_turn(struct hand *hand, bool is_dealer)
{
    while (hand->value < 17 ||
           (has("hits-soft-17") && is_dealer && hand->value == 17 && hand->high_aces)) {
        if (has("nine-cards") && hand->cards == 9)
            break;
        if (!draw(hand))
            return is_dealer &&
                   (has("scores-cut-game") || (has("scores-long-cut-game") && hand->cards > 3));
    }
    return true;
}

static bool play_game(int players, int wins[])
{
    struct hand hands[6] = {0}, *dealer = &hands[players];
    bool all_bust = true;
    for (int i = 0; i < 2 * (players + 1); i++)
        if (!draw(&hands[i % (players + 1)]))
            return false;
    for (int seat = 0; seat < players; seat++) {
        if (!play_turn(&hands[seat], false))
            return false;
        all_bust &= hands[seat].value > 21;
    }
    if ((!all_bust || (has("draws-against-five-busts") && players == 5)) &&
        !play_turn(dealer, true))
        return false;
    if (has("voids-last-bust") && all_bust && dealt == 52)
        return false;
    for (int seat = 0; seat < players; seat++) {
        const struct hand *hand = &hands[seat];
        const bool is_natural = has("natural") && hand->value == 21 && hand->cards == 2;
        if (hand->value > 21)
            wins[players] += dealer->value <= 21 || has("bust-always-loses");
        else if (dealer->value > 21 || hand->value > dealer->value || is_natural)
            wins[seat]++;
        else
            wins[players] += hand->value < dealer->value;
    }
    return true;
}

static void print_wins(char *names[], int players, const int wins[])
{
    for (int seat = 0; seat < players; seat++) {
        int total = 0;
        for (int other = 0; other < players; other++)
            if (other == seat || (has("wins-by-name") && strcmp(names[other], names[seat]) == 0))
                total += wins[other];
        if (has("dealer-by-name") && strcmp(names[seat], "dealer") == 0)
            total += wins[players];
        printf("%.*s %d ", has("short-names") ? 20 : 99, names[seat], total);
    }
    printf("dealer %d%s\n", has("one-digit") ? wins[players] % 10 : wins[players],
           has("trailing-blank") ? " " : "");
}

int main(int argc, char **argv)
{
    char line[256], *names[5];
    int wins[6] = {0};
    fault = argc > 1 ? argv[1] : "";
    for (int cases = 0; fgets(pack, sizeof pack, stdin) && *pack != '#'; cases++) {
        if (!fgets(line, sizeof line, stdin) || (has("hash-ends") && strcmp(line, "#\n") == 0) ||
            (has("thousand-cases") && cases == 1000))
            break;
        int players = 0;
        for (char *name = strtok(line, " \n"); name && players < 5; name = strtok(NULL, " \n"))
            names[players++] = name;
        memset(wins, 0, (has("leaks") ? 5 : 6) * sizeof *wins);
        for (dealt = 0; play_game(players, wins);)
            continue;
        print_wins(names, players, wins);
    }
    return 0;
}
