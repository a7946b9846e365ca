/* Sifts plays in two passes: a few samples for each, and then many for the worst. What a play
 * costs depends on no other, so the sifting can be cut into batches anywhere. */
#include "gongzhu/mistakes.h"

#include "core/stop.h"
#include "run/workers.h"
#include "settings/resumed.h"
#include "settings/stored.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

/* These decide which plays a review lists, so a better method needs a new name. */
static const uint64_t SEED = 0xC0FFEE5EED0F5A0E;
enum { FIRST_SAMPLES = 64, SECOND_SAMPLES = 768, KEPT_A_MISTAKE = 3, MORE_KEPT = 30 };

enum { MOST_KEPT = KEPT_A_MISTAKE * MOST_MISTAKES + MORE_KEPT, MOST_IN_BATCH = 1 << 14 };
static const double LEAST_BATCH_SECONDS = 0.1, SECONDS_TRYING_AGAIN = 0.3;

struct suspect {
    const struct record *record;
    int play;
    int64_t cost; /* summed over the samples */
    riffle_cards better;
};

struct sifting {
    const riffle_settings *settings;
    const struct records *records;
    enum kernel kernel;
    enum player_kind kind;
    size_t top, batch;

    /* How far it has got. The suspects are the worst so far, in the order of the first pass. */
    size_t deals, choices;
    size_t count, tried_again;
    struct suspect suspect[MOST_KEPT + MOST_IN_BATCH + PACK_SIZE];
};

struct batch {
    const struct sifting *sifting;
    struct suspect *suspect;
    struct packs samples;
    double deadline;
    riffle_stop stop;
    atomic_size_t tried;
};

static struct position position_of(const struct record *record, int play)
{
    return position_before(&record->table, record->hands, play);
}

/* Once the batch must end it takes no more, so those that were tried are an unbroken range. */
static void try_next_suspect(void *context, size_t job)
{
    struct batch *batch = context;
    const struct sifting *sifting = batch->sifting;
    if (job && (rf_now() > batch->deadline || must_stop(batch->stop)))
        return;
    struct suspect *suspect = &batch->suspect[batch->tried++];
    const struct position position = position_of(suspect->record, suspect->play);
    struct adviser adviser;
    rf_start_adviser(&adviser, sifting->kernel, sifting->kind, view_of(&position));
    const riffle_cards cards = rf_distinct_choices(&adviser.view),
                       played = twin_of(cards,
                                        card_at(suspect->record->table.bit_of_play[suspect->play]));
    int64_t total[HAND_SIZE] = {0};
    struct packs samples = batch->samples;
    for (struct packs part; next_packs(&samples, WIDE_PACKS, &part);) {
        struct open_deal deals[WIDE_PACKS];
        struct wide_column outcomes[HAND_SIZE];
        rf_draw_samples(&adviser, part.seed, part.first, (int)part.count, deals);
        rf_try_cards(&adviser, cards, deals, (int)part.count, outcomes);
        for (int card = 0; card < count_cards(cards); card++)
            for (uint64_t i = 0; i < part.count; i++)
                total[card] += outcomes[card].of[i];
    }
    int best = 0;
    for (int card = 1; card < count_cards(cards); card++)
        best = total[card] > total[best] ? card : best;
    suspect->better = nth_card(cards, best);
    suspect->cost = total[best] - total[count_cards(cards & (played - 1))];
}

static int by_cost(const void *a, const void *b)
{
    const struct suspect *first = a, *second = b;
    return first->cost != second->cost ? (first->cost < second->cost) - (first->cost > second->cost)
           : first->record != second->record
               ? (first->record > second->record) - (first->record < second->record)
               : first->play - second->play;
}

static size_t try_batch(struct batch *batch, size_t count)
{
    rf_share_jobs(count, (int)riffle_get_whole(batch->sifting->settings, "threads"),
                  try_next_suspect, batch);
    return batch->tried;
}

static void add_suspects(struct sifting *sifting, const struct record *record)
{
    const int seat = (int)riffle_get_whole(sifting->settings, "seat");
    for (int play = 0; play < record->table.plays; play++) {
        const struct position position = position_of(record, play);
        const riffle_gongzhu_view view = view_of(&position);
        if ((!seat || view.seat == seat - 1) && count_cards(rf_distinct_choices(&view)) > 1)
            sifting->suspect[sifting->count++] = (struct suspect){record, .play = play};
    }
}

/* A batch is of whole deals. Its size changes no result, so it can follow the clock. */
static void sift_more_deals(struct sifting *sifting)
{
    const size_t before = sifting->count, kept = KEPT_A_MISTAKE * sifting->top + MORE_KEPT;
    while (sifting->deals < sifting->records->count && sifting->count - before < sifting->batch)
        add_suspects(sifting, &sifting->records->of[sifting->deals++]);
    const size_t added = sifting->count - before;
    const double start = rf_now();
    sifting->choices += try_batch(
        &(struct batch){
            sifting, sifting->suspect + before, {SEED, 0, FIRST_SAMPLES}, .deadline = HUGE_VAL},
        added);
    if (rf_now() - start < LEAST_BATCH_SECONDS && added && added <= MOST_IN_BATCH / 2)
        sifting->batch = 2 * added;
    qsort(sifting->suspect, sifting->count, sizeof *sifting->suspect, by_cost);
    sifting->count = kept < sifting->count ? kept : sifting->count;
}

static void try_more_again(struct sifting *sifting, riffle_stop stop)
{
    struct batch batch = {sifting,
                          sifting->suspect + sifting->tried_again,
                          {SEED, FIRST_SAMPLES, SECOND_SAMPLES},
                          rf_now() + SECONDS_TRYING_AGAIN,
                          .stop = stop};
    sifting->tried_again += try_batch(&batch, sifting->count - sifting->tried_again);
}

#define WORK_FORMAT "{sI sI sI so}"
#define SUSPECT_FORMAT "[I i I s]"

static json_t *store_work(const struct sifting *sifting)
{
    json_t *suspects = json_array();
    for (const struct suspect *its = sifting->suspect; its < sifting->suspect + sifting->count;
         its++)
        rf_append(&suspects,
                  json_pack(SUSPECT_FORMAT, (json_int_t)(its->record - sifting->records->of),
                            its->play, (json_int_t)its->cost,
                            rf_card_name(its->better, AS_NUMBERS).text));
    return json_pack(WORK_FORMAT, "deals", (json_int_t)sifting->deals, "choices",
                     (json_int_t)sifting->choices, "tried_again", (json_int_t)sifting->tried_again,
                     "suspects", suspects);
}

static bool load_suspect(json_t *stored, const struct sifting *sifting, struct suspect *suspect)
{
    json_int_t deal, cost;
    const char *better;
    if (!rf_unpack(stored, NULL, SUSPECT_FORMAT, &deal, &suspect->play, &cost, &better) ||
        (uint64_t)deal >= sifting->deals)
        return false;
    suspect->record = &sifting->records->of[deal];
    suspect->cost = cost;
    suspect->better = rf_card_in_json(json_array_get(stored, 3));
    if (suspect->play < 0 || suspect->play >= suspect->record->table.plays)
        return false;
    const struct position position = position_of(suspect->record, suspect->play);
    return suspect->better & view_of(&position).legal &&
           (cost <= 0 ||
            suspect->better != card_at(suspect->record->table.bit_of_play[suspect->play]));
}

/* Work that does not fit these deals is passed over; the keeper refuses its checkpoint. */
static void load_work(json_t *work, struct sifting *sifting)
{
    json_int_t deals = 0, choices = 0, tried_again = 0;
    json_t *suspects = NULL;
    bool fits = rf_unpack(work, NULL, WORK_FORMAT, "deals", &deals, "choices", &choices,
                          "tried_again", &tried_again, "suspects", &suspects) &&
                (uint64_t)deals <= sifting->records->count &&
                json_array_size(suspects) <= MOST_KEPT &&
                (uint64_t)choices <= (uint64_t)deals * PACK_SIZE &&
                (uint64_t)tried_again <=
                    ((uint64_t)deals < sifting->records->count ? 0 : json_array_size(suspects));
    sifting->deals = (size_t)deals;
    for (size_t i = 0; fits && i < json_array_size(suspects); i++)
        fits = load_suspect(json_array_get(suspects, i), sifting, &sifting->suspect[i]);
    sifting->deals = fits ? (size_t)deals : 0;
    sifting->choices = fits ? (size_t)choices : 0;
    sifting->tried_again = fits ? (size_t)tried_again : 0;
    sifting->count = fits ? json_array_size(suspects) : 0;
}

static bool keep_work(const struct sifting *sifting, json_t *stored, riffle_error *error)
{
    struct stage stage = {"deal", sifting->deals, sifting->records->count, stored,
                          rf_made(store_work(sifting), error)};
    if (sifting->tried_again)
        stage =
            (struct stage){"costly play", sifting->tried_again, sifting->count, stored, stage.work};
    const bool goes_on = stage.work && rf_keep_stage(sifting->settings, &stage, error) &&
                         (!must_stop(sifting->settings->stop) ||
                          rf_fail(error, RIFFLE_STOPPED, "stopped before the first pack"));
    json_decref(stage.work);
    return goes_on;
}

static bool sift(struct sifting *sifting, riffle_error *error)
{
    json_t *stored = rf_made(rf_store_settings(sifting->settings), error);
    load_work(rf_resumed_work(sifting->settings), sifting);
    bool goes_on = stored && keep_work(sifting, stored, error);
    while (goes_on && sifting->deals < sifting->records->count) {
        sift_more_deals(sifting);
        goes_on = keep_work(sifting, stored, error);
    }
    while (goes_on && sifting->tried_again < sifting->count) {
        try_more_again(sifting, sifting->settings->stop);
        goes_on = keep_work(sifting, stored, error);
    }
    json_decref(stored);
    return goes_on;
}

static bool has_mixed_rules(const struct records *records)
{
    const riffle_gongzhu_rules first = records->of->table.rules;
    bool is_mixed = false;
    for (size_t i = 1; i < records->count; i++)
        is_mixed |= !are_same_rules(records->of[i].table.rules, first);
    return is_mixed;
}

/* After a stop, some have had only the first pass. They come last. */
static void list_mistakes(struct sifting *sifting, struct mistakes *mistakes)
{
    const struct records finished = {sifting->records->of, .count = sifting->deals};
    *mistakes = (struct mistakes){
        .deals = (int64_t)sifting->deals, (int64_t)sifting->choices, has_mixed_rules(&finished)};
    qsort(sifting->suspect, sifting->tried_again, sizeof *sifting->suspect, by_cost);
    for (const struct suspect *its = sifting->suspect;
         its < sifting->suspect + sifting->count && (size_t)mistakes->count < sifting->top; its++)
        if (its->cost > 0)
            mistakes->of[mistakes->count++] =
                (struct mistake){its->record->pack, (int)(its->record - finished.of) + 1,
                                 position_of(its->record, its->play),
                                 card_at(its->record->table.bit_of_play[its->play]), its->better};
}

bool rf_find_mistakes(const riffle_settings *settings, enum player_kind kind,
                      const struct records *records, struct mistakes *mistakes, riffle_error *error)
{
    enum kernel kernel;
    struct sifting *sifting =
        rf_choose_kernel(riffle_get_text(settings, "kernel", 0), &kernel, error)
            ? rf_allocate(sizeof *sifting, error)
            : NULL;
    if (!sifting)
        return false;
    sifting->settings = settings;
    sifting->records = records;
    sifting->kernel = kernel;
    sifting->kind = kind;
    sifting->top = riffle_get_whole(settings, "top");
    sifting->batch = 1;
    riffle_error why;
    const bool is_whole = sift(sifting, &why),
               is_partial = !is_whole && why.cause == RIFFLE_STOPPED && sifting->deals &&
                            settings->keeper && settings->keeper->allows_partial;
    if (is_partial)
        try_more_again(sifting, (riffle_stop){0});
    list_mistakes(sifting, mistakes);
    mistakes->is_partial = is_partial;
    free(sifting);
    return is_whole || is_partial || rf_fail(error, why.cause, "%s", why.message);
}
