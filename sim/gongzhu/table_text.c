/* What a person at the table is shown. */
#include "gongzhu/table_text.h"

#include "gongzhu/score/piles_text.h"
#include "gongzhu/text/pbn.h"

#include <inttypes.h>

static void show_seat(struct screen *screen, int seat)
{
    rf_print(&screen->output, seat == screen->seat ? "you" : "seat %d", seat + 1);
}

void rf_show_start(struct screen *screen, const struct deal *deal)
{
    struct output *output = &screen->output;
    const struct lineup *lineup = screen->lineup;
    screen->tricks_shown = 0;
    if (deal->match)
        rf_print(output, "\nDeal %d of the match. ", deal->match->deals + 1);
    else
        rf_print(output, "\nPack %" PRIu64 ". ", deal->number);
    rf_print(output, "You are seat %d, and the scoring is %s.\n", screen->seat + 1,
             SCORING_NAMES[lineup->rules.scoring]);
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        if (seat == screen->seat)
            continue;
        rf_print(output, "  Seat %d%s is ", seat + 1,
                 lineup->rules.teams && seat == (screen->seat ^ 2) ? ", your partner," : "");
        rf_put(output, shown_name(&lineup->entrant[seat]),
               strlen(shown_name(&lineup->entrant[seat])));
        rf_print(output, deal->match && deal->match->deals ? ", with %+d.\n" : ".\n",
                 deal->match ? deal->match->total[seat] : 0);
    }
    if (deal->match && deal->match->deals)
        rf_print(output, "  You have %+d.\n", deal->match->total[screen->seat]);
}

/* A suit at a time, each from its highest card. */
void rf_show_hand(struct screen *screen, const char *label, riffle_cards cards)
{
    rf_print(&screen->output, "  %-8s", label);
    for (int suit = 0; suit < SUITS; suit++) {
        riffle_cards left = cards & RIFFLE_CARDS_IN(suit);
        rf_print(&screen->output, "%s",
                 left && cards & (card_at(suit * SUIT_BITS) - 1) ? "  " : "");
        for (; left; left ^= highest(left))
            rf_print(&screen->output, " %s", rf_card_name(highest(left), screen->names).text);
    }
    rf_print(&screen->output, "\n");
}

static void show_plays(struct screen *screen, const riffle_gongzhu_table *table, int first)
{
    for (int play = first; play < table->plays && play < first + GONGZHU_SEATS; play++) {
        rf_print(&screen->output, "%s", play > first ? ", " : " ");
        show_seat(screen, table->seat_of_play[play]);
        rf_print(&screen->output, " %s",
                 rf_card_name(card_at(table->bit_of_play[play]), screen->names).text);
    }
}

static void show_finished_tricks(struct screen *screen, const riffle_gongzhu_table *table)
{
    for (; screen->tricks_shown < table->plays / GONGZHU_SEATS; screen->tricks_shown++) {
        const int first = screen->tricks_shown * GONGZHU_SEATS;
        rf_print(&screen->output, "Trick %d went to ", screen->tricks_shown + 1);
        show_seat(screen, table_before(table, first + GONGZHU_SEATS).winner);
        rf_print(&screen->output, ":");
        show_plays(screen, table, first);
        rf_print(&screen->output, "\n");
    }
}

/* A line for each seat that has any of the cards. */
static void show_by_seat(struct screen *screen, const char *label,
                         const riffle_gongzhu_table *table, const riffle_cards cards[GONGZHU_SEATS],
                         riffle_cards among)
{
    struct output *output = &screen->output;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++) {
        if (!(cards[seat] & among))
            continue;
        rf_print(output, "  %-9s", label);
        label = "";
        show_seat(screen, seat);
        rf_print(output, " ");
        if (cards == table->won)
            rf_print(output, "%d: ", score_of(table, seat));
        rf_print(output, "%s\n", rf_cards_text(cards[seat] & among, " ", screen->names).text);
    }
    if (*label && cards == table->won)
        rf_print(output, "  %-9snone yet\n", label);
}

void rf_show_turn(struct screen *screen, const riffle_gongzhu_view *view)
{
    const riffle_gongzhu_table *table = view->table;
    show_finished_tricks(screen, table);
    rf_print(&screen->output, "\nTrick %d of %d\n", table->plays / GONGZHU_SEATS + 1, HAND_SIZE);
    show_by_seat(screen, "Points", table, table->won, SCORING_CARDS);
    show_by_seat(screen, "Exposed", table, table->exposed, WHOLE_PACK);
    rf_print(&screen->output, "  %-8s%s", "Trick", table->trick ? "" : " you lead");
    show_plays(screen, table, table->plays - table->plays % GONGZHU_SEATS);
    rf_print(&screen->output, "\n");
    rf_show_hand(screen, "Hand", view->hand);
    rf_show_hand(screen, "Legal", view->legal);
}

void rf_show_end(struct screen *screen, const riffle_gongzhu_table *table,
                 const struct match *before)
{
    show_finished_tricks(screen, table);
    rf_print(&screen->output, "\nThe deal is over.\n");
    rf_explain_scores(table, before, screen->names, &screen->output);
}
