/* Casino rounds, played plainly. */
#include "reference/plain/casino.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HARD, SOFT, PAIR };
enum { INSURE, SURRENDER, SPLIT, DOUBLE, STAND };

struct hand {
    int card[22], cards, bet;
};

struct player {
    struct hand hand[8];
    int hands;
    bool is_insured, has_surrendered, has_natural;
    const struct reference_casino *plays;
    struct reference_actions *actions;
};

struct game {
    const struct reference_casino *casino;
    struct reference_rounds *played;
    uint64_t seed, number;
    int card[416], size, next, discards;
    double running, over_a_deck;
    int unseen, unseen_aces, up, hole;
    struct reference_round *round;
    const struct player *player; /* whose turn it is */

    /* For luck. */
    double first_running;
    int could_have_come[12], count_before;
    int seat;
};

static int by_value(const void *a, const void *b)
{
    int first = *(const int *)a, second = *(const int *)b;
    return (first == 11 ? 1 : first) - (second == 11 ? 1 : second);
}

static int sorted_shoe(int decks, int cards[416])
{
    for (int i = 0; i < 52 * decks; i++) {
        int rank = 1 + i / (4 * decks);
        cards[i] = rank == 1 ? 11 : rank > 10 ? 10 : rank;
    }
    return 52 * decks;
}

int reference_shoe(uint64_t seed, uint64_t number, int decks, int cards[416])
{
    reference_shuffle_shoe(seed, number, 0, cards, sorted_shoe(decks, cards));
    return 52 * decks;
}

/* With `aces` unseen it is the count for betting; with -1, for playing. */
static int count_of(const struct game *game, double running, int unseen, int aces)
{
    const struct reference_casino *casino = game->casino;
    const double left = casino->card_step * fmax(round((double)unseen / casino->card_step), 1);
    double thirteenths = 13 * running;
    if (casino->side_counts_aces && aces >= 0)
        thirteenths += fabs(casino->tag[10]) * (13 * aces - left);
    return (int)casino->make_whole(game->over_a_deck != 0 ? thirteenths / 13
                                                          : thirteenths * 4 / left);
}

static void look_at_the_rest(struct game *game)
{
    const struct reference_casino *casino = game->casino;
    double running = game->first_running;
    int unseen = 52 * casino->decks, aces = 4 * casino->decks;
    memset(game->could_have_come, 0, sizeof game->could_have_come);
    for (int i = casino->burn; i < game->next && !game->played->reshuffles; i++, unseen--) {
        running += casino->tag[game->card[i]];
        aces -= game->card[i] == 11;
    }
    for (int i = game->next; i < game->size; i++)
        game->could_have_come[game->card[i]]++;
    game->count_before = count_of(game, running, unseen, aces);
}

static int draw_unseen(struct game *game)
{
    if (game->next == game->size) {
        memmove(game->card, game->card + game->casino->burn,
                (size_t)game->discards * sizeof *game->card);
        game->size = game->discards ? game->discards : sorted_shoe(game->casino->decks, game->card);
        game->next = game->discards = 0;
        qsort(game->card, (size_t)game->size, sizeof *game->card, by_value);
        reference_shuffle_shoe(game->seed, game->number, ++game->played->reshuffles, game->card,
                               game->size);
        for (int i = 0; i < game->size; i++, game->unseen++)
            game->running -= game->casino->tag[game->card[i]];
    }
    if (game->casino->guess)
        look_at_the_rest(game);
    return game->card[game->next++];
}

static int show(struct game *game, int card)
{
    game->running += game->casino->tag[card];
    game->unseen--;
    game->unseen_aces -= card == 11;
    return card;
}

static void deal(struct game *game, struct hand *hand)
{
    hand->card[hand->cards++] = show(game, draw_unseen(game));
}

static int total_of(const struct hand *hand, bool *is_soft)
{
    int total = 0, aces = 0;
    for (int i = 0; i < hand->cards; i++) {
        total += hand->card[i];
        aces += hand->card[i] == 11;
    }
    for (; total > 21 && aces; aces--)
        total -= 10;
    *is_soft = aces > 0;
    return total;
}

static int total(const struct hand *hand)
{
    return total_of(hand, &(bool){false});
}

static int count_now(const struct game *game)
{
    return count_of(game, game->running, game->unseen, -1);
}

static bool is_charlie(const struct game *game, const struct hand *hand)
{
    return hand->cards == game->casino->charlie && total(hand) <= 21;
}

/* Gives the seat the luck of the card that was drawn last. */
static void credit(const struct game *game, int seat, struct reference_moment at)
{
    const struct reference_casino *casino = game->casino;
    if (!casino->guess)
        return;
    at.up = game->up;
    at.hole = game->hole;
    at.count = game->count_before;
    const int cards = game->size - game->next + 1,
              drawn = casino->guess(casino->context, &at, game->card[game->next - 1]);
    for (int card = 2; card <= 11; card++)
        game->round->luck[seat] += lround(16384.0 / cards) * game->could_have_come[card] *
                                   (drawn - casino->guess(casino->context, &at, card));
}

static void hit(struct game *game, struct hand *hand)
{
    struct reference_moment at = {A_PLAYERS_CARD, .bet = hand->bet};
    at.total = total_of(hand, &at.is_soft);
    deal(game, hand);
    credit(game, game->seat, at);
}

static void deal_to_split(struct game *game, struct hand *hand)
{
    deal(game, hand);
    credit(game, game->seat, (struct reference_moment){A_SPLIT_CARD, .first = hand->card[0]});
}

static bool answer(const struct game *game, struct reference_index index, bool usual)
{
    if (!index.is_set)
        return usual;
    return count_now(game) >= index.count ? index.answer : !index.answer;
}

/* Answers one question. Only a hand as it was dealt can be a pair. */
static bool wants_to(const struct game *game, const struct hand *hand, bool is_as_dealt,
                     int question)
{
    const struct reference_casino *casino = game->casino, *plays = game->player->plays;
    bool is_soft, is_pair = is_as_dealt && hand->card[0] == hand->card[1];
    int points = total_of(hand, &is_soft);
    const char *by_total = plays->code[is_soft ? SOFT : HARD][points][game->up],
               *by_pair = is_pair ? plays->code[PAIR][hand->card[0]][game->up] : "N";
    if (by_pair[0] == 'P' && by_pair[1] && !casino->das)
        by_pair = by_pair[1] == 'h' ? "H" : by_pair[1] == 'd' ? "Dh" : "S";
    bool says_split = *by_pair == 'P' || strcmp(by_pair, "Rp") == 0;
    bool splits = says_split && casino->max_hands > 1;
    const char *code = says_split || *by_pair == 'N' ? by_total : by_pair;
    bool usual[] = {[SURRENDER] = *by_pair == 'R' || (!splits && *code == 'R'),
                    [SPLIT] = splits,
                    [DOUBLE] = *code == 'D',
                    [STAND] = *code == 'S' || code[1] == 's'};

    struct reference_index index = plays->index[is_soft ? SOFT : HARD][points][game->up][question],
                           of_pair = plays->index[PAIR][hand->card[0]][game->up][question];
    if (is_pair && (of_pair.is_set || question == SPLIT || (question == SURRENDER && splits)))
        index = of_pair;
    return answer(game, index, usual[question]);
}

static void play_hand(struct game *game, struct hand *hand, bool is_as_dealt)
{
    const struct reference_casino *casino = game->casino;
    bool may_double =
        (is_as_dealt || casino->das) && total(hand) < 21 &&
        (!casino->doubles_from || (total(hand) >= casino->doubles_from && total(hand) <= 11));
    if (may_double && wants_to(game, hand, is_as_dealt, DOUBLE)) {
        hand->bet = 2;
        game->player->actions->doubles++;
        hit(game, hand);
        return;
    }
    while (total(hand) < 21 && !is_charlie(game, hand) &&
           !wants_to(game, hand, is_as_dealt && hand->cards == 2, STAND)) {
        game->player->actions->hits++;
        hit(game, hand);
    }
    game->player->actions->stands += total(hand) <= 21;
}

static void play_turn(struct game *game, struct player *player)
{
    const struct reference_casino *casino = game->casino;
    const int first = player->hand->card[0];
    if (first != player->hand->card[1] || casino->max_hands == 1 ||
        !wants_to(game, player->hand, true, SPLIT)) {
        play_hand(game, player->hand, true);
        return;
    }
    for (struct hand *hand = player->hand; hand < player->hand + player->hands; hand++) {
        if (hand->cards == 1)
            deal_to_split(game, hand);
        while (hand->card[1] == first && player->hands < casino->max_hands &&
               (first != 11 || player->hands == 1 || casino->resplit_aces)) {
            game->player->actions->splits++;
            *hand = player->hand[player->hands++] = (struct hand){{first}, 1, 1};
            deal_to_split(game, hand);
        }
        if (first == 11 && !casino->hit_split_aces)
            game->player->actions->stands++;
        else
            play_hand(game, hand, false);
    }
}

static double settle(const struct game *game, const struct player *player,
                     const struct hand *dealer)
{
    bool dealer_has_natural = dealer->cards == 2 && total(dealer) == 21;
    double net = !player->is_insured ? 0 : dealer_has_natural ? 1 : -0.5;
    if (player->has_surrendered)
        return net - 0.5;
    if (player->has_natural)
        return dealer_has_natural ? net : net + game->casino->pays;
    if (dealer_has_natural && game->casino->obo)
        return net - 1;
    for (const struct hand *hand = player->hand; hand < player->hand + player->hands; hand++) {
        if (!dealer_has_natural && is_charlie(game, hand))
            net += 1;
        else if (dealer_has_natural || total(hand) > 21 ||
                 (total(dealer) <= 21 && total(dealer) > total(hand)))
            net -= hand->bet;
        else if (total(dealer) != total(hand))
            net += hand->bet;
    }
    return net;
}

static bool surrenders(const struct game *game, const struct player *player)
{
    return !player->has_natural && !(game->up == 11 && game->casino->never_surrenders_to_ace) &&
           wants_to(game, player->hand, true, SURRENDER);
}

static void deal_round(struct game *game, struct player players[], struct hand *dealer)
{
    const int seats = game->round->places;
    for (int seat = 0; seat < seats; seat++) {
        deal(game, players[seat].hand);
        credit(game, seat, (struct reference_moment){.card_is = A_FIRST_CARD});
    }
    deal(game, dealer);
    game->up = dealer->card[0];
    for (int seat = 0; seat < seats; seat++)
        credit(game, seat,
               (struct reference_moment){THE_UP_CARD, .first = players[seat].hand->card[0]});
    for (int seat = 0; seat < seats; seat++) {
        deal(game, players[seat].hand);
        credit(game, seat,
               (struct reference_moment){A_SECOND_CARD, .first = players[seat].hand->card[0]});
    }
    game->hole = game->casino->peek ? draw_unseen(game) : 0;
}

static void deal_to_dealer(struct game *game, const struct player players[], struct hand *dealer,
                           bool is_any_live)
{
    const bool is_second = dealer->cards == 1;
    struct reference_moment at = {is_second ? A_LATE_HOLE_CARD : A_DEALERS_CARD,
                                  .is_any_live = is_any_live};
    at.total = total_of(dealer, &at.is_soft);
    deal(game, dealer);
    for (int seat = 0; seat < game->round->places; seat++) {
        const struct player *player = &players[seat];
        if (is_second && player->is_insured)
            credit(game, seat, (struct reference_moment){.card_is = THE_INSURED_CARD});
        for (int i = 0; i < player->hands && !player->has_surrendered; i++) {
            at.staked = total(&player->hand[i]);
            at.bet = player->hand[i].bet;
            at.has_natural = player->has_natural;
            at.has_charlie = is_charlie(game, &player->hand[i]);
            if (at.staked <= 21 && (is_second || !(at.has_natural || at.has_charlie)))
                credit(game, seat, at);
        }
    }
}

static void seat_players(const struct game *game, struct player players[],
                         struct reference_actions *uncounted)
{
    const struct reference_casino *casino = game->casino;
    const struct reference_range tallied = reference_tallied_counts(casino);
    struct reference_round *round = game->round;
    const int row = (int)fmin(fmax(round->count, tallied.least), tallied.most) - tallied.least;
    for (int seat = 0; seat < casino->players; seat++) {
        const bool is_staked = seat + 1 == casino->studied && !round->is_watched;
        for (int hand = 0; hand <= (is_staked ? casino->more_hands[row] : 0); hand++) {
            players[round->places].plays = casino->plays_of[seat] ? casino->plays_of[seat] : casino;
            players[round->places].actions =
                is_staked || !casino->studied ? &game->played->actions : uncounted;
            round->seat[round->places++] = seat;
        }
    }
}

static void play_round(struct game *game)
{
    const struct reference_casino *casino = game->casino;
    struct player players[7] = {0};
    struct reference_actions uncounted = {0};
    struct hand dealer = {0};
    seat_players(game, players, &uncounted);
    struct player *const end = players + game->round->places;
    deal_round(game, players, &dealer);
    const int hole = game->hole;

    bool is_any_live = false, could_lose_to_natural = false;
    for (struct player *player = players; player < end; player++) {
        game->player = player;
        player->hands = player->hand->bet = 1;
        player->has_natural = total(player->hand) == 21;
        player->is_insured =
            game->up == 11 && answer(game, player->plays->index[HARD][0][11][INSURE], false);
        player->has_surrendered = casino->early_surrender && surrenders(game, player);
        could_lose_to_natural |= player->is_insured || (player->has_natural && game->up >= 10);
        if (hole && player->is_insured)
            credit(game, (int)(player - players),
                   (struct reference_moment){.card_is = THE_INSURED_CARD});
        if (hole && !player->has_surrendered)
            credit(game, (int)(player - players),
                   (struct reference_moment){THE_HOLE_CARD, player->hand->card[0],
                                             .second = player->hand->card[1]});
    }
    for (struct player *player = players; player < end && game->up + hole != 21; player++) {
        game->player = player;
        player->has_surrendered |= casino->late_surrender && surrenders(game, player);
        if (player->has_natural || player->has_surrendered)
            continue;
        game->seat = (int)(player - players);
        play_turn(game, player);
        for (const struct hand *hand = player->hand; hand < player->hand + player->hands; hand++) {
            const bool has_more_bets = player->hands > 1 || hand->bet > 1;
            is_any_live |= total(hand) <= 21 && !is_charlie(game, hand);
            could_lose_to_natural |=
                game->up >= 10 && (is_charlie(game, hand) || (casino->obo && has_more_bets));
        }
    }

    if (hole)
        dealer.card[dealer.cards++] = show(game, hole);
    else if (is_any_live || could_lose_to_natural)
        deal_to_dealer(game, players, &dealer, is_any_live);
    bool is_soft;
    while (is_any_live &&
           (total_of(&dealer, &is_soft) < 17 || (total(&dealer) == 17 && is_soft && casino->h17)))
        deal_to_dealer(game, players, &dealer, true);
    for (struct player *player = players; player < end; player++) {
        game->round->net[player - players] = settle(game, player, &dealer);
        player->actions->surrenders += player->has_surrendered;
        player->actions->insurances += player->is_insured;
    }
}

void reference_play_shoe(const struct reference_casino *casino, const int cards[], uint64_t seed,
                         uint64_t number, struct reference_rounds *played)
{
    struct game game = {casino,
                        played,
                        seed,
                        number,
                        .size = 52 * casino->decks,
                        casino->burn,
                        .unseen = 52 * casino->decks,
                        4 * casino->decks};
    memset(played, 0, sizeof *played);
    memcpy(game.card, cards, (size_t)game.size * sizeof *cards);
    for (int card = 2; card <= 11; card++)
        game.over_a_deck += casino->tag[card] * (card == 10 ? 16 : 4);
    game.running = game.first_running = casino->irc - game.over_a_deck * (casino->decks - 1);
    bool is_watching = casino->wongs_in;
    do {
        const int count = count_of(&game, game.running, game.unseen, game.unseen_aces);
        if ((played->has_left = casino->wongs_out && count <= casino->wong_out))
            return;
        is_watching &= count < casino->wong_in;
        game.discards = game.next - casino->burn;
        game.round = &played->round[played->rounds++];
        *game.round = (struct reference_round){count, .is_watched = is_watching};
        play_round(&game);
    } while (game.next < casino->cut && !played->reshuffles);
}

struct reference_range reference_tallied_counts(const struct reference_casino *casino)
{
    double pivot = 0, largest = 0;
    for (int card = 2; card <= 11; card++) {
        pivot += casino->tag[card] * (card == 10 ? 16 : 4);
        largest = fmax(largest, fabs(casino->tag[card]));
    }
    if (pivot == 0)
        return largest > 1 ? (struct reference_range){-31, 31} : (struct reference_range){-20, 20};
    const int last = (int)(pivot + casino->irc), least = pivot > 0 ? last + 20 - 62 : last - 20;
    return (struct reference_range){least, least + 62};
}
