/* Known deals in any layout of PBN: they read back with their numbers, or are refused at their one
 * fault. */
#include "gongzhu/text/pbn.h"
#include "table_text.h"

#include <inttypes.h>

enum { MOST_BOARDS = 4 };
enum fault {
    NO_FAULT,
    CARD_TWICE,
    LOST_CARD,
    LOST_HAND,
    SPARE_HAND,
    FIFTH_SUIT,
    NO_FIRST_SEAT,
    INHERITED_FOR_ALL,
    OUTSIDE_A_TAG,
    FAULTS
};

struct deals {
    struct deal at[MOST_BOARDS];
    int count;
};

static bool add_deal(void *context, const struct deal *deal, riffle_error *error)
{
    (void)error;
    struct deals *deals = context;
    REQUIRE(deals->count < MOST_BOARDS);
    deals->at[deals->count++] = *deal;
    return true;
}

static char *write_hand(struct picker *picker, riffle_cards hand, char *end)
{
    const bool spells_ten = pick(picker, 4) == 3;
    for (int suit = 0; suit < SUITS; suit++, hand >>= SUIT_BITS) {
        end = stpcpy(end, suit ? "." : "");
        end = stpcpy(end, hand & 0xFFFF ? "" : PICK(picker, "", "-"));
        for (int rank = RANKS - 1; rank >= 0; rank--)
            if (hand >> rank & 1)
                end = stpcpy(end,
                             rank == 8 && spells_ten ? "10" : (char[]){"23456789TJQKA"[rank], 0});
    }
    return end;
}

static void spell_deal(struct picker *picker, struct deal deal, enum fault fault, char *end)
{
    const int first = pick(picker, GONGZHU_SEATS), odd = pick(picker, GONGZHU_SEATS);
    if (fault == CARD_TWICE || fault == LOST_CARD)
        deal.hands[odd] &= deal.hands[odd] - 1;
    if (fault == CARD_TWICE)
        deal.hands[odd] |= lowest(deal.hands[(odd + 1) % GONGZHU_SEATS]);
    end += sprintf(end, "%s%c:", fault == INHERITED_FOR_ALL ? "##" : PICK(picker, "", " "),
                   fault == NO_FIRST_SEAT ? 'X' : "NESW"[first]);
    for (int i = 0; i < GONGZHU_SEATS - (fault == LOST_HAND) + (fault == SPARE_HAND); i++) {
        end =
            write_hand(picker, deal.hands[(first + i) % GONGZHU_SEATS], stpcpy(end, i ? " " : ""));
        end = stpcpy(end, fault == FIFTH_SUIT && i == odd ? "." : "");
    }
}

static void write_tag(struct table_text *text, const char *name, const char *value, bool is_faulty)
{
    char line[192];
    const bool spans_lines = pick(text->picker, 8) == 7;
    if (pick(text->picker, 4) == 3)
        put_line(text,
                 PICK(text->picker, "% [Deal \"x\"]", "; [Board \"9\"]", "{ [Deal\n\n; \"x\"] }",
                      "[Site \"Z\xFCrich \\\"{;\\\\\"]", "[Dealer \"N\"]", "1S Pass"));
    snprintf(line, sizeof line, "[%s%s", PICK(text->picker, "", " "), name);
    if (spans_lines)
        put_line(text, line);
    char *end = line + (spans_lines ? 0 : strlen(line));
    snprintf(end, 160, "%s\"%s\"]%s", PICK(text->picker, " ", "", "\t"), value,
             PICK(text->picker, "", " ; {", "{}"));
    if (is_faulty)
        blame_line(text);
    put_line(text, line);
}

static void write_games(struct table_text *text, struct deals *wanted)
{
    struct picker *picker = text->picker;
    const int count = 1 + pick(picker, MOST_BOARDS), has_board_first = pick(picker, 2);
    uint64_t number = 0, last_board = 0;
    for (struct deal *deal = wanted->at; deal < wanted->at + count; deal++, number++) {
        const enum fault fault =
            (enum fault)(text->fault.line || pick(picker, 4) ? 0 : pick(picker, FAULTS));
        const bool repeats = !fault && deal > wanted->at && pick(picker, 4) == 3;
        const int board_kind = pick(picker, 4);
        char hands[128] = "#", board[24] = "#";
        *deal = repeats ? deal[-1] : rf_seeded_deal(0, (uint64_t)pick(picker, 1 << 16));
        if (!repeats)
            spell_deal(picker, *deal, fault, hands);
        if (board_kind > 1) {
            last_board = pick(picker, 8) < 7 ? 1 + (uint64_t)pick(picker, 200) : UINT64_MAX - 9;
            snprintf(board, sizeof board, "%" PRIu64, last_board);
        }
        number = board_kind && last_board ? last_board - 1 : number;
        deal->number = number;
        if (board_kind && has_board_first)
            write_tag(text, "Board", board, false);
        if (fault == OUTSIDE_A_TAG) {
            blame_line(text);
            put_line(text, hands);
        }
        write_tag(text, "Deal", hands, fault && fault != OUTSIDE_A_TAG);
        if (board_kind && !has_board_first)
            write_tag(text, "Board", board, false);
        put_line(text, "");
    }
    wanted->count = count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct table_text text;
    struct picker picker = start_picking(data, size);
    struct deals wanted = {0}, got = {0};
    start_table(&text, &picker);
    write_games(&text, &wanted);

    riffle_error error;
    struct pbn_reader reader = {add_deal, .context = &got};
    const bool is_read =
        rf_feed_pbn(&reader, (struct text){text.bytes, text.bytes + text.size}, &error) &&
        rf_finish_pbn(&reader, &error);
    rf_close_lines(&reader.lines);
    REQUIRE_OF(&text, is_read || !strstr(error.message, " suits, not ") ||
                          strstr(error.message, "12 cards in 4 suits") ||
                          strstr(error.message, "13 cards in 5 suits"));
    if (!is_judged_whole(&text, false, is_read, &error))
        return 0;
    REQUIRE_OF(&text, got.count == wanted.count);
    for (int i = 0; i < got.count; i++)
        REQUIRE_OF(&text, got.at[i].number == wanted.at[i].number &&
                              !memcmp(got.at[i].hands, wanted.at[i].hands, sizeof got.at->hands));
    return 0;
}
