/* Win-count Black Jack, step by step as the contest's statement tells it. */
#include "reference/plain/reference.h"

struct held {
    int value, aces_at_11;
};

struct shoe {
    const char *letters;
    int dealt;
};

static int worth(char letter)
{
    if (letter == 'A')
        return 11;
    return letter >= '2' && letter <= '9' ? letter - '0' : 10;
}

static bool deal(struct shoe *shoe, struct held *hand)
{
    if (shoe->dealt == 52)
        return false;
    char letter = shoe->letters[shoe->dealt++];
    hand->value += worth(letter);
    hand->aces_at_11 += letter == 'A';
    if (hand->value >= 22 && hand->aces_at_11 > 0) {
        hand->value -= 10;
        hand->aces_at_11--;
    }
    return true;
}

static bool play_turn(struct shoe *shoe, struct held *hand,
                      const struct reference_strategy *strategy, int up)
{
    while (hand->value < 21 && strategy->draws[hand->aces_at_11 > 0][hand->value][up])
        if (!deal(shoe, hand))
            return false;
    return true;
}

static bool play_game(const struct reference_table *table, struct shoe *shoe, struct held hands[6],
                      struct reference_game *game)
{
    int dealer = table->players, start = shoe->dealt;
    for (int round = 0; round < 2; round++)
        for (int seat = 0; seat <= dealer; seat++)
            if (!deal(shoe, &hands[seat]))
                return false;

    int up = worth(shoe->letters[start + dealer]);
    bool anyone_stands = false;
    for (int seat = 0; seat < dealer; seat++) {
        if (!play_turn(shoe, &hands[seat], &table->strategy[seat], up))
            return false;
        anyone_stands |= hands[seat].value < 22;
    }
    while (anyone_stands && hands[dealer].value < 17)
        if (!deal(shoe, &hands[dealer]))
            return false;
    *game = (struct reference_game){.up = up, .dealer_played = anyone_stands, .end = shoe->dealt};
    for (int seat = 0; seat <= dealer; seat++)
        game->value[seat] = hands[seat].value;
    return true;
}

struct reference_counts reference_blackjack(const struct reference_table *table,
                                            const char letters[52])
{
    struct reference_counts counts = {0};
    struct shoe shoe = {letters, 0};
    for (; !table->max_games || counts.games < table->max_games; counts.games++) {
        struct held hands[6] = {0};
        if (!play_game(table, &shoe, hands, &counts.game[counts.games % 13]))
            break;
        int dealer = hands[table->players].value;
        for (int seat = 0; seat < table->players; seat++) {
            int player = hands[seat].value;
            counts.seat[seat].busts += player >= 22;
            if (dealer >= 22 && player >= 22) {
                counts.seat[seat].both_bust++;
            } else if (dealer >= 22 || (player < 22 && player > dealer)) {
                counts.seat[seat].wins++;
            } else if (player == dealer) {
                counts.seat[seat].ties++;
            } else {
                counts.seat[seat].losses++;
                counts.dealer_wins++;
            }
        }
    }
    return counts;
}

struct reference_strategy reference_stick(int hard, int soft)
{
    struct reference_strategy strategy = {0};
    for (int value = 0; value <= 21; value++) {
        for (int up = 2; up <= 11; up++) {
            strategy.draws[0][value][up] = value < hard;
            strategy.draws[1][value][up] = value < soft;
        }
    }
    return strategy;
}

struct reference_table reference_contest(int players)
{
    struct reference_table table = {.players = players, .strategy = {reference_stick(17, 17)}};
    for (int seat = 1; seat < players; seat++)
        table.strategy[seat] = table.strategy[0];
    return table;
}
