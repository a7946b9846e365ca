/* Asking a caller's function for every case of a chart or a ramp. */
#include "settings/asking.h"

#include "hands/chart_plays.h"

#include <stdio.h>
#include <string.h>

const riffle_source *rf_function_named(const riffle_settings *settings, const char *name)
{
    const riffle_source *source = rf_source_named(settings, name);
    return source && source->answer ? source : NULL;
}

struct hand_in_words rf_hand_in_words(struct chart_row row, int up)
{
    struct hand_in_words words;
    if (row.kind == PAIR)
        snprintf(words.text, sizeof words.text, "the pair %s,%s against %s",
                 UP_CARD_NAMES[pair_card(row)], UP_CARD_NAMES[pair_card(row)], UP_CARD_NAMES[up]);
    else
        snprintf(words.text, sizeof words.text, "%s %d against %s",
                 row.kind == SOFT ? "soft" : "hard", row.total, UP_CARD_NAMES[up]);
    return words;
}

static bool ask(const riffle_source *function, riffle_case asked, char reply[REPLY_SIZE])
{
    *reply = '\0';
    const bool is_answered = function->answer(function->context, &asked, reply, REPLY_SIZE);
    reply[REPLY_SIZE - 1] = '\0';
    return is_answered;
}

bool rf_ask_for_bet(const riffle_source *function, int count, char reply[REPLY_SIZE],
                    riffle_error *error)
{
    return ask(function, (riffle_case){.count = count}, reply) ||
           rf_fail(error, RIFFLE_BAD_INPUT, "%.100s failed at a count of %+d: %s", function->name,
                   count, reply);
}

/* It is read as a file's cell is. */
static enum play play_in(const char *reply, struct chart_row row)
{
    const struct line line = {.text = {reply, reply + strlen(reply)}};
    struct words_of_line words;
    if (!rf_split_words(&line, &words, NULL) || words.is_comment)
        return NO_PLAY;
    words.separator = ',';
    for (int i = 0; i < words.count; i++)
        words.word[i].cell = 0;
    rf_join_plays(&words);
    const enum play play = words.count == 1 ? rf_play_in_cell(words.word->text, row) : NO_PLAY;
    return play < (row.kind == PAIR ? PLAY_COUNT : NO_SPLIT) ? play : NO_PLAY;
}

static riffle_case case_of(struct asked_hands hands, struct chart_row row, int up)
{
    const struct hand hand = hand_of_row(row);
    riffle_case asked = {
        hand_value(hand), hand_is_soft(hand), pair_card(row), up, hands.count, "SH"};
    if (hands.list_legal)
        hands.list_legal(hands.rules, row, up, asked.legal);
    return asked;
}

static bool ask_for_cell(const riffle_source *function, struct asked_hands hands, bool may_pass,
                         struct chart_row row, int up, uint8_t *cell, riffle_error *error)
{
    char reply[REPLY_SIZE], count[32] = "";
    const bool is_answered = ask(function, case_of(hands, row, up), reply);
    const enum play play = is_answered ? play_in(reply, row) : NO_PLAY;
    if (play)
        *cell = (uint8_t)play;
    if (play || (is_answered && may_pass && !*reply))
        return true;
    if (hands.has_count)
        snprintf(count, sizeof count, " at a count of %+d", hands.count);
    if (!is_answered)
        return rf_fail(error, RIFFLE_BAD_INPUT, "%.100s failed on %s%s: %s", function->name,
                       rf_hand_in_words(row, up).text, count, reply);
    return rf_fail(error, RIFFLE_BAD_INPUT,
                   "%.100s answered %s%.64s%s for %s%s, where a play is H, S, D, Ds, R or Rs%s",
                   function->name, *reply ? "'" : "nothing", reply, *reply ? "'" : "",
                   rf_hand_in_words(row, up).text, count, row.kind == PAIR ? ", or P" : "");
}

bool rf_ask_for_chart(const riffle_source *function, struct asked_hands hands, bool may_pass,
                      struct chart *chart, riffle_error *error)
{
    for (enum hand_kind kind = HARD; kind < (hands.has_pairs ? HAND_KINDS : PAIR); kind++) {
        const int most = MOST_TOTAL[kind] - (kind != PAIR && !hands.may_draw_on_21);
        for (int total = LEAST_TOTAL[kind]; total <= most; total++)
            for (int up = ACE; up <= TEN; up++)
                if (!ask_for_cell(function, hands, may_pass, (struct chart_row){kind, total}, up,
                                  &chart->play[kind][total][up], error))
                    return false;
    }
    return true;
}
