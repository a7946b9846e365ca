/* Any deal, rules and players: every play is legal, and the built-in ones are the reference's. */
#include "fuzz.h"
#include "gongzhu/text/pbn.h"
#include "reference/judges/samples.h"

/* The input's own player, which may break the rules. */
static riffle_cards choose(void *input, const riffle_gongzhu_view *view, riffle_error *error)
{
    (void)error;
    int skips = read_between(input, 0, 255);
    if (skips == 253)
        return read_between(input, 0, 1) ? view->hand : read_bytes(input, 8) & ~WHOLE_PACK;
    riffle_cards left = skips < 254 ? view->legal : skips == 254 ? view->hand : WHOLE_PACK;
    for (skips %= count_cards(left); skips; skips--)
        left &= left - 1;
    return lowest(left);
}

static bool expose(void *input, const riffle_gongzhu_view *view, riffle_cards *cards,
                   riffle_error *error)
{
    (void)error;
    const int which = read_between(input, 0, 255);
    REQUIRE(!all_exposed(view->table) && *cards == (view->hand & EXPOSABLE_CARDS));
    *cards = which == 255 ? EXPOSABLE_CARDS : which % 2 ? *cards : lowest(*cards);
    return true;
}

static bool hear_end(void *input, const riffle_gongzhu_view *view, riffle_error *error)
{
    REQUIRE(view->table->plays == PACK_SIZE && !view->hand);
    return read_between(input, 0, 255) != 255 || rf_fail(error, RIFFLE_BAD_INPUT, "it is deaf");
}

static bool must_stop_now(void *input)
{
    const struct input *left = input;
    return left->size && *left->data == 252;
}

static const enum player_kind KINDS[] = {RANDOM_PLAYER, HEURISTIC_PLAYER, SEARCH_PLAYER,
                                         OUTSIDE_PLAYER};

static bool keep_deal(void *kept, const struct deal *deal, riffle_error *error)
{
    (void)error;
    *(struct deal *)kept = *deal;
    return true;
}

static void require_board_reads_back(uint64_t seed, uint64_t number)
{
    const struct deal wanted = rf_seeded_deal(seed, number);
    struct deal got = {0};
    struct pbn_reader reader = {keep_deal, .context = &got};
    struct capture text;
    REQUIRE(
        riffle_gongzhu_deal(&(riffle_gongzhu_deal_options){sizeof(riffle_gongzhu_deal_options),
                                                           open_capture(&text), seed, number, 1},
                            NULL));
    close_capture(&text);
    REQUIRE(rf_feed_pbn(&reader, (struct text){text.bytes, text.bytes + text.size}, NULL) &&
            rf_finish_pbn(&reader, NULL));
    REQUIRE(got.number == number && memcmp(got.hands, wanted.hands, sizeof got.hands) == 0);
    rf_close_lines(&reader.lines);
    free(text.bytes);
}

/* The four piles come last, after any working. */
static void require_piles_read_back(const struct deal *deal, const riffle_gongzhu_table *table,
                                    bool explain)
{
    struct capture text;
    struct output output;
    REQUIRE(rf_open_output(&output, open_capture(&text), NULL));
    if (explain)
        rf_explain_deal(deal, table, (enum card_names)(deal->seed % KINDS_OF_NAMES), &output);
    rf_write_piles(table, &output);
    REQUIRE(rf_finish_output(&output, NULL));
    const char *piles = close_capture(&text);
    for (int line = 0; explain && line < 1 + HAND_SIZE + 2 * GONGZHU_SEATS + 2 * table->rules.teams;
         line++)
        piles = strchr(piles, '\n') + 1;
    const riffle_score_options options = {.scoring = SCORING_NAMES[table->rules.scoring],
                                          .expose = table->rules.expose};
    const struct scored scored =
        score_text(riffle_gongzhu_scorer_new, options, piles, strlen(piles), SIZE_MAX);
    char *score = scored.results;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        REQUIRE(strtol(score, &score, 10) == score_of(table, seat));
    REQUIRE(strcmp(score, "\n") == 0);
    free(scored.results);
    free(text.bytes);
}

static void require_references_choices(uint64_t seed, uint64_t number,
                                       const struct player players[],
                                       const riffle_gongzhu_table *table)
{
    const riffle_gongzhu_rules rules = table->rules;
    struct reference_deal plain = reference_deal(seed, number, REFERENCE_LEADS[rules.lead]);
    uint64_t won[GONGZHU_SEATS];
    plain.teams = rules.teams;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        plain.heuristic_seats |= (unsigned)(players[seat].kind == HEURISTIC_PLAYER) << seat;
    plain.exposed =
        rules.expose ? reference_exposure(&plain, (const int8_t *)&RF_HEURISTIC_EXPOSURE) : 0;
    REQUIRE(plain.exposed == all_exposed(table));
    REQUIRE(reference_tricks(plain, NULL, won) && memcmp(won, table->won, sizeof won) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct input input = {data, size};
    uint64_t variety = start_picking(data, size).random;
    riffle_gongzhu_rules rules = {.scoring = (riffle_scoring)read_between(&input, 0, 2)};
    rules.lead = (riffle_lead)read_between(&input, 0, 2);
    rules.teams = read_between(&input, 0, 1);
    rules.expose = rules.scoring == RIFFLE_SCORING_COMMON && random_below(&variety, 4);
    uint64_t seed = read_bytes(&input, 2), first = read_bytes(&input, 5),
             kinds = read_bytes(&input, 1);
    int lane = read_between(&input, 0, BLOCK_PACKS - 1), samples = read_between(&input, 1, 4);
    /* A search is slow, and has a target of its own. */
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        if ((kinds >> 2 * seat & 3) == SEARCH_PLAYER && !sometimes(&variety, 64))
            kinds &= ~(3U << 2 * seat);
    struct player players[GONGZHU_SEATS];
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        players[seat] =
            (struct player){KINDS[kinds >> 2 * seat & 3], samples, choose, .context = &input};
        if (seat % 2 && players[seat].kind == OUTSIDE_PLAYER)
            players[seat] =
                (struct player){OUTSIDE_PLAYER,          0,      choose,   &input,
                                {must_stop_now, &input}, expose, hear_end, .name = "Ann"};
    }

    riffle_gongzhu_table table;
    riffle_error error;
    struct span_piles piles;
    lane += sometimes(&variety, 4) ? (int)(seed % (SPAN_PACKS / BLOCK_PACKS)) * BLOCK_PACKS : 0;
    uint64_t number = first + (uint64_t)lane;
    const struct deal deal = rf_seeded_deal(seed, number);
    const struct input choices = input;
    if (!rf_play_deal(KERNEL_PORTABLE, rules, players, deal, &table, &error)) {
        const char *seat = strstr(error.message, "seat ");
        REQUIRE(error.cause == RIFFLE_STOPPED
                    ? must_stop_now(&input)
                    : seat && players[seat[5] - '1'].kind == OUTSIDE_PLAYER &&
                          !players[seat[5] - '1'].name == !strstr(error.message, "Ann in seat"));
        input = choices;
        REQUIRE(
            !rf_play_deals(KERNEL_PORTABLE, rules, players, seed, number, 1, NULL, &piles, NULL));
        return 0;
    }
    REQUIRE(reference_agrees(seed, number, &table));
    if (sometimes(&variety, 4)) {
        require_board_reads_back(seed, number);
        require_piles_read_back(&deal, &table, lane % 2);
    }
    if (kinds & 0xAA) { /* a search or an outside player, which never plays in lanes */
        input = choices;
        REQUIRE(
            rf_play_deals(KERNEL_PORTABLE, rules, players, seed, number, 1, NULL, &piles, NULL));
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            REQUIRE(piles.of[seat][0] == pile_of(table.won[seat]));
        return 0;
    }
    require_references_choices(seed, number, players, &table);
    FOR_EACH_KERNEL (kernel) {
        REQUIRE(rf_play_deals(kernel, rules, players, seed, first, lane + 1, NULL, &piles, NULL));
        for (int seat = 0; seat < GONGZHU_SEATS; seat++)
            REQUIRE(piles.of[seat][lane] == pile_of(table.won[seat]));
        REQUIRE(!rules.expose || piles.exposed[lane] == pile_of(all_exposed(&table)));
    }
    return 0;
}
