/* Tells the games of a scenario card by card. */
#include "blackjack/game.h"
#include "blackjack/scenario.h"

static const char *const OUTCOME_WORDS[] = {
    [WIN] = "wins", [LOSS] = "loses", [TIE] = "ties", [BOTH_BUST] = "nobody scores"};

static char letter_at(const struct scenario *scenario, int position)
{
    return RANK_LETTERS[scenario->rank[position] - 1];
}

static void write_value(struct hand hand, struct output *output)
{
    rf_print(output, " (%s%d)", hand_is_soft(hand) ? "soft " : "", hand_value(hand));
}

static void write_turn(const struct scenario *scenario, const struct game *game, int seat,
                       struct output *output)
{
    rf_print(output, "    ");
    if (seat < scenario->players)
        rf_put(output, scenario->name[seat].start, text_size(scenario->name[seat]));
    else
        rf_print(output, "dealer");

    int first = game->start + seat, second = first + scenario->players + 1;
    struct hand hand = hand_with((struct hand){0}, scenario->value[first]);
    hand = hand_with(hand, scenario->value[second]);
    rf_print(output, ": %c %c", letter_at(scenario, first), letter_at(scenario, second));
    write_value(hand, output);
    for (int position = game->turn[seat].first_draw; position < game->turn[seat].end_draw;
         position++) {
        hand = hand_with(hand, scenario->value[position]);
        rf_print(output, ", draws %c", letter_at(scenario, position));
        write_value(hand, output);
    }

    if (seat >= game->turns_taken)
        rf_print(output, ", takes no turn");
    else if (strategy_draws(&DEALER_STRATEGY, hand, game->up_card))
        rf_print(output, ", needs a card");
    else
        rf_print(output, hand_is_bust(hand) ? ", busts" : ", sticks");
}

static void write_scored_game(const struct scenario *scenario, const struct game *game,
                              struct output *output)
{
    int dealer = scenario->players, dealer_wins = 0;
    for (int seat = 0; seat < dealer; seat++) {
        enum outcome outcome = outcome_for(game, seat, dealer);
        dealer_wins += outcome == LOSS;
        write_turn(scenario, game, seat, output);
        rf_print(output, ": %s\n", OUTCOME_WORDS[outcome]);
    }
    write_turn(scenario, game, dealer, output);
    rf_print(output, ": scores %d\n", dealer_wins);
}

void rf_explain_scenario(const struct scenario *scenario, struct output *output)
{
    struct table table = rf_contest_table(scenario->players);
    struct game game = {0};
    int number = 1;
    for (; rf_play_game(&table, scenario->value, game.end, &game); number++) {
        rf_print(output, "  Game %d, cards %d to %d\n", number, game.start + 1, game.end);
        write_scored_game(scenario, &game, output);
    }
    if (game.start == PACK_SIZE)
        return;
    rf_print(output, "  Game %d, from card %d, is not scored: the pack runs out%s\n", number,
             game.start + 1, game.turns_taken ? "" : " during the deal");
    for (int seat = 0; game.turns_taken && seat <= scenario->players; seat++) {
        write_turn(scenario, &game, seat, output);
        rf_print(output, "\n");
    }
}
