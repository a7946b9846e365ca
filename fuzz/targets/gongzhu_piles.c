/* Valid deals, spelled in every way that is allowed, scored against the reference. One in 16 is
 * spoilt by a second copy of a card, which mutating text seldom makes. */
#include "contest_text.h"
#include "reference/samples.h"

enum { PILE_BITS = 16 };

static void write_card(int card, int spelling, FILE *text)
{
    struct reference_card its = card_of_bit(card);
    fprintf(text, "%s%c", spelling & 1 ? "  " : " ", its.suit | (spelling & 2 ? 'a' - 'A' : 0));
    if (spelling & 4)
        fputc(RANK_LETTERS[its.number - 1], text);
    else
        fprintf(text, "%d", its.number);
}

/* Two bits a card give its owner, so equal bytes put all the hearts in one pile. Returns whether
 * the deal is valid. */
static bool write_deal(struct input *input, FILE *text)
{
    uint64_t owners = take_bytes(input, 4);
    int first = take_between(input, 0, PILE_BITS - 1);
    int spelling = take_between(input, 0, 63);
    int spare = 64 * PILE_BITS - 1 - take_between(input, 0, 64 * PILE_BITS - 1);
    for (uint64_t seat = 0; seat < 4; seat++) {
        int pile[PILE_BITS + 1], held = 0;
        for (int i = 0; i < PILE_BITS; i++)
            if ((owners >> 2 * ((first + i) % PILE_BITS) & 3) == seat)
                pile[held++] = (first + i) % PILE_BITS;
        if ((uint64_t)spare / PILE_BITS == seat)
            pile[held++] = spare % PILE_BITS;
        fprintf(text, "%d", held);
        for (int i = 0; i < held; i++)
            write_card(pile[i], spelling, text);
        fprintf(text, "%s%s\n", spelling & 8 ? " " : "", spelling & 16 ? "\r" : "");
    }
    if (spelling & 32)
        fputc('\n', text);
    return spare >= 4 * PILE_BITS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {data, size};
    struct capture text;
    bool is_valid = true;
    open_capture(&text);
    for (int deal = 0; deal < 12 && input.size && is_valid; deal++)
        is_valid = write_deal(&input, text.stream);
    fputs("0\n0\n0\n0\n", text.stream);
    close_capture(&text);
    REQUIRE(check_contest_text(&GONGZHU_CONTEST, text.bytes, text.size, hash_of(data, size)) ==
            is_valid);
    free(text.bytes);
    return 0;
}
