/* Reads a position, and shows that it could come about. */
#include "gongzhu/rules/position.h"

#include "gongzhu/players/sampler.h"
#include "gongzhu/text/card_list.h"

#include <stdio.h>
#include <string.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_SETTING, __VA_ARGS__)
#define NAME(cards) BIT_NAME(bit_of(cards))

enum { NO_SEAT = -1 };

enum illegal_play rf_fault_of_play(const riffle_gongzhu_table *table, riffle_cards hand,
                                   riffle_cards card)
{
    return !(card & hand)                     ? NOT_HELD
           : card & barred_cards(table, hand) ? BARRED
           : table->plays                     ? OTHER_SUIT
                                              : OTHER_LEAD;
}

const char *rf_why_illegal(const riffle_gongzhu_table *table, riffle_cards hand, riffle_cards card)
{
    static const char *const WHY[ILLEGAL_PLAYS] = {
        "it does not hold that card", "an exposed card must stay out of its suit's first trick",
        "it must follow suit", "the rules fix the first lead"};
    return card & legal_cards(table, hand) ? NULL : WHY[rf_fault_of_play(table, hand, card)];
}

/* `known` has all the cards that each seat is known to have been dealt. */
static bool assign_exposed(const struct card_list *exposed, riffle_cards known[GONGZHU_SEATS],
                           riffle_gongzhu_table *table, riffle_error *error)
{
    const int me = seat_to_play(table);
    for (int i = 0; i < exposed->count; i++) {
        const riffle_cards card = exposed->card[i];
        int seat = exposed->label[i] - 1;
        if (seat >= GONGZHU_SEATS)
            return REFUSE("--exposed has seat %d, but the seats are 1 to 4", seat + 1);
        if (!(card & EXPOSABLE_CARDS))
            return REFUSE("%c%d cannot be exposed: only S12, H1, D11 and C10 can", NAME(card));
        for (int holder = 0; holder < GONGZHU_SEATS; holder++) {
            if (known[holder] & card && seat != NO_SEAT && seat != holder)
                return REFUSE("%c%d is exposed by seat %d, but seat %d was dealt it", NAME(card),
                              seat + 1, holder + 1);
            seat = known[holder] & card ? holder : seat;
        }
        if (seat == NO_SEAT)
            return REFUSE("say which seat exposed %c%d, as in %d:%c%d", NAME(card),
                          (me + 1) % GONGZHU_SEATS + 1, NAME(card));
        if (seat == me && !(known[me] & card))
            return REFUSE("seat %d exposed %c%d, but it is neither in the hand nor played",
                          seat + 1, NAME(card));
        table->exposed[seat] |= card;
        known[seat] |= card;
        if (count_cards(known[seat]) > HAND_SIZE)
            return REFUSE("seat %d has too few cards left to hold %c%d", seat + 1, NAME(card));
    }
    return true;
}

/* Each play must be legal even with no more than the cards that its seat is known to have had. */
static bool check_plays(const riffle_gongzhu_table *whole, const riffle_cards known[GONGZHU_SEATS],
                        riffle_error *error)
{
    riffle_gongzhu_table table = table_before(whole, 0);
    while (table.plays < whole->plays) {
        const int seat = seat_to_play(&table);
        const riffle_cards card = card_at(whole->bit_of_play[table.plays]),
                           hand = known[seat] & ~table.played, instead = legal_cards(&table, hand);
        if (!(card & instead))
            return REFUSE("seat %d cannot have played %c%d to trick %d: it held %c%d, and %s",
                          seat + 1, NAME(card), table.plays / GONGZHU_SEATS + 1,
                          NAME(prefer(instead, suit_of(card))), rf_why_illegal(&table, hand, card));
        lay_card(&table, card);
    }
    return true;
}

/* By Hall's theorem, the unseen cards can be dealt unless those of some suits outnumber the places
 * of the seats that may hold them. */
static bool check_room(const struct position *position, const riffle_cards known[GONGZHU_SEATS],
                       riffle_error *error)
{
    const riffle_cards unseen = WHOLE_PACK & ~(known[0] | known[1] | known[2] | known[3]);
    for (unsigned suits = 1; suits < 1U << SUITS; suits++) {
        riffle_cards cards = 0;
        int room = 0;
        for (int suit = 0; suit < SUITS; suit++)
            cards |= when(suits >> suit & 1, unseen & RIFFLE_CARDS_IN(suit));
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            room += cards & ~rf_known_voids(&position->table, seat)
                        ? HAND_SIZE - count_cards(known[seat])
                        : 0;
        if (count_cards(cards) > room)
            return REFUSE(
                "no seat can hold %c%d: it is neither played nor in the hand, and the other "
                "seats have run out of its suit or have no room for it",
                NAME(highest(cards)));
    }
    return true;
}

static riffle_gongzhu_table table_of(riffle_gongzhu_rules rules, int leader,
                                     const struct card_list *played)
{
    riffle_gongzhu_table table = {rules, .winner = leader};
    for (int i = 0; i < played->count; i++)
        lay_card(&table, played->card[i]);
    return table;
}

/* The numbers in a list are those of its tricks, or else those of the seats. */
static bool lay_played(riffle_gongzhu_rules rules, int leader, const struct card_list *played,
                       riffle_gongzhu_table *table, riffle_error *error)
{
    bool are_tricks = true;
    for (int i = 0; i < played->count; i++)
        are_tricks &= !played->label[i] || i == GONGZHU_SEATS * (played->label[i] - 1);
    *table = table_of(rules,
                      are_tricks || !*played->label ? leader : (*played->label - 1) % GONGZHU_SEATS,
                      played);
    int wrong = 0, last_trick = 0;
    while (!are_tricks && wrong < played->count &&
           (!played->label[wrong] || played->label[wrong] == table->seat_of_play[wrong] + 1))
        wrong++;
    if (are_tricks || wrong == played->count)
        return true;
    /* The likelier reading is the one that holds for longer. */
    while (!played->label[last_trick] ||
           last_trick == GONGZHU_SEATS * (played->label[last_trick] - 1))
        last_trick++;
    wrong = last_trick > wrong ? last_trick : wrong;
    return REFUSE("the number %d before %c%d is neither its trick's nor its seat's: it is card %d "
                  "of trick %d, by seat %d",
                  played->label[wrong], NAME(played->card[wrong]), wrong % GONGZHU_SEATS + 1,
                  wrong / GONGZHU_SEATS + 1, table->seat_of_play[wrong] + 1);
}

struct read_words {
    struct card_list hand, played, exposed;
    riffle_gongzhu_table table;
};

static bool read_words(riffle_gongzhu_rules rules, struct position_words words,
                       struct read_words *read, riffle_error *error)
{
    const struct card_list *hand = &read->hand, *played = &read->played;
    if (!rf_read_card_list("--hand", words.hand, false, &read->hand, error) ||
        !rf_read_card_list("--played", words.played, true, &read->played, error) ||
        !rf_read_card_list("--exposed", words.exposed, true, &read->exposed, error))
        return false;
    if (hand->all & played->all)
        return REFUSE("%c%d is both in the hand and played: --hand is what is still held",
                      NAME(hand->all & played->all));
    const riffle_cards opening = opening_card(rules.lead);
    if (opening && !(opening & (played->count ? *played->card : hand->all)))
        return REFUSE("under --lead %c%d, the first lead is that card, but %s", NAME(opening),
                      played->count ? "--played starts with another" : "this hand lacks it");
    return lay_played(rules, words.leader, played, &read->table, error);
}

static bool check_count(int seat, int held, int listed, const char *what, riffle_error *error)
{
    return listed == held || REFUSE("seat %d %sholds %d card%s, but --hand has %d", seat + 1, what,
                                    held, held == 1 ? "" : "s", listed);
}

static bool check_position(const struct card_list *exposed, struct position *position,
                           riffle_error *error)
{
    riffle_gongzhu_table *table = &position->table;
    riffle_cards known[GONGZHU_SEATS];
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        known[seat] =
            cards_played_by(table, seat) | when(seat == seat_to_play(table), position->hand);
    return assign_exposed(exposed, known, table, error) && check_plays(table, known, error) &&
           check_room(position, known, error);
}

bool rf_read_position(riffle_gongzhu_rules rules, struct position_words words,
                      struct position *position, riffle_error *error)
{
    struct read_words read;
    if (!read_words(rules, words, &read, error))
        return false;
    if (read.played.count == PACK_SIZE)
        return REFUSE("all 52 cards have been played");
    *position = (struct position){read.table, read.hand.all};
    return check_count(seat_to_play(&read.table), HAND_SIZE - read.played.count / GONGZHU_SEATS,
                       read.hand.count, "is to move, and ", error) &&
           check_position(&read.exposed, position, error);
}

bool rf_read_played_deal(riffle_gongzhu_rules rules, struct position_words words, int seat,
                         riffle_gongzhu_table *table, riffle_cards hands[GONGZHU_SEATS],
                         riffle_error *error)
{
    struct read_words read;
    if (!read_words(rules, words, &read, error))
        return false;
    const int plays = read.played.count;
    if (plays < PACK_SIZE && (seat < 0 || !words.hand))
        return REFUSE("the list has %d of the 52 cards, and lacks %s%s; for a deal that was not "
                      "finished, give --seat and the --hand that it still holds",
                      plays, plays < PACK_SIZE - 4 ? "among others " : "",
                      rf_cards_text(plays < PACK_SIZE - 4 ? lowest(WHOLE_PACK & ~read.played.all)
                                                          : WHOLE_PACK & ~read.played.all,
                                    " ", AS_NUMBERS)
                          .text);
    int last = plays - 1;
    while (plays < PACK_SIZE && last >= 0 && read.table.seat_of_play[last] != seat)
        last--;
    if (last < 0)
        return REFUSE("seat %d has played none of these cards", seat + 1);
    seat = read.table.seat_of_play[last];
    for (int whose = 0; whose < GONGZHU_SEATS; whose++)
        hands[whose] = cards_played_by(&read.table, whose) | when(whose == seat, read.hand.all);
    struct position position = position_before(&read.table, hands, last);
    if (!check_count(seat, HAND_SIZE - 1 - last / GONGZHU_SEATS, read.hand.count, "still ",
                     error) ||
        !check_position(&read.exposed, &position, error))
        return false;
    *table = position.table;
    const char *why = rf_why_illegal(table, position.hand, read.played.card[last]);
    lay_card(table, read.played.card[last]);
    return !why || REFUSE("seat %d cannot have played %c%d to trick %d: %s", seat + 1,
                          NAME(read.played.card[last]), last / GONGZHU_SEATS + 1, why);
}

static void append_card(char *text, size_t size, const char *seat, int bit)
{
    const size_t used = strlen(text);
    snprintf(text + used, size - used, "%s%s%c%d", used ? "," : "", seat, BIT_NAME(bit));
}

struct position_text rf_position_text(const struct position *position)
{
    const riffle_gongzhu_table *table = &position->table;
    struct position_text text = {.leader = table_before(table, 0).winner};
    for (riffle_cards left = position->hand; left; left &= left - 1)
        append_card(text.hand, sizeof text.hand, "", bit_of(left));
    for (int play = 0; play < table->plays; play++)
        append_card(text.played, sizeof text.played, "", table->bit_of_play[play]);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        for (riffle_cards left = table->exposed[seat]; left; left &= left - 1)
            append_card(text.exposed, sizeof text.exposed, (char[]){(char)('1' + seat), ':', '\0'},
                        bit_of(left));
    return text;
}
