/* Learns when to expose a card, and prints the weights as C.
 *
 * The heuristic or the policy plays each deal twice, with the card exposed and without, and the
 * weights are the least-squares fit of the difference. The other cards are exposed by the last
 * round's weights. */
#include "gongzhu/players/advice.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No figure in the manual is measured on this seed. */
static const uint64_t SEED = 0xE8905ED5EED;

enum { ROUNDS = 2, A_SUIT = sizeof(struct suit_weights), WEIGHTS = SUITS * A_SUIT };

/* The normal equations, with their right side as a last column. */
typedef double equations[WEIGHTS][WEIGHTS + 1];

static void add_hand(riffle_cards hand, int gain, equations sums)
{
    int used[HAND_SIZE + SUITS], count = 0;
    for (int suit = 0; suit < SUITS; suit++) {
        const int length = count_cards(hand & RIFFLE_CARDS_IN(suit));
        used[count++] =
            suit * A_SUIT + HAND_SIZE + (length < LONGEST_WEIGHED ? length : LONGEST_WEIGHED);
    }
    for (; hand; hand &= hand - 1)
        used[count++] = bit_of(hand) / SUIT_BITS * A_SUIT + bit_of(hand) % SUIT_BITS;
    for (int a = 0; a < count; a++) {
        sums[used[a]][WEIGHTS] += gain;
        for (int b = 0; b < count; b++)
            sums[used[a]][used[b]]++;
    }
}

typedef void play_fn(enum kernel kernel, const struct deal_in_play deals[], int count, int seat,
                     struct wide_column *outcomes);

static void play_heuristically(enum kernel kernel, const struct deal_in_play deals[], int count,
                               int seat, struct wide_column *outcomes)
{
    const struct player one = {.kind = HEURISTIC_PLAYER};
    struct deal_in_play copies[WIDE_PACKS], *going[WIDE_PACKS];
    for (int i = 0; i < count; i++)
        *(going[i] = &copies[i]) = deals[i];
    rf_play_until(kernel, (struct player[]){one, one, one, one}, -1, going, count);
    for (int i = 0; i < count; i++)
        outcomes->of[i] = (int16_t)outcome_for_seat(&copies[i].table, seat);
}

static void add_deals(play_fn *play, enum kernel kernel, const struct exposure_rule *rule,
                      bool teams, riffle_cards card, uint64_t first, equations sums)
{
    const riffle_gongzhu_rules rules = {RIFFLE_SCORING_COMMON, .teams = teams, true};
    struct deal_in_play deals[WIDE_PACKS];
    struct wide_column outcomes[2];
    for (int i = 0; i < WIDE_PACKS; i++) {
        struct deal_in_play *its = &deals[i];
        const struct deal dealt = rf_seeded_deal(SEED, first + (uint64_t)i);
        int holder = 0;
        while (!(dealt.hands[holder] & card))
            holder++;
        *its = (struct deal_in_play){.table = {rules, .winner = i % GONGZHU_SEATS}};
        for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
            its->deal.hands[seat] = dealt.hands[(holder + seat) % GONGZHU_SEATS];
            its->table.exposed[seat] =
                rf_skilled_exposure(rule, teams, its->deal.hands[seat]) & ~card;
        }
    }
    play(kernel, deals, WIDE_PACKS, 0, &outcomes[0]);
    for (int i = 0; i < WIDE_PACKS; i++)
        deals[i].table.exposed[0] |= card;
    play(kernel, deals, WIDE_PACKS, 0, &outcomes[1]);
    for (int i = 0; i < WIDE_PACKS; i++)
        add_hand(deals[i].deal.hands[0], outcomes[1].of[i] - outcomes[0].of[i], sums);
}

/* A suit's ranks add up to its length, so a ridge picks among the fits that are equally good. */
static void solve(equations sums, struct suit_weights weights[SUITS])
{
    const double ridge = 100;
    for (int row = 0; row < WEIGHTS; row++)
        sums[row][row] += ridge;
    for (int pivot = 0; pivot < WEIGHTS; pivot++) {
        for (int row = 0; row < WEIGHTS; row++) {
            const double factor = sums[row][pivot] / sums[pivot][pivot];
            for (int column = pivot; row != pivot && column <= WEIGHTS; column++)
                sums[row][column] -= factor * sums[pivot][column];
        }
    }
    for (int row = 0; row < WEIGHTS; row++)
        ((int8_t *)weights)[row] =
            (int8_t)fmin(fmax(round(sums[row][WEIGHTS] / sums[row][row]), INT8_MIN), INT8_MAX);
}

static void print_list(const int8_t weights[], int count)
{
    for (int i = 0; i < count; i++)
        printf("%s%d%s", i ? "," : "{", weights[i], i + 1 < count ? "" : "}");
}

static void print_rule(const char *name, const struct exposure_rule *rule)
{
    static const char *const CARDS[] = {"S12", "H1", "D11", "C10"};
    printf("\nconst struct exposure_rule %s = {{\n", name);
    for (int at = 0; at < 2 * SUITS * SUITS; at++) {
        const int teams = at / SUITS / SUITS, card = at / SUITS % SUITS, suit = at % SUITS;
        if (!suit)
            printf("    /* %s, %s */\n", CARDS[card], teams ? "in teams" : "alone");
        printf("    [%d][%d][%d] = {", teams, card, suit);
        print_list(rule->of[teams][card][suit].rank, HAND_SIZE);
        printf(", ");
        print_list(rule->of[teams][card][suit].length, LONGEST_WEIGHED + 1);
        printf("},\n");
    }
    printf("}};\n");
}

static void learn(const char *name, play_fn *play, enum kernel kernel, uint64_t deals)
{
    struct exposure_rule rule = RF_EXPOSURE_BY_LENGTH;
    for (int round = 0; round < ROUNDS; round++) {
        const struct exposure_rule last = rule;
        for (int at = 0; at < 2 * SUITS; at++) {
            equations sums = {0};
            for (uint64_t first = 0; first < deals; first += WIDE_PACKS)
                add_deals(play, kernel, &last, at / SUITS,
                          EXPOSABLE_CARDS & RIFFLE_CARDS_IN(at % SUITS), first, sums);
            solve(sums, rule.of[at / SUITS][at % SUITS]);
        }
    }
    print_rule(name, &rule);
}

int main(int argc, char **argv)
{
    const uint64_t deals = argc == 2 ? strtoull(argv[1], NULL, 10) : 0;
    enum kernel kernel;
    if (!deals || !rf_choose_kernel(NULL, &kernel, NULL)) {
        fputs("Usage: tune_exposure DEALS\n", stderr);
        return 2;
    }
    printf("/* Written by tune/exposure.c. */\n#include \"gongzhu/players/exposure.h\"\n\n/* "
           "clang-format off */");
    learn("RF_HEURISTIC_EXPOSURE", play_heuristically, kernel, deals);
    learn("RF_POLICY_EXPOSURE", rf_play_by_policy, kernel, deals);
    return 0;
}
