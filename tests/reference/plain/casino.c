/* Casino rounds, played plainly. */
#include "reference/plain/casino.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { HARD, SOFT, PAIR };
enum { INSURE, SURRENDER, SPLIT, DOUBLE, STAND };

struct game {
    const struct reference_casino *casino;
    struct reference_rounds *played;
    uint64_t seed, number;
    int face[416], size, next, discards;
    double running;
    int unseen, unseen_aces, up, hole;
    int drawn, drawn_face[416], hole_at; /* in this round */
    struct reference_round *round;
    int count_for_guesses;
    const struct reference_player *players, *player; /* the last has its turn */
};

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int sorted_faces(int decks, int tens_removed, int faces[416])
{
    int size = 0;
    for (int i = 0; i < 52 * decks; i++)
        if (i / decks / 4 != 9 || !tens_removed)
            faces[size++] = i / decks;
    return size;
}

int reference_shoe(uint64_t seed, uint64_t number, int decks, int tens_removed, int cards[416])
{
    const int size = sorted_faces(decks, tens_removed, cards);
    for (int i = 0; i < size; i++)
        cards[i] = value_of_face(cards[i]);
    reference_shuffle_shoe(seed, number, 0, cards, size);
    return size;
}

void reference_faces(const struct reference_casino *casino, const int cards[], uint64_t seed,
                     uint64_t number, int faces[416])
{
    int seeded[416], next[12] = {0};
    const int size = sorted_faces(casino->decks, casino->tens_removed, seeded);
    if (casino->has_suits)
        reference_shuffle_shoe(seed, number, 0, seeded, size);
    for (int i = 0; i < size; i++) {
        while (value_of_face(seeded[next[cards[i]] % size]) != cards[i])
            next[cards[i]]++;
        faces[i] = seeded[next[cards[i]]++ % size];
    }
}

static double tag_of(const struct reference_casino *casino, int face)
{
    const double tag = casino->tag[value_of_face(face)];
    return casino->red_seven && value_of_face(face) == 7 ? 2 * tag * is_red_face(face) : tag;
}

static double tags_of_a_deck(const struct reference_casino *casino)
{
    double sum = 0;
    for (int card = 2; card <= 11; card++)
        sum += casino->tag[card] * (card == 10 ? 16 - casino->tens_removed : 4);
    return sum;
}

/* With `aces` unseen it is the count for betting; with -1, for playing. */
static int count_of(const struct reference_casino *casino, double running, int unseen, int aces)
{
    const double left = casino->card_step * fmax(round((double)unseen / casino->card_step), 1);
    const int ranks = 13 - casino->tens_removed / 4;
    double by_ranks = ranks * running;
    if (casino->side_counts_aces && aces >= 0)
        by_ranks += fabs(casino->tag[10]) * (ranks * aces - left);
    return (int)casino->make_whole(tags_of_a_deck(casino) != 0 ? by_ranks / ranks
                                                               : by_ranks * 4 / left);
}

int reference_count_before(const struct reference_casino *casino, const int faces[], int position)
{
    double running = casino->irc - tags_of_a_deck(casino) * (casino->decks - 1);
    int unseen = (52 - casino->tens_removed) * casino->decks, aces = 4 * casino->decks;
    for (int i = casino->burn; i < position; i++, unseen--) {
        running += tag_of(casino, faces[i]);
        aces -= faces[i] < 4;
    }
    return count_of(casino, running, unseen, aces);
}

/* Of all the cards so far, the hole card too; or a fresh shoe's, once it has run out. */
static void count_for_guesses(struct game *game)
{
    const bool has_run_out = game->played->reshuffles || game->next == game->size;
    if (game->casino->guess)
        game->count_for_guesses =
            reference_count_before(game->casino, game->face, has_run_out ? 0 : game->next);
}

/* Returns its face. */
static int draw_unseen(struct game *game)
{
    if (game->next == game->size) {
        memmove(game->face, game->face + game->casino->burn,
                (size_t)game->discards * sizeof *game->face);
        game->size = game->discards ? game->discards
                                    : sorted_faces(game->casino->decks, game->casino->tens_removed,
                                                   game->face);
        game->next = game->discards = 0;
        qsort(game->face, (size_t)game->size, sizeof *game->face, by_size);
        reference_shuffle_shoe(game->seed, game->number, ++game->played->reshuffles, game->face,
                               game->size);
        for (int i = 0; i < game->size; i++, game->unseen++)
            game->running -= tag_of(game->casino, game->face[i]);
    }
    return game->drawn_face[game->drawn++] = game->face[game->next++];
}

static void show(struct game *game, int face, struct reference_hand *hand)
{
    game->running += tag_of(game->casino, face);
    game->unseen--;
    game->unseen_aces -= face < 4;
    hand->face[hand->cards] = face;
    hand->card[hand->cards++] = value_of_face(face);
}

static void deal(struct game *game, struct reference_hand *hand)
{
    show(game, draw_unseen(game), hand);
}

static int total_of(const struct reference_hand *hand, bool *is_soft)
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

static int total(const struct reference_hand *hand)
{
    return total_of(hand, &(bool){false});
}

static int count_now(const struct game *game)
{
    double running = game->running;
    int unseen = game->unseen;
    for (const struct reference_player *other = game->players;
         game->casino->face_down && other < game->players + game->round->spots; other++) {
        if (other->seat != game->player->seat && !other->is_shown &&
            other->first + other->second != 21) {
            running -= tag_of(game->casino, other->hand->face[0]) +
                       tag_of(game->casino, other->hand->face[1]);
            unseen += 2;
        }
    }
    return count_of(game->casino, running, unseen, -1);
}

static bool is_charlie(const struct game *game, const struct reference_hand *hand)
{
    return hand->cards == game->casino->charlie && total(hand) <= 21;
}

static bool wins_at_once(const struct game *game, const struct reference_hand *hand)
{
    return is_charlie(game, hand) || (game->casino->any_21_wins && total(hand) == 21);
}

static int at_risk(const struct reference_hand *hand)
{
    return hand->bet - hand->is_free - hand->is_double_free;
}

/* Gives the player the luck of the card that was drawn last, or of the hole card as it is turned
 * over. That could have been any unseen card that makes no natural. */
static void credit(const struct game *game, const struct reference_player *player,
                   struct reference_moment at)
{
    const struct reference_casino *casino = game->casino;
    const bool is_hole = at.card_is == A_DEALERS_CARD && at.hand->cards == 2 && game->hole;
    const int first = game->next - !is_hole, cards = game->size - first;
    if (!casino->guess || (is_hole && (game->played->reshuffles || !cards)))
        return;
    at.player = player;
    at.up = game->up;
    at.hole = game->hole;
    at.count = is_hole ? game->round->count : game->count_for_guesses;
    int could_have_come[12] = {0};
    for (int i = first; i < game->size; i++)
        could_have_come[value_of_face(game->face[i])] +=
            !is_hole || game->up + value_of_face(game->face[i]) != 21;
    const int drawn = casino->guess(casino->context, &at,
                                    is_hole ? game->hole : value_of_face(game->face[first]));
    for (int card = 2; card <= 11; card++)
        game->round->luck[player - game->players] +=
            lround(16384.0 / cards) * could_have_come[card] *
            (drawn - casino->guess(casino->context, &at, card));
}

static void hit(struct game *game, struct reference_hand *hand)
{
    deal(game, hand);
    if (hand->cards == 2)
        hand->hands_then = game->player->hands;
    credit(game, game->player, (struct reference_moment){A_PLAYERS_CARD, .hand = hand});
}

static bool answer(const struct game *game, struct reference_index index, bool usual)
{
    if (!index.is_set)
        return usual;
    return count_now(game) >= index.count ? index.answer : !index.answer;
}

/* Answers one question. Only a hand as it was dealt can be a pair. */
static bool wants_to(const struct game *game, const struct reference_hand *hand, bool is_as_dealt,
                     int question)
{
    const struct reference_casino *casino = game->casino, *plays = game->player->plays;
    bool is_soft, is_pair = is_as_dealt && hand->card[0] == hand->card[1];
    int points = total_of(hand, &is_soft);
    const char *by_total = plays->code[is_soft ? SOFT : HARD][points][game->up],
               *by_pair = is_pair ? plays->code[PAIR][hand->card[0]][game->up] : "N";
    if (by_pair[0] == 'P' && by_pair[1] && !casino->das)
        by_pair = by_pair[1] == 'h' ? "H" : by_pair[1] == 'd' ? "Dh" : "S";
    const char *by_cards = by_total;
    for (int cards = 3; cards <= hand->cards && cards < 10; cards++)
        if (plays->code_from_cards[cards][is_soft][points][game->up])
            by_cards = plays->code_from_cards[cards][is_soft][points][game->up];
    if (hand->is_free && plays->code_if_free[is_soft][points][game->up])
        by_cards = plays->code_if_free[is_soft][points][game->up];
    bool says_split = *by_pair == 'P' || strcmp(by_pair, "Rp") == 0;
    bool splits = says_split && casino->max_hands > 1;
    const char *code = says_split || *by_pair == 'N' ? by_cards : by_pair;
    bool usual[] = {[SURRENDER] = *by_pair == 'R' || (!splits && *code == 'R'),
                    [SPLIT] = splits,
                    [DOUBLE] = *code == 'D',
                    [STAND] = *code == 'S' || code[1] == 's'};

    struct reference_index index = plays->index[is_soft ? SOFT : HARD][points][game->up][question],
                           of_pair = plays->index[PAIR][hand->card[0]][game->up][question];
    if (is_pair && (of_pair.is_set || question == SPLIT || (question == SURRENDER && splits)))
        index = of_pair;
    return strcmp(by_cards, by_total) != 0 ? usual[question] : answer(game, index, usual[question]);
}

static void double_down(struct game *game, struct reference_hand *hand)
{
    bool is_soft;
    int points = total_of(hand, &is_soft);
    hand->bet = 2;
    hand->is_double_free =
        game->casino->free_doubles && hand->cards == 2 && !is_soft && points >= 9 && points <= 11;
    game->player->actions->doubles++;
    hit(game, hand);
    points = total_of(hand, &is_soft);
    if (!game->casino->rescue || at_risk(hand) < 2 || points >= 21 || is_charlie(game, hand))
        return;
    const char *code = game->player->plays->code_if_doubled[is_soft][points][game->up];
    hand->is_rescued = code && *code == 'R';
    game->player->actions->surrenders += hand->is_rescued;
}

static void play_hand(struct game *game, struct reference_hand *hand, bool is_as_dealt)
{
    const struct reference_casino *casino = game->casino;
    while (total(hand) < 21 && !is_charlie(game, hand)) {
        const bool is_first = is_as_dealt && hand->cards == 2,
                   may_double = (is_as_dealt || casino->das) &&
                                (hand->cards == 2 || casino->doubles_any_cards) &&
                                (!casino->doubles_from ||
                                 (total(hand) >= casino->doubles_from && total(hand) <= 11));
        if (may_double && wants_to(game, hand, is_first, DOUBLE)) {
            double_down(game, hand);
            return;
        }
        if (wants_to(game, hand, is_first, STAND))
            break;
        game->player->actions->hits++;
        hit(game, hand);
    }
    game->player->actions->stands += total(hand) <= 21;
}

static void play_turn(struct game *game, struct reference_player *player)
{
    const struct reference_casino *casino = game->casino;
    const int first = player->hand->card[0];
    if (first != player->hand->card[1] || casino->max_hands == 1 ||
        !wants_to(game, player->hand, true, SPLIT)) {
        play_hand(game, player->hand, true);
        return;
    }
    for (struct reference_hand *hand = player->hand; hand < player->hand + player->hands; hand++) {
        if (hand->cards == 1)
            hit(game, hand);
        while (hand->card[1] == first && player->hands < casino->max_hands &&
               (first != 11 || player->hands == 1 || casino->resplit_aces)) {
            game->player->actions->splits++;
            player->hand[player->hands++] = (struct reference_hand){
                {first}, 1, .bet = 1, {hand->face[1]}, casino->free_splits && first != 10};
            hand->cards = 1;
            hit(game, hand);
        }
        if (first == 11 && !casino->hit_split_aces)
            game->player->actions->stands++;
        else
            play_hand(game, hand, false);
    }
}

static double winnings(const struct reference_casino *casino, const struct reference_hand *hand)
{
    if (hand->bet == 2 || total(hand) != 21)
        return hand->bet;
    if (casino->long_bonus && hand->cards >= 5)
        return hand->cards == 5 ? 1.5 : hand->cards == 6 ? 2 : 3;
    const int product = hand->card[0] * hand->card[1] * hand->card[2], suit = hand->face[0] % 4;
    if (!casino->three_card_bonus || hand->cards != 3 ||
        (product != 6 * 7 * 8 && product != 7 * 7 * 7))
        return 1;
    if (!casino->suited_bonus || hand->face[1] % 4 != suit || hand->face[2] % 4 != suit)
        return 1.5;
    return suit == 0 ? 3 : 2;
}

static double settle(const struct game *game, const struct reference_player *player,
                     const struct reference_hand *dealer)
{
    bool dealer_has_natural = dealer->cards == 2 && total(dealer) == 21;
    double net = !player->is_insured ? 0 : dealer_has_natural ? 1 : -0.5;
    if (player->has_surrendered)
        return net - 0.5;
    if (player->has_natural)
        return dealer_has_natural && !game->casino->natural_wins ? net : net + game->casino->pays;
    if (dealer_has_natural && game->casino->obo)
        return net - 1;
    for (const struct reference_hand *hand = player->hand; hand < player->hand + player->hands;
         hand++) {
        const bool has_won = !dealer_has_natural && wins_at_once(game, hand);
        if (hand->is_rescued)
            net -= 1;
        else if (!has_won && (dealer_has_natural || total(hand) > 21 ||
                              (total(dealer) <= 21 && total(dealer) > total(hand))))
            net -= at_risk(hand);
        else if (has_won ||
                 (total(dealer) != total(hand) && !(game->casino->push_22 && total(dealer) == 22)))
            net += winnings(game->casino, hand);
    }
    return net;
}

static bool surrenders(const struct game *game, const struct reference_player *player)
{
    return !player->has_natural && !(game->up == 11 && game->casino->never_surrenders_to_ace) &&
           wants_to(game, player->hand, true, SURRENDER);
}

static void deal_round(struct game *game, struct reference_player players[],
                       struct reference_hand *dealer)
{
    struct reference_player *const end = players + game->round->spots;
    count_for_guesses(game);
    for (struct reference_player *player = players; player < end; player++) {
        deal(game, player->hand);
        player->first = player->hand->card[0];
        credit(game, player, (struct reference_moment){.card_is = A_FIRST_CARD});
    }
    deal(game, dealer);
    game->up = dealer->card[0];
    for (struct reference_player *player = players; player < end; player++)
        credit(game, player, (struct reference_moment){.card_is = THE_UP_CARD});
    for (struct reference_player *player = players; player < end; player++) {
        deal(game, player->hand);
        player->second = player->hand->card[1];
        credit(game, player, (struct reference_moment){.card_is = A_SECOND_CARD});
    }
    game->hole_at = game->drawn;
    game->hole = game->casino->peek ? value_of_face(draw_unseen(game)) : 0;
}

static void play_dealer(struct game *game, struct reference_hand *dealer, bool is_any_live,
                        bool could_lose_to_natural)
{
    bool is_soft;
    count_for_guesses(game);
    game->hole_at = game->hole ? game->hole_at : game->drawn;
    while ((dealer->cards == 1 && (game->hole || could_lose_to_natural)) ||
           (is_any_live && (total_of(dealer, &is_soft) < 17 ||
                            (total(dealer) == 17 && is_soft && game->casino->h17)))) {
        show(game,
             dealer->cards == 1 && game->hole ? game->drawn_face[game->hole_at] : draw_unseen(game),
             dealer);
        for (int spot = 0; spot < game->round->spots && game->up + game->hole != 21; spot++)
            credit(game, &game->players[spot],
                   (struct reference_moment){A_DEALERS_CARD, dealer, is_any_live,
                                             .could_lose_to_natural = could_lose_to_natural});
    }
}

static void seat_players(const struct game *game, struct reference_player players[],
                         struct reference_actions *uncounted)
{
    const struct reference_casino *casino = game->casino;
    const struct reference_range tallied = reference_tallied_counts(casino);
    struct reference_round *round = game->round;
    const int row = (int)fmin(fmax(round->count, tallied.least), tallied.most) - tallied.least;
    for (int seat = 0; seat < casino->players; seat++) {
        const bool is_staked = seat + 1 == casino->studied && !round->is_watched;
        for (int hand = 0; hand <= (is_staked ? casino->more_hands[row] : 0); hand++) {
            players[round->spots].plays = casino->plays_of[seat] ? casino->plays_of[seat] : casino;
            players[round->spots].actions =
                is_staked || !casino->studied ? &game->played->actions : uncounted;
            players[round->spots].seat = seat;
            round->seat[round->spots++] = seat;
        }
    }
}

/* A card that nobody drew is looked at where it lies, and past the shoe's end is a two. */
static int face_in_round(const struct game *game, int number)
{
    return number < game->drawn                                   ? game->drawn_face[number]
           : game->next < game->size && !game->played->reshuffles ? game->face[game->next]
                                                                  : 4;
}

static void note_side_cards(const struct game *game, const struct reference_hand *dealer)
{
    int spot = 0;
    while (game->players[spot].seat + 1 < game->casino->studied)
        spot++;
    game->round->side =
        (struct reference_side_cards){game->drawn_face[spot],
                                      game->drawn_face[game->round->spots + 1 + spot],
                                      face_in_round(game, game->players[spot].next_at_turn),
                                      dealer->face[0],
                                      face_in_round(game, game->hole_at),
                                      dealer->cards,
                                      total(dealer)};
}

static void play_round(struct game *game)
{
    const struct reference_casino *casino = game->casino;
    struct reference_player players[7] = {0};
    struct reference_actions uncounted = {0};
    struct reference_hand dealer = {0};
    game->players = players;
    game->drawn = 0;
    seat_players(game, players, &uncounted);
    struct reference_player *const end = players + game->round->spots;
    deal_round(game, players, &dealer);
    const int hole = game->hole;

    bool is_any_live = casino->dealer_plays_out, could_lose_to_natural = false;
    for (struct reference_player *player = players; player < end; player++) {
        game->player = player;
        player->hands = player->hand->bet = 1;
        player->next_at_turn = game->drawn;
        player->has_natural = total(player->hand) == 21;
        player->is_insured =
            game->up == 11 && answer(game, player->plays->index[HARD][0][11][INSURE], false);
        player->has_surrendered = casino->early_surrender && surrenders(game, player);
        could_lose_to_natural |=
            player->is_insured || (player->has_natural && game->up >= 10 && !casino->natural_wins);
        if (hole && player->is_insured)
            credit(game, player, (struct reference_moment){.card_is = THE_INSURED_CARD});
        if (hole)
            credit(game, player, (struct reference_moment){.card_is = THE_PEEKED_CARD});
    }
    for (struct reference_player *player = players; player < end && game->up + hole != 21;
         player++) {
        game->player = player;
        player->has_surrendered |= casino->late_surrender && surrenders(game, player);
        player->next_at_turn = game->drawn;
        if ((player->is_shown = player->has_natural || player->has_surrendered))
            continue;
        count_for_guesses(game);
        play_turn(game, player);
        for (const struct reference_hand *hand = player->hand; hand < player->hand + player->hands;
             hand++) {
            const bool has_more_bets =
                player->hands > 1 || (at_risk(hand) > 1 && !hand->is_rescued);
            player->is_shown |= player->hands > 1 || hand->bet > 1 || total(hand) > 21;
            is_any_live |= total(hand) <= 21 && !wins_at_once(game, hand) && !hand->is_rescued;
            could_lose_to_natural |=
                game->up >= 10 && (wins_at_once(game, hand) || (casino->obo && has_more_bets));
        }
    }

    play_dealer(game, &dealer, is_any_live, could_lose_to_natural);
    note_side_cards(game, &dealer);
    game->round->up = game->up;
    game->round->dealer = total(&dealer);
    for (struct reference_player *player = players; player < end; player++) {
        game->round->first[player - players] = player->first;
        game->round->second[player - players] = player->second;
        game->round->hands[player - players] = player->hands;
        game->round->net[player - players] = settle(game, player, &dealer);
        player->actions->surrenders += player->has_surrendered;
        player->actions->insurances += player->is_insured;
    }
    game->players = game->player = NULL;
}

void reference_play_shoe(const struct reference_casino *casino, const int cards[], uint64_t seed,
                         uint64_t number, struct reference_rounds *played)
{
    const int size = (52 - casino->tens_removed) * casino->decks;
    struct game game = {casino,       played,       seed,           number,
                        .size = size, casino->burn, .unseen = size, 4 * casino->decks};
    memset(played, 0, sizeof *played);
    reference_faces(casino, cards, seed, number, game.face);
    game.running = casino->irc - tags_of_a_deck(casino) * (casino->decks - 1);
    bool is_watching = casino->wongs_in;
    do {
        const int count = count_of(casino, game.running, game.unseen, game.unseen_aces);
        if ((played->has_left = casino->wongs_out && count <= casino->wong_out))
            return;
        is_watching &= count < casino->wong_in;
        game.discards = game.next - casino->burn;
        game.round = &played->round[played->rounds++];
        *game.round =
            (struct reference_round){count, .is_watched = is_watching, .start = game.next};
        play_round(&game);
    } while (game.next < casino->cut && !played->reshuffles && played->rounds != casino->rounds);
}

struct reference_range reference_tallied_counts(const struct reference_casino *casino)
{
    double pivot = tags_of_a_deck(casino), largest = 0;
    for (int card = 2; card <= 11; card++)
        largest = fmax(largest, fabs(casino->tag[card]));
    if (pivot == 0)
        return largest > 1 ? (struct reference_range){-31, 31} : (struct reference_range){-20, 20};
    const int last = (int)(pivot + casino->irc), least = pivot > 0 ? last + 20 - 62 : last - 20;
    return (struct reference_range){least, least + 62};
}
