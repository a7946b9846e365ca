/* A card's name, and a deal as someone writes it down. A word is the card that the reference says;
 * a true deal reads back in any spelling and layout; and any other list is refused, or could be
 * dealt. */
#include "gongzhu/text/written_deal.h"
#include "reference/judges/gongzhu_judge.h"
#include "typed.h"

static void check_word(const char *word)
{
    const struct reference_card wanted = reference_card_named(word);
    const int card = rf_read_card((struct text){word, word + strlen(word)});
    REQUIRE_FOR(word, wanted.number
                          ? card >= 0 && cards_of((riffle_card)card) == reference_bit(wanted)
                          : card < 0);
}

static struct typed pick_word(struct picker *picker)
{
    const char *suit = PICK(picker, "s", "H", "Ｄ", "♣", "♠\xEF\xB8\x8F", "Hearts", "club", "方块",
                            "紅心", "猪", "goat"),
               *rank = PICK(picker, "1", "02", "10", "13", "14", "0", "q", "Ｋ", "ace", "Seven",
                            "十", "老K", "圈", ""),
               *link = PICK(picker, "", "", "", " ", "-", " of ", "-OF-");
    const bool is_suit_first = pick(picker, 2);
    struct typed word = {""};
    type(&word, "%s%s%s", is_suit_first ? suit : rank, link, is_suit_first ? rank : suit);
    slip(&word, picker, "s1 -");
    return word;
}

static void write_deal(const riffle_gongzhu_table *table, struct picker *picker, char *to)
{
    const int labels = pick(picker, 4);
    const char *label = PICK(picker, "#. ", "Trick #: ", "第#墩 ", "#) "),
               *number = strchr(label, '#'),
               *gap = PICK(picker, " ", ", ", "，", "\t", " - ", "、"),
               *end = PICK(picker, "\n", "\r\n", "; ", " | ", " # why?\n");
    *to = '\0';
    for (int play = 0; play < table->plays; play++) {
        if (labels == 1 && play % GONGZHU_SEATS == 0)
            to += sprintf(to, "%.*s%d%s", (int)(number - label), label, play / GONGZHU_SEATS + 1,
                          number + 1);
        if (labels == 2)
            to += sprintf(to, "%d:", table->seat_of_play[play] + 1);
        to += sprintf(to, "%s%s",
                      rf_card_name(card_at(table->bit_of_play[play]),
                                   (enum card_names)pick(picker, KINDS_OF_NAMES))
                          .text,
                      play % GONGZHU_SEATS == GONGZHU_SEATS - 1 ? end : gap);
    }
}

static bool is_read(riffle_gongzhu_rules rules, struct position_words words, int seat,
                    riffle_gongzhu_table *table)
{
    riffle_cards hands[GONGZHU_SEATS];
    riffle_error error;
    const bool is_fine = rf_read_played_deal(rules, words, seat, table, hands, &error);
    REQUIRE(is_fine ? table->plays < PACK_SIZE ||
                          could_be_dealt(table, (riffle_cards[GONGZHU_SEATS]){0})
                    : error.cause == RIFFLE_BAD_SETTING);
    return is_fine;
}

/* An unfinished list needs a seat that has played, and just as many cards as it still holds. */
static void check_unfinished(const riffle_gongzhu_table *table, const struct deal *deal, int seat,
                             struct picker *picker)
{
    const riffle_cards left = deal->hands[seat] & ~table->played,
                       unseen = WHOLE_PACK & ~table->played & ~left;
    const int fault = pick(picker, 5);
    const struct cards_text hand = rf_cards_text(
        left ^ when(fault == 1, lowest(left)) ^ when(fault == 2, lowest(unseen)), " ", AS_LETTERS);
    char list[2048];
    riffle_gongzhu_table read;
    write_deal(table, picker, list);
    REQUIRE_FOR(list, is_read(table->rules,
                              (struct position_words){fault == 3 ? NULL : hand.text, list, NULL,
                                                      table->seat_of_play[0]},
                              fault == 4 ? -1 : seat, &read) ==
                          (cards_played_by(table, seat) &&
                           (!fault || (fault == 1 && !left) || (fault == 2 && !unseen))));
}

static void check_deal(struct picker *picker)
{
    const riffle_gongzhu_rules rules = {.lead = (riffle_lead)pick(picker, 3)};
    const struct deal deal = rf_seeded_deal(picker->random, (uint64_t)pick(picker, GONGZHU_SEATS));
    riffle_gongzhu_table whole, read;
    char list[2048];
    REQUIRE(rf_play_deal(KERNEL_PORTABLE, rules, (struct player[GONGZHU_SEATS]){0}, deal, &whole,
                         NULL));
    const int seat = pick(picker, GONGZHU_SEATS), leader = whole.seat_of_play[0];
    riffle_gongzhu_table table = table_before(
        &whole, pick(picker, 2) ? PACK_SIZE : pick_between(picker, GONGZHU_SEATS, PACK_SIZE));
    const struct cards_text hand = rf_cards_text(deal.hands[seat] & ~table.played, " ", IN_CHINESE);
    write_deal(&table, picker, list);
    REQUIRE_FOR(
        list, is_read(rules, (struct position_words){hand.text, list, NULL, leader}, seat, &read));
    REQUIRE(read.plays > table.plays - 2 * GONGZHU_SEATS &&
            cards_played_by(&read, seat) == cards_played_by(&table, seat) &&
            memcmp(read.bit_of_play, table.bit_of_play, (size_t)read.plays) == 0);

    struct written_deal written;
    REQUIRE(rf_read_written_deal((struct text){list, strchr(list, '\0')}, &written, NULL) &&
            written.cards.count == table.plays);
    struct card_list by_seat = {0};
    for (int start = 0; start < table.plays; start += GONGZHU_SEATS)
        for (int whose = 0; whose < GONGZHU_SEATS; whose++)
            for (int play = start; play < table.plays && play < start + GONGZHU_SEATS; play++)
                if (table.seat_of_play[play] == whose)
                    by_seat.card[by_seat.count++] = card_at(table.bit_of_play[play]);
    REQUIRE(memcmp(rf_order_of_play(&by_seat, leader).card, written.cards.card,
                   sizeof by_seat.card) == 0);

    table = table_before(&whole, pick_between(picker, 1, PACK_SIZE - 1));
    if (!pick(picker, 4))
        check_unfinished(&table, &deal, seat, picker);

    uint8_t *one = &whole.bit_of_play[pick(picker, PACK_SIZE)],
            *other = &whole.bit_of_play[pick(picker, PACK_SIZE)], was = *one;
    *one = *other;
    *other = was;
    write_deal(&whole, picker, list);
    is_read(rules, (struct position_words){NULL, list, NULL, leader}, -1, &read);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = {.random = hash_of(data, size)};
    char *text = copy_as_string(data, size);
    riffle_gongzhu_table table;
    check_word(text);
    check_word(pick_word(&picker).text);
    is_read((riffle_gongzhu_rules){0}, (struct position_words){NULL, text, NULL, 0}, -1, &table);
    struct card_list again;
    struct written_deal written;
    if (rf_read_written_deal((struct text){text, strchr(text, '\0')}, &written, NULL))
        REQUIRE(rf_read_card_list("", rf_list_text(&written.cards).text, true, &again, NULL) &&
                memcmp(again.card, written.cards.card, sizeof again.card) == 0);
    if (rf_read_card_list("", text, false, &again, NULL))
        REQUIRE(again.count == count_cards(again.all));
    check_deal(&picker);
    free(text);
    return 0;
}
