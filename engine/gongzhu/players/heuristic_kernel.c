/* The heuristic player, for one move in each of some positions that have nothing in common. Often
 * there is just one, so the widest vectors would only slow it. */
#define AT_MOST_32_LANES
#include "gongzhu/players/heuristic.h"
#include "gongzhu/players/players.h"

/* What a position shows besides its two sets of cards, as the bits of a word. */
enum {
    UNDER = 0,
    LED = UNDER + RANKS,
    OTHERS_LACK = LED + SUITS,
    LEADS = OTHERS_LACK + SUITS,
    IS_LAST,
    IS_OURS,
    TRICK_HAS_HEARTS,
    TRICK_HAS_PIG,
    TRICK_HAS_SHEEP,
    TRICK_HAS_DOUBLER,
    WINNER_HAS_SHEEP,
    IS_COLLECTING,
    FACTS
};

/* A bit for each of some whole suits. */
KERNEL_INLINE uint64_t suits_in(riffle_cards suits)
{
    return (suits & 0x0001000100010001) * 0x0001000200040008 >> 48 & 0xF;
}

KERNEL_INLINE uint64_t facts_of(const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    const int seat = view->seat, winner = table->trick ? table->winner : seat;
    const riffle_cards hearts_won = table->played & ~table->trick & HEARTS;
    const bool is_collecting =
        (count_cards(hearts_won) >= HEARTS_TO_COLLECT) & !(hearts_won & ~table->won[winner]);
    return (table->top ? (UINT64_C(1) << bit_of(table->top) % SUIT_BITS) - 1 : 0) |
           suits_in(table->led) << LED |
           suits_in(table->lacks[(seat + 1) % GONGZHU_SEATS] |
                    table->lacks[(seat + 3) % GONGZHU_SEATS])
               << OTHERS_LACK |
           (uint64_t)!table->trick << LEADS |
           (uint64_t)(table->plays % GONGZHU_SEATS == GONGZHU_SEATS - 1) << IS_LAST |
           (uint64_t)(table->rules.teams & !((winner ^ seat) & 1)) << IS_OURS |
           (uint64_t) !!(table->trick & HEARTS) << TRICK_HAS_HEARTS |
           (uint64_t) !!(table->trick & THE_PIG) << TRICK_HAS_PIG |
           (uint64_t) !!(table->trick & THE_SHEEP) << TRICK_HAS_SHEEP |
           (uint64_t) !!(table->trick & THE_DOUBLER) << TRICK_HAS_DOUBLER |
           (uint64_t) !!(table->won[winner] & THE_SHEEP) << WINNER_HAS_SHEEP |
           (uint64_t)is_collecting << IS_COLLECTING;
}

/* A word for each position, in the order in which transpose_words takes them. */
union words {
    uint64_t of[SLICE_DEALS];
    slice bit[WORD_BITS];
};

KERNEL_INLINE void slice_words(union words *words, int count)
{
    if (count > 1) {
        memset(words->of + count, 0, (size_t)(SLICE_DEALS - count) * sizeof *words->of);
        transpose_words(words->bit);
        return;
    }
    slice word = NEVER + *words->of;
    EACH (bit, WORD_BITS)
        words->bit[bit] = NEVER - (word >> bit & 1);
}

KERNEL_INLINE void read_cards(const union words *words, struct cards *cards)
{
    EACH (suit, SUITS)
        memcpy(&cards->in[suit], &words->bit[(size_t)suit * SUIT_BITS], sizeof *cards->in);
}

static void choose(const riffle_gongzhu_view views[], int count, riffle_cards chosen[])
{
    union words hands, unplayed, facts;
    int leads = 0;
    for (int i = 0; i < count; i++) {
        /* A player takes the cards that it may not play now to be gone. */
        const riffle_cards barred = barred_cards(views[i].table, views[i].hand);
        hands.of[i] = views[i].hand & ~barred;
        unplayed.of[i] = ~views[i].table->played & ~barred;
        facts.of[i] = facts_of(&views[i]);
        leads += !views[i].table->trick;
    }
    slice_words(&hands, count);
    slice_words(&unplayed, count);
    slice_words(&facts, count);

    const slice *fact = facts.bit;
    struct cards hand, left;
    struct set under;
    read_cards(&hands, &hand);
    read_cards(&unplayed, &left);
    memcpy(&under, fact + UNDER, sizeof under);
    const struct sight sight = {
        &hand,
        &left,
        fact + LED,
        &under,
        {fact[OTHERS_LACK], fact[OTHERS_LACK + 1], fact[OTHERS_LACK + 2], fact[OTHERS_LACK + 3]},
        fact[IS_LAST],
        fact[IS_OURS],
        fact[TRICK_HAS_HEARTS],
        fact[TRICK_HAS_PIG],
        fact[TRICK_HAS_SHEEP],
        fact[TRICK_HAS_DOUBLER],
        fact[WINNER_HAS_SHEEP],
        fact[IS_COLLECTING]};
    struct card card = {0}, lead;
    if (leads < count)
        choose_reply(&sight, &card);
    if (leads) {
        choose_lead(&sight, &lead);
        replace_card(&card, fact[LEADS], &lead);
    }

    EACH (suit, SUITS)
        EACH (rank, RANKS)
            hands.bit[suit * SUIT_BITS + rank] = card.suit[suit] & card.rank.has[rank];
    if (count > 1) {
        transpose_words(hands.bit);
        memcpy(chosen, hands.of, (size_t)count * sizeof *chosen);
        return;
    }
    slice word = NEVER;
    EACH (bit, WORD_BITS)
        word |= hands.bit[bit] & UINT64_C(1) << bit;
    *chosen = word[0];
}

void KERNEL_BUILD(rf_heuristic)(const riffle_gongzhu_view views[], int count, riffle_cards cards[])
{
    for (int done = 0; done < count; done += SLICE_DEALS)
        choose(views + done, count - done < SLICE_DEALS ? count - done : SLICE_DEALS, cards + done);
}
