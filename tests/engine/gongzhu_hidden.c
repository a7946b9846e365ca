/* No player's choice depends on a card that it cannot see. */
#include "gongzhu/players/sampler.h"
#include "gongzhu/program.h"
#include "reference/judges/samples.h"
#include "support/test.h"

/* The other seats expose and play just what they did in a first deal. */
static riffle_cards play_again(void *first, const riffle_gongzhu_view *view, riffle_error *error)
{
    (void)error;
    const riffle_cards card =
        card_at(((const riffle_gongzhu_table *)first)->bit_of_play[view->table->plays]);
    return lowest(prefer(view->legal, card));
}

static bool expose_again(void *first, const riffle_gongzhu_view *view, riffle_cards *cards,
                         riffle_error *error)
{
    (void)error;
    *cards = ((const riffle_gongzhu_table *)first)->exposed[view->seat];
    return true;
}

/* Its card depends on every byte of its request, as a program's might. */
static riffle_cards play_by_request(void *context, const riffle_gongzhu_view *view,
                                    riffle_error *error)
{
    (void)context;
    (void)error;
    char *request = rf_request(view, 0, false);
    uint64_t state = 0;
    for (const char *at = request; *at; at++)
        state = state * 31 + (uint8_t)*at;
    free(request);
    return nth_card(view->legal, (int)random_below(&state, (uint32_t)count_cards(view->legal)));
}

static riffle_cards peek(void *deal, const riffle_gongzhu_view *view, riffle_error *error)
{
    (void)error;
    uint64_t state = ((const struct deal *)deal)->hands[view->seat ^ 1];
    return nth_card(view->legal, (int)random_below(&state, (uint32_t)count_cards(view->legal)));
}

/* At one of the seat's moves, all that it cannot see is dealt afresh. Returns whether any of its
 * choices up to there changed. */
static bool changes_its_mind(struct player player, uint64_t number)
{
    static struct sampler sampler;
    const int seat = (int)(number / 2 % GONGZHU_SEATS);
    const riffle_gongzhu_rules rules = {RIFFLE_SCORING_COMMON, .teams = number % 3 > 0, number % 2};
    struct deal deal = rf_seeded_deal(1, number);
    struct player players[GONGZHU_SEATS] = {0};
    riffle_gongzhu_table first, second;
    enum kernel kernel;
    assert_true(rf_choose_kernel(NULL, &kernel, NULL));
    player.context = &deal;
    players[seat] = player;
    assert_true(rf_play_deal(kernel, rules, players, deal, &first, NULL));

    int move = (int)(number % 11) * GONGZHU_SEATS;
    while (first.seat_of_play[move] != seat)
        move++;
    const riffle_gongzhu_table then = table_before(&first, move);
    const riffle_gongzhu_view view = {&then, seat, deal.hands[seat] & ~then.played, .seed = number};
    rf_start_sampler(&sampler, &view);
    const struct open_deal other = sample_deal(&sampler, &view);
    for (int whose = 0; whose < GONGZHU_SEATS; whose++) {
        deal.hands[whose] = other.hands[whose] | cards_played_by(&then, whose);
        if (whose != seat)
            players[whose] = (struct player){OUTSIDE_PLAYER, .choose = play_again, &first,
                                             .expose = expose_again};
    }
    assert_true(rf_play_deal(kernel, rules, players, deal, &second, NULL));
    return first.exposed[seat] != second.exposed[seat] ||
           memcmp(first.bit_of_play, second.bit_of_play, (size_t)move + 1) != 0;
}

TEST(moving_hidden_cards_never_changes_a_choice)
{
    for (int kind = 0; kind <= OUTSIDE_PLAYER; kind++)
        for (uint64_t number = 0; number < 88; number += case_step())
            assert_false(changes_its_mind(
                (struct player){(enum player_kind)kind, 40, .choose = play_by_request}, number));
}

TEST(a_player_that_peeks_is_caught)
{
    int caught = 0;
    for (uint64_t number = 0; number < 88; number++)
        caught += changes_its_mind((struct player){OUTSIDE_PLAYER, .choose = peek}, number);
    assert_in_range(caught, 70, 88);
}
