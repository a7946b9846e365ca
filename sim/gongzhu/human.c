/* A person in a seat: the questions, the hints, and the end of the game. */
#include "gongzhu/human.h"

#include "gongzhu/rules/position.h"
#include "gongzhu/table_text.h"
#include "gongzhu/text/card_list.h"
#include "result/study/result.h"

#include <limits.h>
#include <riffle/file.h>
#include <stdlib.h>
#include <strings.h>
#include <unistd.h>

struct human {
    struct screen screen;
    const struct saved_game *saved;
    const struct seating *seating;
    const riffle_settings *settings;
    json_t *deals; /* as records; NULL if memory ran out */
    size_t begun;  /* deals */
    bool has_left;
    const struct deal *deal; /* in play */
    struct packs packs;
    char path[PATH_MAX]; /* of the saved game */
};

static void say(struct human *human, const char *text)
{
    rf_put(&human->screen.output, text, strlen(text));
}

/* Before every question, so that nothing that ends riffle loses the game. A failure is told only
 * when the person leaves. */
static void save_quietly(const struct human *human, const riffle_gongzhu_table *table)
{
    json_t *deals = json_copy(human->deals);
    if (table->plays)
        rf_append(&deals, rf_record_of(table, human->deal->hands, human->deal->number));
    char *text = deals ? rf_game_text(human->settings, human->packs, deals) : NULL;
    if (text)
        riffle_file_save(human->path, text, strlen(text), NULL);
    free(text);
    json_decref(deals);
}

/* Runs another command. It takes over `given`, which has its settings by name. */
static riffle_result *consult(const struct human *human, const char *command, json_t *given,
                              uint64_t seed, uint64_t samples)
{
    riffle_settings *settings = given ? riffle_settings_new(command, NULL) : NULL;
    riffle_result *result = NULL;
    if (settings && json_object_update(settings->given, given) == 0) {
        settings->stop = human->settings->stop;
        rf_resolve(settings, "names", json_string(KIND_OF_NAMES[human->screen.names]));
        riffle_study *study = settings->given ? riffle_study_new(settings, NULL) : NULL;
        result = study
                     ? riffle_run(study,
                                  &(riffle_run_options){
                                      sizeof(riffle_run_options), seed, .packs = samples,
                                      .threads = (int)riffle_get_whole(human->settings, "threads"),
                                      .stop = settings->stop},
                                  NULL)
                     : NULL;
        riffle_study_free(study);
    }
    riffle_settings_free(settings);
    json_decref(given);
    return result;
}

/* It goes through the words that gongzhu advise takes, so it knows nothing but the view. */
static void give_hint(struct human *human, const riffle_gongzhu_view *view, riffle_cards exposable)
{
    enum { SAMPLES = 2000 };
    const struct position_text text =
        rf_position_text(&(struct position){*view->table, view->hand});
    json_t *given = rf_rules_as_json(view->table->rules);
    rf_set(&given, "hand", json_string(text.hand));
    rf_set(&given, "leader", json_integer(text.leader + 1));
    rf_set(&given, "may-expose", json_string(exposable ? "only" : "no"));
    if (*text.played)
        rf_set(&given, "played", json_string(text.played));
    if (*text.exposed)
        rf_set(&given, "exposed", json_string(text.exposed));
    if (exposable)
        rf_set(&given, "seat", json_integer(view->seat + 1));
    riffle_result *advice = consult(human, "gongzhu advise", given, view->seed, SAMPLES);
    rf_print(&human->screen.output, "  Hint: %s\n",
             advice ? advice->report.finding : "there is none.");
    riffle_result_free(advice);
}

static bool is_among(const char *line, const char *const words[])
{
    while (*words && strcasecmp(line, *words) != 0)
        words++;
    return *words;
}

/* Asks until the answer is a list of cards, which may be empty. Returns false if the person leaves.
 */
static bool ask_for_cards(struct human *human, const riffle_gongzhu_view *view,
                          riffle_cards exposable, struct card_list *cards)
{
    static const char *const LEAVE[] = {"quit", "q", "exit", "save", "退出", NULL},
                             *const HINT[] = {"hint", "h", "?", "提示", NULL},
                             *const NONE[] = {"none", "no", "n", "-", "不亮", NULL},
                             *const HELP[] = {"help", "帮助", NULL};
    const riffle_console *console = &human->settings->console;
    save_quietly(human, view->table);
    for (char typed[256];;) {
        say(human,
            exposable ? "Cards to expose (or none, hint, quit): " : "Your card (or hint, quit): ");
        if (!rf_flush(&human->screen.output, NULL) ||
            !console->read_line(console->context, typed, sizeof typed)) {
            say(human, "\n");
            return !(human->has_left = true);
        }
        char *line = typed + strspn(typed, " \t");
        for (char *end = strchr(line, '\0'); end > line && strchr(" \t\r\n", end[-1]);)
            *--end = '\0';
        riffle_error why;
        if (is_among(line, LEAVE))
            return !(human->has_left = true);
        if (is_among(line, HINT))
            give_hint(human, view, exposable);
        else if (is_among(line, HELP))
            say(human,
                "  Type a card in any way, such as SQ, QS, S12, Q♠, pig or 黑桃Q. If only one is "
                "legal,\n  Enter plays it. The pig costs 100, hearts cost up to 50, the sheep (DJ) "
                "wins 100,\n  and C10 doubles. A game that you quit is saved.\n");
        else if (exposable && !*line)
            say(human, "  Type some of the cards that you can show, or none.\n");
        else if (rf_read_card_list("that", exposable && is_among(line, NONE) ? "" : line, false,
                                   cards, &why))
            return true;
        else
            rf_print(&human->screen.output, "  Sorry, %.400s.\n", why.message);
    }
}

static riffle_cards choose(void *context, const riffle_gongzhu_view *view, riffle_error *error)
{
    static const char *const TO_A_PERSON[ILLEGAL_PLAYS] = {
        [NOT_HELD] = "you do not hold it",
        [BARRED] = "an exposed card must stay out of its suit's first trick",
        [OTHER_SUIT] = "you must follow suit",
        [OTHER_LEAD] = "the rules fix the first lead"};
    struct human *human = context;
    (void)error;
    rf_show_turn(&human->screen, view);
    for (struct card_list cards; ask_for_cards(human, view, 0, &cards);) {
        const riffle_cards card = cards.count ? cards.all : view->legal;
        if (count_cards(card) != 1)
            say(human, "  Type one of the legal cards, or help.\n");
        else if (card & view->legal)
            return card;
        else
            rf_print(&human->screen.output, "  You cannot play %s: %s.\n",
                     rf_card_name(card, human->screen.names).text,
                     TO_A_PERSON[rf_fault_of_play(view->table, view->hand, card)]);
    }
    return 0;
}

static bool expose(void *context, const riffle_gongzhu_view *view, riffle_cards *exposable,
                   riffle_error *error)
{
    struct human *human = context;
    say(human, "\nBefore the first lead\n");
    rf_show_hand(&human->screen, "Hand", view->hand);
    rf_show_hand(&human->screen, "Can show", *exposable);
    for (struct card_list cards; ask_for_cards(human, view, *exposable, &cards);) {
        if (!(cards.all & ~*exposable)) {
            *exposable = cards.all;
            return true;
        }
        rf_print(&human->screen.output, "  You can expose only %s.\n",
                 rf_cards_text(*exposable, ", ", human->screen.names).text);
    }
    return rf_fail(error, RIFFLE_STOPPED, "the player left");
}

struct human *rf_seat_human(const struct lineup *lineup, const struct saved_game *saved,
                            struct packs packs, struct seating *seating, riffle_error *error)
{
    const riffle_settings *settings = lineup->base.settings;
    struct human *human = rf_allocate(sizeof *human, error);
    if (!human || !rf_open_output(&human->screen.output, settings->console.output, error)) {
        free(human);
        return NULL;
    }
    const int seat = human->screen.seat = human_seat(lineup);
    human->screen.lineup = lineup;
    human->screen.names = lineup->names;
    human->saved = saved;
    human->packs = packs;
    if (riffle_is_set(settings, "checkpoint"))
        snprintf(human->path, sizeof human->path, "%s", riffle_get_text(settings, "checkpoint", 0));
    else
        riffle_file_name_beside("gongzhu.json", "saved", human->path, sizeof human->path);
    human->seating = seating;
    human->settings = settings;
    human->deals = json_array();
    seating->player[seat][seat].choose = choose;
    seating->player[seat][seat].expose = expose;
    seating->player[seat][seat].context = human;
    return human;
}

static bool is_same_deal(const struct record *record, riffle_gongzhu_rules rules,
                         const struct deal *deal)
{
    return memcmp(record->hands, deal->hands, sizeof deal->hands) == 0 &&
           are_same_rules(record->table.rules, rules) &&
           record->table.seat_of_play[0] == rf_first_leader(rules.lead, deal);
}

bool rf_play_with_human(struct human *human, riffle_gongzhu_rules rules, const struct deal *deal,
                        riffle_gongzhu_table *table, riffle_error *error)
{
    const struct records *saved = &human->saved->deals;
    const struct record *begun = human->begun < saved->count ? &saved->of[human->begun] : NULL;
    const struct seated seated = rf_seat_entrants(human->seating, EACH_IN_ITS_OWN);
    const enum kernel kernel = human->seating->kernel;
    if (begun && !is_same_deal(begun, rules, deal))
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "the saved game has other rules or deals than these options give");
    human->begun++;
    human->deal = deal;
    *table = begun ? begun->table : (riffle_gongzhu_table){0};
    bool is_finished = table->plays == PACK_SIZE;
    if (!is_finished) {
        rf_show_start(&human->screen, deal);
        is_finished = begun ? rf_finish_deal(kernel, seated.player, deal, table, error)
                            : rf_play_deal(kernel, rules, seated.player, *deal, table, error);
        if (is_finished)
            rf_show_end(&human->screen, table, deal->match);
    }
    if (table->plays)
        rf_append(&human->deals, rf_record_of(table, deal->hands, deal->number));
    return is_finished;
}

/* A game that cannot be saved is shown, so that it is not lost. */
static bool save(struct human *human, riffle_error *error)
{
    char *text = human->deals ? rf_game_text(human->settings, human->packs, human->deals) : NULL;
    const bool is_saved =
        text ? riffle_file_save(human->path, text, strlen(text), error) : rf_out_of_memory(error);
    if (text && !is_saved) {
        say(human, "The game could not be saved. Put this line in a file, and give that as "
                   "--checkpoint:\n");
        say(human, text);
        say(human, "\n");
    }
    free(text);
    return is_saved;
}

static void say_how_to_go_on(struct human *human)
{
    const struct lineup *lineup = human->screen.lineup;
    char shown[NAME_SIZE];
    bool has_outsider = false;
    for (int seat = 0; seat < GONGZHU_SEATS; seat++)
        has_outsider |=
            seat != human->screen.seat && lineup->entrant[seat].player.kind == OUTSIDE_PLAYER;
    rf_safe_name(human->path, shown);
    rf_print(&human->screen.output,
             "The game is saved. To go on with it%s%s:\n  riffle gongzhu play --checkpoint",
             riffle_is_set(human->settings, "deals") ? ", give its --deals again" : "",
             has_outsider ? ", name its players again" : "");
    const bool is_plain = !shown[strspn(shown, "abcdefghijklmnopqrstuvwxyz0123456789./_-")];
    say(human, is_plain ? " " : " '");
    for (const char *at = shown; *at; at++)
        say(human, *at == '\'' ? "'\\''" : (char[]){*at, '\0'});
    say(human, is_plain ? "\n" : "'\n");
}

static void review(struct human *human, uint64_t seed)
{
    enum { PLAYS_LISTED = 3, SAMPLES = 2000 };
    char *deals = rf_json_line(human->deals);
    say(human, "\nYour costliest plays are being worked out.\n\n");
    rf_flush(&human->screen.output, NULL);
    riffle_result *result = consult(
        human, "gongzhu review",
        json_pack("{ss si si}", "file", deals, "seat", human->screen.seat + 1, "top", PLAYS_LISTED),
        seed, SAMPLES);
    if (result)
        riffle_result_write(result, RIFFLE_TEXT, human->settings->console.output, NULL);
    riffle_result_free(result);
    free(deals);
}

bool rf_end_human(struct human *human, bool is_finished, riffle_error *error)
{
    /* A saved game that did not fit is left as it was. */
    const bool has_news = human->begun >= human->saved->deals.count && human->begun,
               is_named = riffle_is_set(human->settings, "checkpoint");
    if (is_finished) {
        save_quietly(human, &(riffle_gongzhu_table){0});
        review(human, human->packs.seed);
    }
    const bool is_over = is_finished && !must_stop(human->settings->stop),
               is_saved = has_news &&
                          (is_over && !is_named ? unlink(human->path) == 0 : save(human, error)),
               is_fine = is_over && (is_saved || !is_named);
    if (is_saved && !is_over)
        say_how_to_go_on(human);
    if (is_saved && !is_over && (is_finished || human->has_left))
        rf_fail(error, RIFFLE_STOPPED, "the player left");
    rf_finish_output(&human->screen.output, NULL);
    json_decref(human->deals);
    free(human);
    return is_fine;
}
