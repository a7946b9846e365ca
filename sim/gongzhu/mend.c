/* Reads any bytes as a deal, and mends whatever the statement would not allow. */
#include "core/fnv.h"
#include "gongzhu/cases.h"
#include "gongzhu/score/piles_text.h"

/* A word that is no scoring card stands for one all the same. */
static int pile_bit_of(struct text word)
{
    const int card = memchr(word.start, '\0', text_size(word)) ? -1 : rf_read_card(word);
    const riffle_pile pile = card < 0 ? 0 : riffle_pile_of_card((riffle_card)card);
    return pile ? __builtin_ctz(pile)
                : (int)(fnv_of(FNV_32, word.start, text_size(word)) % PILE_BITS);
}

static uint8_t at_most(ptrdiff_t spaces, int most)
{
    return (uint8_t)(spaces < 0 ? 0 : spaces < most ? spaces : most);
}

struct mention {
    int seat, bit;
    uint8_t extra_spaces;
};

enum { MOST_MENTIONS = GONGZHU_SEATS * PILE_BITS };

/* A line's count is passed over, since it follows from the cards. */
static int read_mentions(struct text *bytes, struct mention mentions[], struct deal_case *deal)
{
    int count = 0;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        struct text line = next_bare_line(bytes), word;
        while (text_size(line) && is_digit(*line.start))
            line.start++;
        const char *gap = line.start;
        for (int held = 0; held < PILE_BITS && next_word(&line, &word); held++, gap = word.end)
            mentions[count++] = (struct mention){seat, pile_bit_of(word),
                                                 at_most(word.start - gap - 1, WIDEST_GAP - 1)};
        deal->trailing_spaces[seat] = at_most(line.end - gap, WIDEST_GAP);
    }
    return count;
}

static void give(struct deal_case *deal, struct mention mention, int *dealt)
{
    deal->pile[mention.seat] |= (riffle_pile)(1 << mention.bit);
    deal->extra_spaces[mention.bit] = mention.extra_spaces;
    deal->order[(*dealt)++] = (uint8_t)mention.bit;
}

/* A card's second mention stands for a card that has none, so a changed word swaps two cards. The
 * last seat gets any that are still left. */
void rf_mend_deal(struct text *bytes, const riffle_settings *settings, void *test_case)
{
    (void)settings;
    struct deal_case *deal = test_case;
    struct mention mentions[MOST_MENTIONS];
    *deal = (struct deal_case){0};
    const int count = read_mentions(bytes, mentions, deal);
    unsigned missing = WHOLE_DEAL, seen = 0;
    for (int i = 0; i < count; i++)
        missing &= ~(1U << mentions[i].bit);
    int dealt = 0;
    for (struct mention *mention = mentions; mention < mentions + count; mention++) {
        if (seen >> mention->bit & 1) {
            if (!missing)
                continue;
            mention->bit = __builtin_ctz(missing);
            missing &= missing - 1;
        }
        seen |= 1U << mention->bit;
        give(deal, *mention, &dealt);
    }
    for (; missing; missing &= missing - 1)
        give(deal, (struct mention){GONGZHU_SEATS - 1, __builtin_ctz(missing), 0}, &dealt);
}
