/* Gongzhu's heuristic player, a card at a time. It works all that it knows out from the plays. */
#include "reference/plain/heuristic.h"

static const struct reference_card PIG = {'S', 12}, SHEEP = {'D', 11}, DOUBLER = {'C', 10};

struct knowledge {
    struct reference_cards hand, unseen, trick, to_come;
    struct reference_card top;
    bool neighbour_lacks[128]; /* by the suit's letter */
    bool is_last, partner_wins, winner_has_sheep, winner_collects;
};

static bool is(struct reference_card card, struct reference_card other)
{
    return card.suit == other.suit && card.number == other.number;
}

static bool catches(struct reference_card card, struct reference_card other)
{
    return card.suit == other.suit && reference_strength(card) > reference_strength(other);
}

static int count_above(const struct reference_cards *cards, char suit, int strength)
{
    int count = 0;
    for (int i = 0; i < cards->count; i++)
        count += cards->at[i].suit == suit && reference_strength(cards->at[i]) > strength;
    return count;
}

static bool can_catch(const struct reference_cards *cards, struct reference_card card)
{
    return count_above(cards, card.suit, reference_strength(card)) > 0;
}

static bool has(const struct reference_cards *cards, struct reference_card card)
{
    for (int i = 0; i < cards->count; i++)
        if (is(cards->at[i], card))
            return true;
    return false;
}

static bool is_court_heart(struct reference_card card)
{
    return card.suit == 'H' && reference_strength(card) > 10;
}

/* Whether the card would take `prize` if that is still to be played. */
static bool may_catch(struct reference_card card, struct reference_card prize,
                      const struct reference_cards *to_come)
{
    return catches(card, prize) && has(to_come, prize);
}

/* Keeps the cards of `choice` of which the condition on `card` holds, if there are any. */
#define FAVOUR(condition)                                                                          \
    do {                                                                                           \
        int kept = 0;                                                                              \
        for (int position = 0; position < choice.count; position++) {                              \
            const struct reference_card card = choice.at[position];                                \
            if (condition)                                                                         \
                choice.at[kept++] = card;                                                          \
        }                                                                                          \
        choice.count = kept ? kept : choice.count;                                                 \
    } while (false)

#define AVOID(condition) FAVOUR(!(condition))

enum end { LOWEST = -1, HIGHEST = 1 };

/* Of equal ranks, the first. */
static struct reference_card card_at(const struct reference_cards *cards, enum end end)
{
    struct reference_card best = cards->at[0];
    for (int i = 1; i < cards->count; i++)
        if (end * (reference_strength(cards->at[i]) - reference_strength(best)) > 0)
            best = cards->at[i];
    return best;
}

static struct reference_card lead(const struct knowledge *my, struct reference_cards choice)
{
    const bool sheep_is_safe = !can_catch(&my->unseen, SHEEP) && !my->neighbour_lacks['D'];
    FAVOUR((is(card, SHEEP) && sheep_is_safe) ||
           (card.suit == 'H' && my->winner_collects && !can_catch(&my->unseen, card)));
    AVOID(is(card, PIG) || is(card, SHEEP) || may_catch(card, PIG, &my->unseen));
    AVOID(my->neighbour_lacks[(int)card.suit]);
    AVOID(is(card, DOUBLER) || is_court_heart(card) || may_catch(card, PIG, &my->unseen) ||
          may_catch(card, DOUBLER, &my->unseen));
    if (has(&my->unseen, PIG) && !can_catch(&my->hand, PIG))
        FAVOUR(card.suit == 'S');
    if (has(&my->hand, PIG))
        AVOID(card.suit == 'S');
    return card_at(&choice, LOWEST);
}

static struct reference_card follow(const struct knowledge *my, struct reference_cards choice)
{
    const bool is_home = my->partner_wins && !can_catch(&my->to_come, my->top);
    if (is_home || !(catches(my->top, SHEEP) || can_catch(&my->to_come, SHEEP)))
        FAVOUR(is(card, SHEEP));
    if (!my->partner_wins)
        FAVOUR((is(card, PIG) || is(card, DOUBLER)) && catches(my->top, card));
    AVOID(is(card, PIG) || is(card, SHEEP) || is(card, DOUBLER));
    AVOID(may_catch(card, SHEEP, &my->unseen) ||
          (catches(card, my->top) &&
           (may_catch(card, PIG, &my->to_come) || may_catch(card, DOUBLER, &my->to_come))));

    const bool has_hearts = count_above(&my->trick, 'H', 0), has_pig = has(&my->trick, PIG);
    if (has(&my->trick, SHEEP) && !has_pig && !is_home)
        return card_at(&choice, HIGHEST);
    if (has_hearts && my->winner_collects && !my->partner_wins)
        return card_at(&choice, HIGHEST);
    if (!has_hearts && !has_pig && !has(&my->trick, DOUBLER) &&
        (my->is_last || count_above(&my->unseen, my->top.suit, 0) > 5))
        return card_at(&choice, HIGHEST);

    FAVOUR(catches(my->top, card));
    const bool has_ducked = catches(my->top, choice.at[0]);
    return card_at(&choice, has_ducked || (my->is_last && my->top.suit != 'H') ? HIGHEST : LOWEST);
}

static struct reference_card discard(const struct knowledge *my, struct reference_cards choice)
{
    if (!my->partner_wins)
        FAVOUR(is(card, PIG));
    else if (!can_catch(&my->to_come, my->top))
        FAVOUR(is(card, SHEEP));
    AVOID(is(card, SHEEP));
    if (my->partner_wins)
        AVOID(is(card, PIG) || is(card, DOUBLER) || (card.suit == 'H' && !my->winner_collects));
    else if (my->winner_collects)
        AVOID(card.suit == 'H');
    FAVOUR(may_catch(card, PIG, &my->unseen));
    FAVOUR(is_court_heart(card) || (is(card, DOUBLER) && !my->winner_has_sheep));
    AVOID(may_catch(card, SHEEP, &my->unseen));
    return card_at(&choice, HIGHEST);
}

static void recall(const struct reference_view *view, struct knowledge *my)
{
    const struct reference_cards *plays = &view->plays;
    const int finished = plays->count / 4 * 4;
    int winner = view->seat, hearts = 0, winners_hearts = 0;
    for (int i = finished; i < plays->count; i++) {
        my->trick.at[my->trick.count++] = plays->at[i];
        if (i == finished || catches(plays->at[i], my->top)) {
            my->top = plays->at[i];
            winner = view->played_by[i];
        }
    }
    for (int i = 0; i < plays->count; i++) {
        const char led = plays->at[i - i % 4].suit;
        if (plays->at[i].suit != led && view->played_by[i] % 2 != view->seat % 2)
            my->neighbour_lacks[(int)led] = true;
    }
    for (int i = 0; i < finished; i++) {
        const bool is_winners = view->won_by[i / 4] == winner;
        hearts += plays->at[i].suit == 'H';
        winners_hearts += plays->at[i].suit == 'H' && is_winners;
        my->winner_has_sheep |= is(plays->at[i], SHEEP) && is_winners;
    }
    my->winner_collects = hearts >= 8 && winners_hearts == hearts;
    my->partner_wins = view->teams && winner == (view->seat + 2) % 4;
    my->is_last = my->trick.count == 3;
}

struct reference_card reference_heuristic(const struct reference_view *view)
{
    struct knowledge my = {0};
    for (int i = 0; i < view->hand.count; i++)
        if (!(view->barred & reference_bit(view->hand.at[i])))
            my.hand.at[my.hand.count++] = view->hand.at[i];
    recall(view, &my);
    for (int i = 0; i < 52; i++) {
        const struct reference_card card = {"SHDC"[i / 13], i % 13 + 1};
        if (!has(&view->hand, card) && !has(&view->plays, card))
            my.unseen.at[my.unseen.count++] = card;
    }
    if (!my.is_last)
        my.to_come = my.unseen;
    if (my.trick.count == 0)
        return lead(&my, view->legal);
    return count_above(&my.hand, my.top.suit, 0) ? follow(&my, view->legal)
                                                 : discard(&my, view->legal);
}
