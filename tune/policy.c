/* Learns the weights of Gongzhu's policy by self-play, and prints them as C.
 *
 * Four seats draw their cards from the policy's odds. At each choice every legal card is played out
 * on the true deal, and the weights climb the gradient of the expected outcome plus POINTS_A_NAT
 * times the entropy. At the top of that, a card's merit is its worth. The weights that come out do
 * not depend on the kernel or the number of threads. */
#include "gongzhu/players/policy.h"
#include "stats/exponential.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* No figure in the manual is measured on this seed. */
static const uint64_t SEED = 0x7E57AB1E5EED;

/* A step is several parts, each of which plays its deals side by side. */
enum { MOST_ROWS = 8192, MOST_WEIGHTS = MOST_ROWS * ROW_WEIGHTS, PARTS = 4, PART_DEALS = 128 };

struct learner {
    enum kernel kernel;
    int size;
    weight_row rounded[MOST_ROWS];
    float weight[MOST_WEIGHTS]; /* in nats */
    float gradient[PARTS][MOST_WEIGHTS];
    float momentum[MOST_WEIGHTS], mean_square[MOST_WEIGHTS];
    float odds[UINT8_MAX + 1]; /* by the gap from the best merit */
};

/* A deal's legal cards at one move. */
struct choices {
    int count;
    uint8_t bit[HAND_SIZE];
    float chance[HAND_SIZE], nats[HAND_SIZE], outcome[HAND_SIZE];
};

struct games {
    riffle_gongzhu_table table[PART_DEALS];
    struct placed_deal deal[PART_DEALS];
    struct card_terms terms[PART_DEALS];
    struct choices choices[PART_DEALS];
};

/* Three deals in four are in teams, and one in three is scored by face value. */
static void deal_games(uint64_t first, struct games *games)
{
    for (int i = 0; i < PART_DEALS; i++) {
        const struct deal deal = rf_seeded_deal(SEED, first + (uint64_t)i);
        games->table[i] =
            (riffle_gongzhu_table){.rules = {(riffle_scoring)(i % 3), .teams = i % 4 > 0}};
        games->deal[i] = (struct placed_deal){.table = &games->table[i]};
        memcpy(games->deal[i].open.hands, deal.hands, sizeof deal.hands);
    }
}

static void list_choices(const struct learner *learner, const struct placed_deal *deal,
                         const struct card_terms *terms, struct choices *choices)
{
    const riffle_cards legal =
        legal_cards(deal->table, deal->open.hands[seat_to_play(deal->table)]);
    int best = INT8_MIN;
    float all = 0;
    choices->count = 0;
    for (riffle_cards left = legal; left; left &= left - 1) {
        choices->bit[choices->count++] = (uint8_t)bit_of(left);
        best = terms->merit[bit_of(left)] > best ? terms->merit[bit_of(left)] : best;
    }
    for (int i = 0; i < choices->count; i++) {
        const int gap = best - terms->merit[choices->bit[i]];
        choices->nats[i] = (float)-gap / MERIT_A_NAT;
        all += choices->chance[i] = learner->odds[gap];
    }
    for (int i = 0; i < choices->count; i++)
        choices->chance[i] /= all;
}

static float outcome_of(const riffle_gongzhu_table *table, const struct span_piles *piles,
                        int column)
{
    const int seat = seat_to_play(table);
    int outcome = 0;
    for (int whose = 0; whose < GONGZHU_SEATS; whose++)
        if (whose == seat || table->rules.teams)
            outcome += ((whose + seat) % 2 ? -1 : 1) *
                       riffle_pile_score(piles->of[whose][column], table->rules.scoring);
    return (float)outcome;
}

static void play_choices_out(const struct learner *learner, struct games *games)
{
    struct placed_deal placed[SPAN_PACKS];
    float *outcome[SPAN_PACKS];
    for (int game = 0, count = 0; game < PART_DEALS; game++) {
        struct choices *choices = &games->choices[game];
        for (int i = 0; choices->count > 1 && i < choices->count; i++, count++) {
            placed[count] = games->deal[game];
            placed[count].open.card = card_at(choices->bit[i]);
            outcome[count] = &choices->outcome[i];
        }
        if (count + HAND_SIZE <= SPAN_PACKS && game < PART_DEALS - 1)
            continue;
        struct span_piles piles;
        KERNEL_PICK(learner->kernel, rf_policy_out)(learner->rounded, placed, count, &piles);
        for (int i = 0; i < count; i++)
            *outcome[i] = outcome_of(placed[i].table, &piles, i);
        count = 0;
    }
}

/* Unlikely cards get more say than their chance would give them, so that their merits are learnt
 * too. */
static void add_gradient(const struct choices *choices, const struct card_terms *terms,
                         float gradient[])
{
    float say[HAND_SIZE], excess[HAND_SIZE], all = 0, mean = 0;
    for (int i = 0; i < choices->count; i++) {
        all += say[i] = sqrtf(choices->chance[i]);
        excess[i] = choices->outcome[i] / POINTS_A_NAT - choices->nats[i];
        mean += say[i] * excess[i];
    }
    for (int i = 0; i < choices->count; i++) {
        const float slope = say[i] * (excess[i] - mean / all) / all;
        const int suit = choices->bit[i] / SUIT_BITS, rank = choices->bit[i] % SUIT_BITS;
        for (int term = 0; term < TERMS; term++)
            gradient[terms->row[suit][term] * ROW_WEIGHTS +
                     terms->column[suit][POLICY_TERMS[term].trait][rank]] += slope;
    }
}

static riffle_cards draw_card(const struct choices *choices, uint32_t word)
{
    float left = (float)(word >> 8) * 0x1p-24F;
    int i = 0;
    while (i < choices->count - 1 && (left -= choices->chance[i]) >= 0)
        i++;
    return card_at(choices->bit[i]);
}

static void play_part(const struct learner *learner, uint64_t first, float gradient[])
{
    struct games games;
    deal_games(first, &games);
    for (uint32_t play = 0; play < PACK_SIZE - GONGZHU_SEATS; play++) {
        KERNEL_PICK(learner->kernel, rf_describe_cards)
        (learner->rounded, games.deal, PART_DEALS, games.terms);
        for (int i = 0; i < PART_DEALS; i++)
            list_choices(learner, &games.deal[i], &games.terms[i], &games.choices[i]);
        play_choices_out(learner, &games);
        for (int i = 0; i < PART_DEALS; i++) {
            if (games.choices[i].count > 1)
                add_gradient(&games.choices[i], &games.terms[i], gradient);
            const riffle_cards card =
                draw_card(&games.choices[i],
                          rf_philox(SEED, first + (uint64_t)i, play, STREAM_CHOICES, 0).word[0]);
            games.deal[i].open.hands[seat_to_play(&games.table[i])] ^= card;
            lay_card(&games.table[i], card);
        }
    }
}

/* Adam, by Kingma and Ba. The decay and the least divisor keep rare weights from wandering. */
static void climb(struct learner *learner, float rate)
{
    const float most = (float)INT8_MAX / MERIT_A_NAT, decay = 0.1F, least_divisor = 2;
    for (int i = 0; i < learner->size; i++) {
        float slope = -decay * learner->weight[i];
        for (int part = 0; part < PARTS; part++) {
            slope += learner->gradient[part][i];
            learner->gradient[part][i] = 0;
        }
        learner->momentum[i] += 0.1F * (slope - learner->momentum[i]);
        learner->mean_square[i] += 0.01F * (slope * slope - learner->mean_square[i]);
        const float moved =
            learner->weight[i] +
            rate * learner->momentum[i] / (sqrtf(learner->mean_square[i]) + least_divisor);
        learner->weight[i] = moved > most ? most : moved < -most ? -most : moved;
        learner->rounded[i / ROW_WEIGHTS][i % ROW_WEIGHTS] =
            (int8_t)lrintf(learner->weight[i] * MERIT_A_NAT);
    }
}

static void print_weights(const struct learner *learner)
{
    printf("/* Made by `./dev tune`. policy.h says what each row and column stands for. */\n"
           "#include \"gongzhu/players/policy.h\"\n\n/* clang-format off */\n"
           "const weight_row RF_POLICY_WEIGHTS[] = {\n");
    for (int row = 0, column = 0; row < learner->size / ROW_WEIGHTS; row++) {
        char text[ROW_WEIGHTS * sizeof "-127,"], *end = text;
        int length = ROW_WEIGHTS;
        while (length > 1 && !learner->rounded[row][length - 1])
            length--;
        for (int i = 0; i < length; i++)
            end += snprintf(end, sizeof ",-127", i ? ",%d" : "%d", learner->rounded[row][i]);
        const bool wraps = column + (end - text) > 96;
        column = (wraps ? -1 : column) + printf("%s{%s},", wraps ? "\n" : "", text);
    }
    printf("\n};\n");
}

int main(int argc, char **argv)
{
    static struct learner learner;
    const long steps = argc == 2 ? strtol(argv[1], NULL, 10) : 0;
    if (steps < 1) {
        fputs("Usage: tune_policy STEPS\n", stderr);
        return 2;
    }
    rf_choose_kernel(NULL, &learner.kernel, NULL);
    for (int term = 0; term < TERMS; term++)
        learner.size += rows_of_term(term) * ROW_WEIGHTS;
    for (int gap = 0; gap <= UINT8_MAX; gap++)
        learner.odds[gap] = (float)rf_exp(-(double)gap / MERIT_A_NAT);
    for (long step = 0; step < steps; step++) {
#ifdef _OPENMP
#pragma omp parallel for
#endif
        for (int part = 0; part < PARTS; part++)
            play_part(&learner, (uint64_t)(step * PARTS + part) * PART_DEALS,
                      learner.gradient[part]);
        /* A longer run takes smaller steps, and they shrink to nothing. */
        climb(&learner, 0.18F / sqrtf(sqrtf((float)steps)) * (float)(steps - step) / (float)steps);
    }
    print_weights(&learner);
    return fclose(stdout) != 0;
}
