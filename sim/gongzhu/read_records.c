/* Reads played deals, and holds them to the rules. */
#include "gongzhu/record.h"
#include "gongzhu/rules/position.h"
#include "gongzhu/score/piles_text.h"
#include "settings/numbers.h"
#include "text/line.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REFUSE(...) rf_fail(error, RIFFLE_BAD_INPUT, __VA_ARGS__)

riffle_cards rf_card_in_json(const json_t *name)
{
    const char *text = json_string_value(name);
    const int card = text && *text ? rf_read_card((struct text){text, text + strlen(text)}) : -1;
    return card < 0 ? 0 : cards_of((riffle_card)card);
}

bool rf_cards_in_json(const json_t *names, riffle_cards *cards)
{
    *cards = 0;
    for (size_t i = 0; i < json_array_size(names); i++)
        *cards |= rf_card_in_json(json_array_get(names, i));
    return json_is_array(names) && (size_t)count_cards(*cards) == json_array_size(names);
}

bool rf_read_rules(const json_t *json, riffle_gongzhu_rules *rules, riffle_error *error)
{
    const char *scoring = SCORING_NAMES[0], *lead = LEAD_NAMES[0];
    int teams = 0, expose = 0;
    if (json && json_unpack_ex((json_t *)json, NULL, JSON_STRICT, "{s?s s?s s?b s?b}", "scoring",
                               &scoring, "lead", &lead, "teams", &teams, "expose", &expose) != 0)
        return REFUSE("its rules may hold only scoring and lead, as words, and teams and expose, "
                      "as true or false");
    const int chosen =
                  rf_choose("its scoring", scoring, SCORING_NAMES, COUNT_OF(SCORING_NAMES), error),
              leads = chosen < 0
                          ? -1
                          : rf_choose("its lead", lead, LEAD_NAMES, COUNT_OF(LEAD_NAMES), error);
    if (error && leads < 0)
        error->cause = RIFFLE_BAD_INPUT;
    *rules = (riffle_gongzhu_rules){(riffle_scoring)chosen, (riffle_lead)leads, teams, expose};
    return leads >= 0 && (rf_check_exposure(expose, rules->scoring, NULL) ||
                          REFUSE("its rules expose cards, which needs the common scoring"));
}

static bool read_by_seat(const json_t *record, const char *key, riffle_cards cards[GONGZHU_SEATS],
                         riffle_error *error)
{
    const json_t *seats = json_object_get(record, key);
    bool is_read = json_array_size(seats) == GONGZHU_SEATS;
    for (size_t seat = 0; is_read && seat < GONGZHU_SEATS; seat++)
        is_read = rf_cards_in_json(json_array_get(seats, seat), &cards[seat]);
    return !seats || is_read ||
           REFUSE("its \"%s\" is not four lists of different cards, such as S12", key);
}

/* Other programs write one as 2.0 or "2" too. */
static bool read_whole(const json_t *json, uint64_t *whole)
{
    const double number = json_number_value(json);
    const bool fits = json_is_number(json) && number >= 0 && number < 0x1p53;
    *whole = fits ? (uint64_t)number : 0;
    return json_is_string(json) ? rf_parse_count(json_string_value(json), whole)
                                : fits && (double)*whole == number;
}

static int seat_of(const json_t *play)
{
    uint64_t seat;
    return read_whole(json_object_get(play, "seat"), &seat) && seat >= 1 && seat <= GONGZHU_SEATS
               ? (int)seat - 1
               : -1;
}

/* Without hands, the plays must be those of a whole deal. */
static bool read_hands(const json_t *json, struct record *record, riffle_error *error)
{
    const json_t *plays = json_object_get(json, "plays");
    if (!json_array_size(plays))
        return REFUSE("it has no \"plays\": review reads what gongzhu play --format json writes");
    for (size_t i = 0; i < json_array_size(plays); i++) {
        const json_t *play = json_array_get(plays, i);
        const riffle_cards card = rf_card_in_json(json_object_get(play, "card"));
        if (!card || seat_of(play) < 0)
            return REFUSE("play %zu is not a seat from 1 to 4 and a card, as in "
                          "{\"seat\":1,\"card\":\"S12\"}",
                          i + 1);
        record->hands[seat_of(play)] |= card;
    }
    if (!read_by_seat(json, "hands", record->hands, error))
        return false;
    riffle_cards dealt = 0;
    for (int seat = 0; seat < GONGZHU_SEATS; dealt |= record->hands[seat++]) {
        if (dealt & record->hands[seat])
            return REFUSE("two seats have %c%d", BIT_NAME(bit_of(dealt & record->hands[seat])));
        if (count_cards(record->hands[seat]) != HAND_SIZE)
            return REFUSE(
                "seat %d has %d cards, not 13%s", seat + 1, count_cards(record->hands[seat]),
                json_object_get(json, "hands") ? "" : ": an unfinished deal needs \"hands\"");
    }
    return true;
}

static bool read_exposed(const json_t *json, struct record *record, riffle_error *error)
{
    riffle_gongzhu_table *table = &record->table;
    if (!read_by_seat(json, "exposed", table->exposed, error))
        return false;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        const riffle_cards wrong =
            table->exposed[seat] &
            ~when(table->rules.expose, record->hands[seat] & EXPOSABLE_CARDS);
        if (wrong)
            return REFUSE("seat %d cannot have exposed %c%d: %s", seat + 1, BIT_NAME(bit_of(wrong)),
                          table->rules.expose ? why_not_exposable(lowest(wrong))
                                              : "the deal's rules lack \"expose\":true");
    }
    return true;
}

static bool read_plays(const json_t *plays, struct record *record, riffle_error *error)
{
    riffle_gongzhu_table *table = &record->table;
    const riffle_cards opening = opening_card(table->rules.lead);
    table->winner = seat_of(json_array_get(plays, 0));
    if (opening & ~record->hands[table->winner])
        return REFUSE("under its rules, the holder of %c%d leads", BIT_NAME(bit_of(opening)));
    for (size_t i = 0; i < json_array_size(plays); i++) {
        const json_t *play = json_array_get(plays, i);
        const int seat = seat_of(play);
        const riffle_cards card = rf_card_in_json(json_object_get(play, "card"));
        const char *why = seat != seat_to_play(table)
                              ? "it is not its turn"
                              : rf_why_illegal(table, record->hands[seat] & ~table->played, card);
        if (why)
            return REFUSE("seat %d cannot play %c%d at move %zu: %s", seat + 1,
                          BIT_NAME(bit_of(card)), i + 1, why);
        lay_card(table, card);
    }
    return true;
}

/* Scores that differ show that the deal was played under other rules than it would be judged by. */
static bool check_scores(const json_t *scores, const riffle_gongzhu_table *table,
                         riffle_error *error)
{
    for (int seat = 0; table->plays == PACK_SIZE && seat < GONGZHU_SEATS; seat++) {
        const json_t *score = json_array_get(scores, (size_t)seat);
        if (json_is_number(score) && json_number_value(score) != score_of(table, seat))
            return REFUSE("its \"scores\" give seat %d %g, but its plays score %d: mend its "
                          "\"rules\" or its \"exposed\", or leave the scores out",
                          seat + 1, json_number_value(score), score_of(table, seat));
    }
    return true;
}

static bool read_record(const json_t *json, struct record *record, riffle_error *error)
{
    const json_t *pack = json_object_get(json, "pack");
    if (json_integer_value(json_object_get(json, "format_version")) > 1 &&
        json_object_get(json, "plays"))
        return REFUSE("its format is from a later version of riffle");
    if (pack && !json_is_null(pack) && !read_whole(pack, &record->pack))
        return REFUSE("its \"pack\" is not a whole number");
    return rf_read_rules(json_object_get(json, "rules"), &record->table.rules, error) &&
           read_hands(json, record, error) && read_exposed(json, record, error) &&
           read_plays(json_object_get(json, "plays"), record, error) &&
           check_scores(json_object_get(json, "scores"), &record->table, error);
}

static bool add_record(const json_t *json, struct records *records, riffle_error *error)
{
    const size_t count = records->count;
    if (count == MAX_RECORDS)
        return REFUSE("a review takes at most 10,000 deals");
    if (!(count & (count + 1))) {
        struct record *grown = reallocarray(records->of, 2 * count + 1, sizeof *grown);
        if (!grown)
            return rf_out_of_memory(error);
        records->of = grown;
    }
    records->of[count] = (struct record){.pack = count};
    records->lacks_rules |= !json_object_get(json, "rules");
    riffle_error why;
    return read_record(json, &records->of[records->count++], &why) ||
           REFUSE("deal %zu: %.900s", count + 1, why.message);
}

static bool add_records(const json_t *json, struct records *records, riffle_error *error)
{
    const json_t *deals = json_object_get(json, "deals");
    bool is_fine = json_is_array(deals) || add_record(json, records, error);
    for (size_t i = 0; is_fine && i < json_array_size(deals); i++)
        is_fine = add_record(json_array_get(deals, i), records, error);
    return is_fine;
}

static bool point_at(const char *text, const char *at, riffle_error *error)
{
    const char *line = text;
    if (!error)
        return false;
    error->line = 1;
    for (const char *end; (end = memchr(line, '\n', (size_t)(at - line))); line = end + 1)
        error->line++;
    error->column = 1 + rf_count_characters((struct text){line, at});
    return false;
}

bool rf_read_records(const char *text, size_t size, struct records *records, riffle_error *error)
{
    const char *const end = text + size;
    *records = (struct records){0};
    if (size > MAX_RECORDS_BYTES)
        return REFUSE("it is over the limit of 128 MiB");
    if (memchr(text, '\0', size))
        return REFUSE("it has NUL bytes, as UTF-16 does: save it as UTF-8");
    text += mark_size(text, size);
    /* Passing over a list's brackets and commas reads it a record at a time. */
    for (const char *at = text; at < end;) {
        if (strchr(" \t\r\n[,]", *at)) {
            at++;
            continue;
        }
        json_error_t why;
        json_t *json = rf_parse_first_json(at, (size_t)(end - at), &why);
        if (!json && rf_lacked_memory(&why))
            return rf_out_of_memory(error);
        const bool is_read =
            json ? add_records(json, records, error) || rf_blame_memory(error)
                 : REFUSE("this is not the JSON of gongzhu play --format json: %s", why.text);
        json_decref(json);
        if (!is_read)
            return point_at(text, json || why.position < 1 ? at : at + why.position - 1, error);
        at += why.position;
    }
    return records->count || REFUSE("it has no deals");
}
