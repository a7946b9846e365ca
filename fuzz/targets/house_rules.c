/* A casino's rules and a hand to solve, each at or one past its limit. They are taken or refused as
 * docs/casino.md says, and those that are taken mean what was typed. */
#include "casino/setup/house_rules.h"
#include "casino/solve/solve_hand.h"
#include "typed.h"

struct typed_rules {
    riffle_settings *settings;
    bool is_sound;
};

/* Half of the time it is left at its default. */
static int choose(struct typed_rules *typed, struct picker *picker, const char *name, int usual,
                  int least, int most, int limit)
{
    if (pick(picker, 2))
        return usual;
    const int value = pick_near(picker, least, most, 8);
    struct typed word = {""};
    type(&word, "%d", value);
    const bool is_set = riffle_set(typed->settings, name, word.text, NULL);
    REQUIRE_FOR(name, is_set == (value >= least && value <= limit));
    return is_set ? value : usual;
}

static bool flag(struct typed_rules *typed, struct picker *picker, const char *name)
{
    return pick(picker, 4) == 3 && riffle_set(typed->settings, name, NULL, NULL);
}

static void choose_cards(struct typed_rules *typed, struct picker *picker,
                         struct casino_rules *wanted)
{
    wanted->decks = choose(typed, picker, "decks", 6, 1, 8, 8);
    wanted->has_spanish_decks = flag(typed, picker, "spanish-decks");
    const int size = (wanted->has_spanish_decks ? 48 : 52) * wanted->decks;
    wanted->burn = choose(typed, picker, "burn", 0, 0, size / 2 < 104 ? size / 2 : 104, 104);
    const int near = pick(picker, 3) ? size : wanted->burn + 1;
    wanted->cut = choose(typed, picker, "cut", -1, 0, near, 416);
    if (pick(picker, wanted->cut < 0 ? 2 : 16) == 1) {
        struct typed share = {""};
        typed->is_sound &= wanted->cut < 0;
        type(&share, "%d/%d", wanted->cut = pick_between(picker, 0, size), size);
        REQUIRE(riffle_set(typed->settings, "penetration", share.text, NULL));
    }
    wanted->cut = wanted->cut < 0 ? size / 4 * 3 : wanted->cut;
    wanted->rounds = pick(picker, 4) < 3 ? 0 : choose(typed, picker, "rounds", 0, 1, 100, 100);
    wanted->cut = !wanted->rounds ? wanted->cut : wanted->rounds > 1 ? size : 0;
    typed->is_sound &= wanted->cut <= size && wanted->burn <= size / 2 &&
                       (wanted->cut < 2 || wanted->burn < wanted->cut);
}

static void choose_plays(struct typed_rules *typed, struct picker *picker,
                         struct casino_rules *wanted)
{
    static const char *const KINDS[] = {"none", "late", "early", "es10"};
    struct typed payout = {""};
    wanted->per = pick_near(picker, 1, 10, 16);
    wanted->pays = pick_near(picker, wanted->per, wanted->per ? 3 * wanted->per : 0, 16);
    type(&payout, "%d%s%d", wanted->pays, PICK(picker, ":", "/"), wanted->per);
    wanted->surrender = (enum surrender)pick(picker, 4);
    REQUIRE(riffle_set(typed->settings, "pays", payout.text, NULL) &&
            riffle_set(typed->settings, "surrender", KINDS[wanted->surrender], NULL));
    wanted->players = choose(typed, picker, "players", 1, 1, 7, 7);
    wanted->max_hands = choose(typed, picker, "max-hands", 4, 1, 8, 8);
    wanted->charlie = choose(typed, picker, "charlie", 0, 4, 10, 10);
    wanted->takes_first_bet_only = flag(typed, picker, "obo");
    wanted->peeks = !flag(typed, picker, "no-peek") && !wanted->takes_first_bet_only;
    wanted->resplits_aces = flag(typed, picker, "resplit-aces");
    wanted->hits_split_aces = flag(typed, picker, "hit-split-aces");
    wanted->doubles_after_split = !flag(typed, picker, "no-das");
    wanted->has_suited_bonus = flag(typed, picker, "suited-bonus");
    wanted->has_three_card_bonus =
        flag(typed, picker, "three-card-bonus") || wanted->has_suited_bonus;
    typed->is_sound &=
        wanted->per >= 1 && wanted->per <= 10 && wanted->pays >= wanted->per &&
        wanted->pays <= 3 * wanted->per && (wanted->peeks || wanted->surrender != LATE_SURRENDER) &&
        wanted->max_hands >= (wanted->resplits_aces                                     ? 3
                              : wanted->hits_split_aces || !wanted->doubles_after_split ? 2
                                                                                        : 1);
}

/* A hand of aces, so that only its number of cards and the shoe decide. */
static void check_hand(const struct casino_rules *rules, struct picker *picker)
{
    const int aces = 4 * rules->decks, most = rules->charlie ? rules->charlie : 21;
    const int held = pick_near(picker, 2, most, 3),
              removed = held < aces ? pick_near(picker, 0, aces - held, 3) : 0;
    if (held >= 2 && held <= most && held + removed <= aces && held < 9)
        return; /* it would be slow to solve */
    static const char ACES[] = "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA";
    riffle_settings *settings = riffle_settings_new("casino solve", NULL);
    REQUIRE(riffle_set(settings, "hand", strchr(ACES, '\0') - held, NULL) &&
            riffle_set(settings, "up", "9", NULL));
    REQUIRE(removed < 1 || riffle_set(settings, "removed", strchr(ACES, '\0') - removed, NULL));
    struct solved_hand asked = {0};
    REQUIRE(rf_solve_named_hand(settings, rules, &asked, NULL) ==
            (held >= 2 && held <= most && held + (removed > 0 ? removed : 0) <= aces));
    riffle_settings_free(settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct picker picker = start_picking(data, size);
    struct typed_rules typed = {riffle_settings_new("casino sim", NULL), true};
    struct casino_rules wanted = {0}, rules;
    riffle_error error = {0};
    choose_cards(&typed, &picker, &wanted);
    choose_plays(&typed, &picker, &wanted);
    REQUIRE_FOR(error.message,
                rf_read_house_rules(typed.settings, &rules, &error) == typed.is_sound);
    riffle_settings_free(typed.settings);
    if (!typed.is_sound)
        return 0;
    REQUIRE(rules.pays * wanted.per == wanted.pays * rules.per);
    wanted.pays = rules.pays;
    wanted.per = rules.per;
    REQUIRE(rules.cut == wanted.cut);
    FOR_EACH_SETTING (row)
        REQUIRE(!row->rule ||
                memcmp((char *)&rules + row->rule - 1, (char *)&wanted + row->rule - 1,
                       row->shown.type == RIFFLE_SETTING_FLAG ? sizeof(bool) : sizeof(int)) == 0);
    if (sometimes(&picker.random, 8))
        check_hand(&rules, &picker);
    return 0;
}
