/* Deals from a PBN file. */
#include "gongzhu/deal_file.h"

#include "core/fnv.h"
#include "settings/input_file.h"
#include "settings/resumed.h"

#include <errno.h>
#include <inttypes.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_DEALS = 10000000 };

/* Consecutive boards make one node of a tree, so a file that is in order needs just one. */
struct boards {
    uint64_t first, last;
};

static int by_number(const void *a, const void *b)
{
    const struct boards *one = a, *other = b;
    return (one->first > other->last) - (one->last < other->first);
}

struct board_filter {
    bool (*use_deal)(void *context, const struct deal *deal, riffle_error *error);
    void *context, *used;
    struct boards *latest;
};

static bool use_board(struct board_filter *filter, uint64_t number, riffle_error *error)
{
    if (filter->latest && number && filter->latest->last == number - 1) {
        filter->latest->last = number;
        return true;
    }
    struct boards *boards = filter->latest = rf_allocate(sizeof *boards, error);
    if (!boards)
        return false;
    *boards = (struct boards){number, number};
    if (tsearch(boards, &filter->used, by_number))
        return true;
    free(boards);
    return rf_out_of_memory(error);
}

/* Never 0. It goes by the cards, so it is the same whichever repeats are left out. */
static uint64_t own_seed_of(const struct deal *deal)
{
    return fnv_of(FNV_64, deal->hands, sizeof deal->hands) | 1;
}

static bool seed_deal(void *context, const struct deal *deal, riffle_error *error)
{
    struct board_filter *filter = context;
    struct deal seeded = *deal;
    if (tfind(&(struct boards){deal->number, deal->number}, &filter->used, by_number))
        seeded.seed ^= own_seed_of(deal);
    else if (!use_board(filter, deal->number, error))
        return false;
    return filter->use_deal(filter->context, &seeded, error);
}

static bool feed_file(const char *path, struct pbn_reader *reader, riffle_error *error)
{
    bool is_stdin = strcmp(path, "-") == 0, is_fine = true;
    if (is_stdin && feof(stdin))
        return rf_fail(error, RIFFLE_BAD_SETTING,
                       "standard input can be read only once: give --deals the name of a file");
    FILE *file = is_stdin ? stdin : fopen(path, "re");
    char chunk[4096];
    for (size_t size; file && is_fine && (size = fread(chunk, 1, sizeof chunk, file));)
        is_fine = rf_feed_pbn(reader, (struct text){chunk, chunk + size}, error);
    if (!file || ferror(file))
        is_fine = rf_fail(error, RIFFLE_IO_FAILED, "cannot read %.512s: %s", path, strerror(errno));
    is_fine = is_fine && rf_finish_pbn(reader, error);
    if (!is_fine && error && error->line)
        rf_blame_file(is_stdin ? "<stdin>" : path, error);
    rf_close_lines(&reader->lines);
    if (file && !is_stdin)
        fclose(file);
    return is_fine;
}

bool rf_read_deal_file(const char *path, const struct pbn_reader *reader, riffle_error *error)
{
    struct board_filter filter = {reader->use_deal, .context = reader->context};
    struct pbn_reader filtered = {seed_deal, &filter, .deal = reader->deal};
    const bool is_read = feed_file(path, &filtered, error);
    tdestroy(filter.used, free);
    return is_read;
}

struct deal_list {
    struct deal *deal;
    size_t count, room;
};

/* Until the repeats are out, a deal's seed is twice its position, plus one if it needs its own. */
static bool keep_deal(void *context, const struct deal *deal, riffle_error *error)
{
    struct deal_list *list = context;
    if (list->count == MAX_DEALS)
        return rf_fail(error, RIFFLE_BAD_INPUT,
                       "a study takes at most 10,000,000 deals from a file");
    if (list->count == list->room) {
        struct deal *grown =
            reallocarray(list->deal, list->room = 2 * list->room + 64, sizeof *deal);
        if (!grown)
            return rf_out_of_memory(error);
        list->deal = grown;
    }
    list->deal[list->count] = *deal;
    list->deal[list->count].seed = 2 * list->count + (deal->seed != 0);
    list->count++;
    return true;
}

static int by_position(const void *a, const void *b)
{
    const struct deal *first = a, *second = b;
    return (first->seed > second->seed) - (first->seed < second->seed);
}

static int by_hands(const void *a, const void *b)
{
    const struct deal *first = a, *second = b;
    const int order = memcmp(first->hands, second->hands, sizeof first->hands);
    return order ? order : by_position(a, b);
}

/* A match's file has each board once for every table. Those are no independent samples. */
static size_t drop_repeats(struct deal_list *list)
{
    const size_t count = list->count;
    qsort(list->deal, count, sizeof *list->deal, by_hands);
    list->count = 1;
    for (size_t i = 1; i < count; i++)
        if (memcmp(list->deal[i].hands, list->deal[list->count - 1].hands,
                   sizeof list->deal->hands) != 0)
            list->deal[list->count++] = list->deal[i];
    qsort(list->deal, list->count, sizeof *list->deal, by_position);
    return count - list->count;
}

static bool read_deals(const riffle_settings *settings, struct deal_set *deals, riffle_error *error)
{
    struct deal_list list = {0};
    const bool is_read =
        rf_read_deal_file(riffle_get_text(settings, "deals", 0),
                          &(struct pbn_reader){keep_deal, .context = &list}, error);
    *deals = (struct deal_set){list.deal, .hash = FNV_64.basis,
                               .path = json_incref(rf_value(settings, "deals"))};
    if (!is_read)
        return false;
    deals->repeats = drop_repeats(&list);
    deals->count = list.count;
    /* A run that began with shared choices must end with them. */
    const json_t *resumed = rf_resumed_value(settings, "deal-set");
    const bool shares_choices = resumed && !json_object_get(resumed, "on_used_boards");
    for (struct deal *deal = list.deal; deal < list.deal + list.count; deal++) {
        deals->on_used_boards += deal->seed % 2;
        deal->seed = deal->seed % 2 && !shares_choices ? own_seed_of(deal) : 0;
        deals->hash =
            fnv_add(FNV_64, deals->hash, (const char *)&deal->number, sizeof deal->number);
        deals->hash = fnv_add(FNV_64, deals->hash, (const char *)deal->hands, sizeof deal->hands);
    }
    deals->shares_choices = shares_choices && deals->on_used_boards;
    return true;
}

static void resolve_deals(riffle_study *study, const struct deal_set *deals)
{
    char text[NAME_SIZE];
    snprintf(text, sizeof text,
             "%zu of the file's deals repeat earlier ones, and are left out, since the error bars "
             "need independent deals",
             deals->repeats);
    if (deals->repeats)
        rf_add_note(study->note, text);
    if (deals->shares_choices)
        rf_add_note(study->note,
                    "in this checkpoint, deals that have the same board share their random "
                    "choices, so its error bars may be too narrow; a new run's are right");
    json_t *set = json_pack("{sI so}", "deals", (json_int_t)deals->count, "hash",
                            json_sprintf("%016" PRIx64, deals->hash));
    if (deals->on_used_boards && !deals->shares_choices)
        rf_set(&set, "on_used_boards", json_integer((json_int_t)deals->on_used_boards));
    rf_safe_name(riffle_get_text(study->settings, "deals", 0), text);
    rf_resolve(study->settings, "deals", json_string(text));
    rf_resolve(study->settings, "deal-set", set);
}

void rf_free_deals(struct deal_set *deals)
{
    if (deals->path)
        free(deals->deal);
    json_decref(deals->path);
}

bool rf_load_deals(riffle_study *study, const struct deal_set *earlier, struct deal_set *deals,
                   riffle_error *error)
{
    if (!riffle_is_set(study->settings, "deals"))
        return true;
    if (earlier) {
        *deals = *earlier;
        deals->path = NULL;
    } else if (!study->settings->is_stored && !read_deals(study->settings, deals, error)) {
        return false;
    }
    if (deals->deal)
        resolve_deals(study, deals);
    const json_int_t count =
        json_integer_value(json_object_get(rf_value(study->settings, "deal-set"), "deals"));
    study->has_last_pack = true;
    study->max_packs = study->usual_packs = (uint64_t)count;
    study->chunk = study->chunk < WIDE_PACKS ? study->chunk : WIDE_PACKS;
    return (count > 0 && count <= MAX_DEALS) ||
           (study->settings->given ? rf_fail(error, RIFFLE_BAD_INPUT,
                                             "it is damaged: it does not say how many deals it had")
                                   : rf_out_of_memory(error));
}
