/* The names of cards, as people type them and as they are shown. */
#include "gongzhu/text/card_names.h"

#include "text/unicode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

const char *const KIND_OF_NAMES[] = {"numbers", "letters", "chinese"};

/* Spellings are parted by blanks. The first is the one that is shown in Chinese, and none comes
 * after another that starts it. */
static const char *const SUIT_NAMES[SUITS] = {
    "黑桃 ♠ ♤ spades spade", "红桃 紅桃 红心 紅心 ♥ ♡ hearts heart",
    "方块 方塊 方片 ♦ ♢ diamonds diamond", "梅花 草花 ♣ ♧ clubs club"};
static const char *const RANK_NAMES[RANKS] = {
    "尖 ace",   "二 two",  "三 three", "四 four",       "五 five",  "六 six",  "七 seven",
    "八 eight", "九 nine", "十 ten",   "钩 鉤 勾 jack", "圈 queen", "老k king"};
static const riffle_card NICKNAMED[] = {RIFFLE_CARD(RIFFLE_SPADES, 12),
                                        RIFFLE_CARD(RIFFLE_DIAMONDS, 11),
                                        RIFFLE_CARD(RIFFLE_CLUBS, 10)};
static const char *const NICKNAMES[] = {"猪 豬 pig", "羊 sheep goat",
                                        "变压器 變壓器 加倍 倍 doubler transformer"};

/* These pass over what they read. They return its number, or -1. */
static int read_name(const char **text, const char *const names[], int count)
{
    for (int number = 0; number < count; number++) {
        for (const char *name = names[number]; *name; name += *name == ' ') {
            const size_t size = strcspn(name, " ");
            if (strncasecmp(*text, name, size) == 0) {
                *text += size;
                return number;
            }
            name += size;
        }
    }
    return -1;
}

int rf_read_suit_name(const char **text)
{
    return read_name(text, SUIT_NAMES, SUITS);
}

static int read_letter(const char **text, const char *letters)
{
    const char *letter = **text ? strchr(letters, upper_case(**text)) : NULL;
    *text += letter != NULL;
    return letter ? (int)(letter - letters) : -1;
}

static int read_short_rank(const char **text)
{
    if (!is_digit(**text))
        return read_letter(text, "A23456789TJQK");
    int rank = *(*text)++ - '0';
    rank = is_digit(**text) ? 10 * rank + *(*text)++ - '0' : rank;
    return rank <= RANKS ? rank - 1 : -1;
}

static int read_rank(const char **text)
{
    const int rank = read_name(text, RANK_NAMES, RANKS);
    return rank < 0 ? read_short_rank(text) : rank;
}

static void skip_link(const char **text)
{
    if (strncasecmp(*text, " of ", 4) == 0 || strncasecmp(*text, "-of-", 4) == 0)
        *text += 4;
    else
        *text += **text == ' ' || **text == '-';
}

static bool is_in_word(char character)
{
    return is_digit(character) || (upper_case(character) >= 'A' && upper_case(character) <= 'Z');
}

/* A suit's letter goes only with a short rank, or "kings" would be a spade. */
enum form { SUIT_AND_RANK, RANK_AND_SUIT, NICKNAME, NAMED_SUIT_FIRST, NAMED_SUIT_LAST, FORMS };

static int read_form(enum form form, const char **text)
{
    int suit, rank;
    if (form == NICKNAME) {
        const int number = read_name(text, NICKNAMES, COUNT_OF(NICKNAMES));
        return number < 0 ? -1 : NICKNAMED[number];
    }
    if (form == SUIT_AND_RANK) {
        suit = read_letter(text, SUIT_LETTERS);
        rank = read_short_rank(text);
    } else if (form == RANK_AND_SUIT) {
        rank = read_short_rank(text);
        suit = read_letter(text, SUIT_LETTERS);
    } else if (form == NAMED_SUIT_FIRST) {
        suit = rf_read_suit_name(text);
        /* An s may be the rank's, as in "clubsix". */
        *text -= suit >= 0 &&
                 (strncasecmp(*text - 1, "six", 3) == 0 || strncasecmp(*text - 1, "seven", 5) == 0);
        skip_link(text);
        rank = read_rank(text);
    } else {
        rank = read_rank(text);
        skip_link(text);
        suit = rf_read_suit_name(text);
    }
    return suit < 0 || rank < 0 ? -1 : RIFFLE_CARD(suit, rank + 1);
}

const char *rf_read_first_card(const char *text, riffle_card *card)
{
    for (enum form form = 0; form < FORMS; form++) {
        const char *end = text;
        const int found = read_form(form, &end);
        *card = (riffle_card)found;
        if (found >= 0 && !(is_in_word(end[-1]) && is_in_word(*end)))
            return end;
    }
    return NULL;
}

int rf_read_card(struct text word)
{
    int32_t room[48];
    riffle_card card;
    /* Folding takes far longer than reading, and the usual names need none. */
    char plain[sizeof "S12"] = "";
    bool is_plain = text_size(word) < sizeof plain;
    for (size_t i = 0; is_plain && i < text_size(word); i++)
        is_plain = is_in_word(plain[i] = word.start[i]);
    const char *folded = is_plain ? plain : rf_fold(word, room, COUNT_OF(room)),
               *end = folded ? rf_read_first_card(folded, &card) : NULL;
    return end && !*end ? card : -1;
}

struct card_name rf_card_name(riffle_cards card, enum card_names names)
{
    static const char *const RANK_FACES[RANKS] = {"2", "3",  "4", "5", "6", "7", "8",
                                                  "9", "10", "J", "Q", "K", "A"};
    const int bit = (uint8_t)bit_of(card), suit = bit / SUIT_BITS;
    const char *start = names == IN_CHINESE ? SUIT_NAMES[suit] : (char[]){SUIT_LETTERS[suit], '\0'},
               *rank = RANK_FACES[bit % SUIT_BITS];
    for (int i = 0; names == IN_CHINESE && i < COUNT_OF(NICKNAMED); i++) {
        start = card == cards_of(NICKNAMED[i]) ? NICKNAMES[i] : start;
        rank = card == cards_of(NICKNAMED[i]) ? "" : rank;
    }
    struct card_name name;
    if (names == AS_NUMBERS)
        snprintf(name.text, sizeof name.text, "%c%d", BIT_NAME(bit));
    else
        snprintf(name.text, sizeof name.text, "%.*s%s", (int)strcspn(start, " "), start, rank);
    return name;
}

struct cards_text rf_cards_text(riffle_cards cards, const char *between, enum card_names names)
{
    struct cards_text list = {""};
    for (; cards; cards &= cards - 1)
        snprintf(strchr(list.text, '\0'), sizeof list.text - strlen(list.text), "%s%s",
                 *list.text ? between : "", rf_card_name(lowest(cards), names).text);
    return list;
}
