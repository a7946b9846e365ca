/* Deals in every spelling, for the readers in lanes, and some with one card or one byte wrong. */
#include "contest_text.h"
#include "reference/judges/samples.h"

enum { PILE_BITS = 16 };
enum { WIDE = 1, LOWER = 2, LETTERS = 4, TRAILING = 8, CRLF = 16, BLANK_LINE = 32, ZEROS = 64 };

static void write_card(struct reference_card card, int spelling, FILE *text)
{
    fputs(spelling & WIDE ? " \t" : " ", text);
    const int to_case = spelling & LOWER ? 'a' - 'A' : 0;
    fputc(card.suit | to_case, text);
    if (spelling & LETTERS && card.number >= 1 && card.number <= RANKS)
        fputc(RANK_LETTERS[card.number - 1] | to_case, text);
    else
        fprintf(text, spelling & ZEROS ? "%02d" : "%d", card.number);
}

/* Two bits a card give its owner, so equal bytes put all the hearts in one pile. */
static void write_deal(struct picker *picker, FILE *text)
{
    uint64_t owners = 0;
    for (int i = 0; i < 4; i++)
        owners = owners << 8 | (uint64_t)pick(picker, 256);
    const int first = pick(picker, PILE_BITS), spelling = pick(picker, ZEROS + 8);
    const int oddity = pick(picker, 64), cards = oddity == 63 ? pick(picker, PILE_BITS) : PILE_BITS;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        struct reference_card pile[PILE_BITS + RANKS];
        int held = 0;
        for (int i = 0; i < cards; i++)
            if ((int)(owners >> 2 * ((first + i) % PILE_BITS) & 3) == seat)
                pile[held++] = card_of_bit((first + i) % PILE_BITS);
        /* A second copy of a card, or one that does not score, or a rank that no card has. */
        if (oddity == 59 + seat)
            pile[held++] = card_of_bit(pick(picker, PILE_BITS));
        if (oddity / 2 == 25 + seat)
            pile[held++] = (struct reference_card){"SDC"[pick(picker, 3)], pick(picker, RANKS + 2)};
        for (int rank = 1; oddity == 58 && seat && rank < 10; rank++)
            pile[held++] = (struct reference_card){"SDC"[seat - 1], rank};
        fprintf(text, spelling & ZEROS ? "%02d" : "%d", held);
        for (int i = 0; i < held; i++)
            write_card(pile[i], spelling, text);
        fprintf(text, "%s%s\n", spelling & TRAILING ? " " : "", spelling & CRLF ? "\r" : "");
    }
    if (spelling & BLANK_LINE)
        fputc('\n', text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct capture text;
    open_capture(&text);
    for (int deals = 1 + pick(&picker, 8); deals; deals--)
        write_deal(&picker, text.stream);
    check_contest_cases(&GONGZHU_CONTEST, &text, &picker);
    return 0;
}
