/* Any seed and number, dealt as a pack and as a shoe by every kernel and by the scalar code,
 * against the reference. A word is seldom drawn again, so most inputs are led to one that is. */
#include "casino/shoe/deal.h"
#include "casino/shoe/shoes.h"
#include "core/dice.h"
#include "fuzz.h"
#include "reference/plain/casino.h"

/* Of seed 0, from a search of 4 x 10^8. A word's remainder is the least that is fair, or the most
 * that is not, or the word is drawn again twice. The shoes have eight decks. */
static const uint64_t RAREST_PACKS[] = {4093162,   38366325,  151963487, 857628,   122009333,
                                        209079386, 240141348, 2577794,   82878721, 102824092,
                                        1709313,   204924961, 144522252, 6709254},
                      RAREST_SHOES[] = {88586289, 289355056};

/* The next number that has an unfair word in this block, if there is one soon. */
static uint64_t next_redraw(uint64_t seed, uint64_t number, uint32_t block, uint16_t stream,
                            const uint32_t outcomes[PHILOX_WORDS])
{
    enum { SOON = 2000 };
    uint32_t least_fair[PHILOX_WORDS];
    for (int i = 0; i < PHILOX_WORDS; i++)
        least_fair[i] = -outcomes[i] % outcomes[i];
    for (int tries = 0; tries < SOON; tries++, number++) {
        const struct philox_block words = rf_philox(seed, number, block, stream, 0);
        for (int i = 0; i < PHILOX_WORDS; i++)
            if (words.word[i] * outcomes[i] < least_fair[i])
                return number;
    }
    return number;
}

static void require_same_pack(uint64_t seed, uint64_t number, struct picker *picker)
{
    const int way = pick(picker, 4), block = pick(picker, PACK_WORDS / PHILOX_WORDS);
    uint32_t outcomes[PHILOX_WORDS];
    for (int i = 0; i < PHILOX_WORDS; i++)
        outcomes[i] =
            half_outcomes(PHILOX_WORDS * block + i, 0) * half_outcomes(PHILOX_WORDS * block + i, 1);
    if (way == 1)
        seed = 0, number = RAREST_PACKS[pick(picker, COUNT_OF(RAREST_PACKS))];
    if (way > 1)
        number = next_redraw(seed, number, (uint32_t)block, STREAM_PACK, outcomes);
    REQUIRE(first_misdealt(seed, number - (way ? (uint64_t)pick_between(picker, 0, BLOCK_PACKS - 1)
                                               : 0)) == -1);
    int plain[PACK_SIZE];
    uint8_t dice[PACK_SIZE];
    REQUIRE(rf_pack_dice(seed, number, dice) == reference_pack(seed, number, plain));
}

static void require_same_shoe(uint64_t seed, uint64_t number, struct picker *picker)
{
    static struct shoes shoes;
    const int way = pick(picker, 4), lane = pick_between(picker, 0, SHOE_LANES - 1);
    const struct casino_rules rules = {way == 1 ? MAX_DECKS : pick_between(picker, 1, MAX_DECKS),
                                       .has_spanish_decks = way != 1 && pick(picker, 4) == 3,
                                       .deals_suits = pick(picker, 2)};
    const int size = shoe_of(&rules).count,
              block = pick(picker, 1 + pick(picker, size / CARDS_A_BLOCK));
    uint32_t outcomes[PHILOX_WORDS];
    for (int i = 0, sides = size - block * CARDS_A_BLOCK; i < PHILOX_WORDS; i++, sides -= 2)
        outcomes[i] = (uint32_t)(sides * (sides - 1));
    if (way == 1)
        seed = 0, number = RAREST_SHOES[pick(picker, COUNT_OF(RAREST_SHOES))];
    if (way > 1)
        number = next_redraw(seed, number, (uint32_t)block, STREAM_SHOE, outcomes);
    static struct reference_casino casino = {.has_suits = true};
    int plain[MAX_SHOE], faces[MAX_SHOE];
    reference_shoe(seed, number, casino.decks = rules.decks,
                   casino.tens_removed = SUITS * rules.has_spanish_decks, plain);
    reference_faces(&casino, plain, seed, number, faces);
    FOR_EACH_KERNEL (kernel) {
        shoes.kernel = kernel;
        rf_start_shoes(&shoes, &rules, seed, number - (uint64_t)lane);
        rf_deal_to(&shoes, pick_between(picker, 0, size));
        rf_deal_to(&shoes, size);
        for (int t = 0; t < size; t++)
            REQUIRE(shoes.value[t][lane] == (plain[t] == 11 ? ACE : plain[t]) &&
                    (!rules.deals_suits || shoes.card[t][lane] == faces[t]));
    }
}

static void require_same_shoes_for_a_caller(uint64_t seed, uint64_t first, struct picker *picker)
{
    const int decks = pick_between(picker, 0, MAX_DECKS + 1), size = decks * PACK_SIZE;
    const size_t count = (size_t)pick(picker, 3);
    const bool is_legal = decks >= 1 && decks <= MAX_DECKS && (count < 2 || first < UINT64_MAX);
    uint8_t values[2 * MAX_SHOE];
    struct capture text;
    REQUIRE(rf_write_shoes(seed, first, count, (struct casino_rules){.decks = decks},
                           open_capture(&text), NULL) == is_legal);
    close_capture(&text);
    REQUIRE(riffle_shoes(seed, first, count, decks, values, NULL) == is_legal);
    REQUIRE(!count || !riffle_shoes(seed, first, count, decks, NULL, NULL));
    for (int shoe = 0, plain[MAX_SHOE]; is_legal && shoe < (int)count; shoe++) {
        reference_shoe(seed, first + (uint64_t)shoe, decks, 0, plain);
        for (int t = 0; t < size; t++)
            REQUIRE(values[shoe * size + t] == (plain[t] == 11 ? ACE : plain[t]) &&
                    text.bytes[shoe * (size + 1) + t] == "23456789TA"[plain[t] - 2]);
    }
    free(text.bytes);
}

static void require_same_letters(uint64_t seed, uint64_t first, struct input *input)
{
    struct capture text;
    riffle_blackjack_deal_options deal = {
        sizeof deal, open_capture(&text),      seed,
        first,       read_bytes(input, 1) % 3, read_between(input, 0, 6)};
    bool is_dealt = riffle_blackjack_deal(&deal, NULL);
    close_capture(&text);
    REQUIRE(is_dealt == (deal.packs && first + deal.packs - 1 >= first && deal.players < 6));
    char letters[PACK_SIZE + 1];
    reference_letters(seed, first, letters);
    REQUIRE(!is_dealt || strncmp(text.bytes, letters, PACK_SIZE) == 0);
    free(text.bytes);
    riffle_card packs[BLOCK_PACKS + 2][PACK_SIZE];
    riffle_pack(seed, first, NULL);
    if (seed % 16 == 0 && first > BLOCK_PACKS) {
        riffle_pack(seed, first, packs[BLOCK_PACKS + 1]);
        REQUIRE(riffle_packs(seed, first - BLOCK_PACKS, BLOCK_PACKS + 1, *packs, NULL));
        REQUIRE(memcmp(packs[BLOCK_PACKS], packs[BLOCK_PACKS + 1], PACK_SIZE) == 0);
    }
    riffle_pack(seed, first, packs[0]);
    REQUIRE(riffle_packs(seed, first, 1, packs[1], NULL) && !memcmp(packs[0], packs[1], PACK_SIZE));
    REQUIRE(riffle_packs(seed, first, deal.packs, packs[1], NULL) ==
            (deal.packs < 2 || first < UINT64_MAX));
    REQUIRE(riffle_packs(seed, first, deal.packs, NULL, NULL) == !deal.packs);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    const uint64_t seed = read_bytes(&picker.input, 8), ends[] = {0, UINT32_MAX, UINT64_MAX};
    uint64_t first = read_bytes(&picker.input, 8);
    if (random_below(&picker.random, 8) == 0)
        first =
            ends[random_below(&picker.random, COUNT_OF(ends))] - random_below(&picker.random, 3);
    require_same_letters(seed, first, &picker.input);
    if (is_replaying || picker.random % 4)
        require_same_pack(seed, first, &picker);
    if (is_replaying || picker.random % 4 == 0)
        require_same_shoe(seed, first, &picker);
    if (is_replaying || picker.random % 16 == 1)
        require_same_shoes_for_a_caller(seed, first, &picker);
    return 0;
}
