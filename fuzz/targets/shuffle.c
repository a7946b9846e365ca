/* Any seed and pack number, dealt by every kernel and by the scalar code, against the reference. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = start_picking(data, size).input;
    uint64_t seed = read_bytes(&input, 8), first = read_bytes(&input, 8);
    REQUIRE(first_misdealt(seed, first) == -1);

    struct capture text;
    riffle_blackjack_deal_options deal = {
        sizeof deal, open_capture(&text),       seed,
        first,       read_bytes(&input, 1) % 3, read_between(&input, 0, 6)};
    bool is_dealt = riffle_blackjack_deal(&deal, NULL);
    close_capture(&text);
    REQUIRE(is_dealt == (deal.packs && first + deal.packs - 1 >= first && deal.players < 6));
    char letters[PACK_SIZE + 1];
    reference_letters(seed, first, letters);
    REQUIRE(!is_dealt || strncmp(text.bytes, letters, PACK_SIZE) == 0);
    free(text.bytes);
    riffle_card packs[3][PACK_SIZE];
    riffle_pack(seed, first, packs[0]);
    REQUIRE(riffle_packs(seed, first, 1, packs[1], NULL) && !memcmp(packs[0], packs[1], PACK_SIZE));
    REQUIRE(riffle_packs(seed, first, deal.packs, packs[1], NULL) ==
            (deal.packs < 2 || first < UINT64_MAX));
    REQUIRE(riffle_packs(seed, first, deal.packs, NULL, NULL) == !deal.packs);
    return 0;
}
