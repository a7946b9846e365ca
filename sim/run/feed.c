/* Feeds a scorer from a file, a pipe or memory, on several threads if the text is long.
 *
 * Each thread takes the next part and sees it through, so that it stays in one core's cache. The
 * steps that must go in order are turns, which each part passes on to the next. */
#include "run/workers.h"
#include "text/parts.h"

#include <errno.h>
#include <fcntl.h>
#include <riffle/feed.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    PART_BYTES = 256 * 1024,        /* with its results, this fits the second-level cache */
    WORTH_THREADS = 8 * PART_BYTES, /* any less is scored before they have paid for their start */
    WORTH_A_TURN = 64 * 1024,       /* waiting in a pipe */
    PIPE_BYTES = 4 * PART_BYTES,
    USUAL_THREADS = 8, /* at most: more would only wait for their turns to write */
};

enum turn { TO_READ, TO_PLACE, TO_JOIN, TURNS };

struct desk {
    sem_t turns[TURNS];
    struct part *part;
    char *bytes;
};

struct feed {
    riffle_scorer *scorer;
    const char *memory; /* or NULL, to read the descriptor */
    int descriptor, threads;
    uint64_t start, size; /* in memory or a file; a pipe, or its like, has no size */
    uint64_t fed;
    size_t part_bytes;
    bool is_ended;
    int failure; /* an errno */

    /* Parts end in order, so no two that are under way share a desk. */
    struct desk *desks;
    atomic_size_t taken;
    atomic_bool is_sharing;
    struct progress progress;
};

static bool wants_more(const struct feed *feed)
{
    return !feed->is_ended && rf_is_reading(feed->scorer);
}

/* read() returns what has arrived, so a case that is typed is answered at once. */
static void feed_alone(struct feed *feed, char *bytes)
{
    const ssize_t size = read(feed->descriptor, bytes, PART_BYTES);
    if (size > 0) {
        riffle_scorer_feed(feed->scorer, bytes, (size_t)size, NULL);
        feed->fed += (uint64_t)size;
    } else if (size == 0 || errno != EINTR) {
        feed->failure = size ? errno : 0;
        feed->is_ended = true;
    }
}

static bool has_backlog(const struct feed *feed)
{
    int waiting;
    return ioctl(feed->descriptor, FIONREAD, &waiting) == 0 && waiting >= WORTH_A_TURN;
}

static struct desk *desk_of(const struct feed *feed, size_t number)
{
    return &feed->desks[number % (size_t)feed->threads];
}

static void await_turn(struct desk *desk, enum turn turn)
{
    while (sem_wait(&desk->turns[turn]) != 0)
        continue;
}

/* A read that may wait comes after every earlier part, since any of those may end the text. The
 * turn that this takes is handed back to the same desk. */
static void feed_until_backlog(struct feed *feed, struct desk *desk)
{
    await_turn(desk, TO_JOIN);
    while (wants_more(feed) && !has_backlog(feed))
        feed_alone(feed, desk->bytes);
    feed->progress = rf_progress_of(feed->scorer);
    if (!wants_more(feed))
        feed->is_sharing = false;
    sem_post(&desk->turns[TO_JOIN]);
}

/* A read that fails gives nothing, and is left for feed_alone to try again and report. */
static struct text text_read(const char *bytes, ssize_t size)
{
    return (struct text){bytes, bytes + (size > 0 ? size : 0)};
}

static struct text read_part(struct feed *feed, size_t number)
{
    struct desk *desk = desk_of(feed, number);
    const size_t most = feed->part_bytes;
    const uint64_t at = (uint64_t)number * most;
    ssize_t size = 0;
    if (!feed->size) {
        await_turn(desk, TO_READ);
        if (feed->is_sharing && !has_backlog(feed))
            feed_until_backlog(feed, desk);
        if (feed->is_sharing)
            size = read(feed->descriptor, desk->bytes, most);
        sem_post(&desk_of(feed, number + 1)->turns[TO_READ]);
    } else if (at + most <= feed->size) {
        if (feed->memory)
            return text_read(feed->memory + at, (ssize_t)most);
        size = pread(feed->descriptor, desk->bytes, most, (off_t)(feed->start + at));
    }
    return text_read(desk->bytes, size);
}

static void work(void *context, size_t thread)
{
    (void)thread;
    struct feed *feed = context;
    while (feed->is_sharing) {
        const size_t number = feed->taken++;
        struct desk *desk = desk_of(feed, number), *next = desk_of(feed, number + 1);
        const struct text text = read_part(feed, number);
        rf_count_part(desk->part, text);

        await_turn(desk, TO_PLACE);
        rf_place_part(desk->part, &feed->progress);
        sem_post(&next->turns[TO_PLACE]);

        rf_score_part(desk->part);

        await_turn(desk, TO_JOIN);
        /* After a part of a file that came up short, the others would leave a hole. */
        if (!feed->size || feed->fed == (uint64_t)number * feed->part_bytes) {
            rf_join_part(feed->scorer, desk->part);
            feed->fed += text_size(text);
        }
        if (!text_size(text) || !wants_more(feed))
            feed->is_sharing = false;
        sem_post(&next->turns[TO_JOIN]);
    }
}

/* The caller feeds the start alone, as a byte-order mark could mislead the count of lines. It feeds
 * the rest too, so this may stop short for any reason, even a lack of memory. */
static void share(struct feed *feed)
{
    const int usual = rf_default_threads();
    if (!feed->threads)
        feed->threads = usual < USUAL_THREADS ? usual : USUAL_THREADS;
    if (feed->size && feed->size / PART_BYTES < (uint64_t)feed->threads)
        feed->threads = (int)(feed->size / PART_BYTES);
    const size_t desks = (size_t)feed->threads;
    if (desks < 2 || !wants_more(feed) ||
        !(feed->desks = rf_allocate(desks * sizeof *feed->desks, NULL)))
        return;
    /* An explanation is many times longer than its case. */
    feed->part_bytes = feed->scorer->options.explain ? PART_BYTES / 16 : PART_BYTES;
    feed->progress = rf_progress_of(feed->scorer);
    feed->is_sharing = true;
    for (struct desk *desk = feed->desks; desk < feed->desks + desks; desk++) {
        for (int turn = 0; turn < TURNS; turn++)
            sem_init(&desk->turns[turn], 0, desk == feed->desks);
        if (!(desk->part = rf_new_part(feed->scorer)) ||
            !(desk->bytes = aligned_alloc(STRIDE, PART_BYTES)))
            feed->is_sharing = false;
    }
    rf_share_jobs(desks, feed->threads, work, feed);
    for (struct desk *desk = feed->desks; desk < feed->desks + desks; desk++) {
        for (int turn = 0; turn < TURNS; turn++)
            sem_destroy(&desk->turns[turn]);
        rf_free_part(desk->part);
        free(desk->bytes);
    }
    free(feed->desks);
}

static bool check_feed(riffle_scorer *scorer, int threads, riffle_error *error)
{
    return riffle_scorer_feed(scorer, NULL, 0, error) &&
           ((threads >= 0 && threads <= RIFFLE_MAX_THREADS) ||
            rf_fail(error, RIFFLE_BAD_SETTING, "threads must be from 0 to %d", RIFFLE_MAX_THREADS));
}

bool riffle_feed_text(riffle_scorer *scorer, const void *bytes, size_t size, int threads,
                      riffle_error *error)
{
    if (!check_feed(scorer, threads, error))
        return false;
    if (!bytes || size < WORTH_THREADS)
        return riffle_scorer_feed(scorer, bytes, size, error);
    struct feed feed = {scorer, (const char *)bytes + PART_BYTES, .threads = threads,
                        .size = size - PART_BYTES};
    riffle_scorer_feed(scorer, bytes, PART_BYTES, NULL);
    share(&feed);
    return riffle_scorer_feed(scorer, feed.memory + feed.fed, feed.size - feed.fed, error);
}

/* Returns false for what is not a file. */
static bool share_file(struct feed *feed)
{
    struct stat its;
    if (fstat(feed->descriptor, &its) != 0 || !S_ISREG(its.st_mode))
        return false;
    const off_t start = its.st_size < WORTH_THREADS ? -1 : lseek(feed->descriptor, 0, SEEK_CUR);
    if (start >= 0 && its.st_size - start >= WORTH_THREADS) {
        feed->start = (uint64_t)start;
        feed->size = (uint64_t)(its.st_size - start);
        feed->fed = 0;
        share(feed);
        lseek(feed->descriptor, start + (off_t)feed->fed, SEEK_SET);
    }
    return true;
}

/* Only reading shows whether a pipe has much to give. One of the usual size holds too little to
 * keep its writer and a second thread busy. */
static void share_pipe(struct feed *feed, char *bytes)
{
    while (wants_more(feed) && feed->fed < WORTH_THREADS)
        feed_alone(feed, bytes);
    if (!wants_more(feed))
        return;
    if (fcntl(feed->descriptor, F_GETPIPE_SZ) < PIPE_BYTES)
        fcntl(feed->descriptor, F_SETPIPE_SZ, PIPE_BYTES);
    while (wants_more(feed) && !has_backlog(feed))
        feed_alone(feed, bytes);
    share(feed);
}

bool riffle_feed_file(riffle_scorer *scorer, int descriptor, const char *name, int threads,
                      riffle_error *error)
{
    if (!check_feed(scorer, threads, error))
        return false;
    char *bytes = aligned_alloc(STRIDE, PART_BYTES);
    if (!bytes)
        return rf_out_of_memory(error);
    struct feed feed = {scorer, .descriptor = descriptor, .threads = threads};
    if (wants_more(&feed))
        feed_alone(&feed, bytes);
    if (wants_more(&feed) && !share_file(&feed))
        share_pipe(&feed, bytes);
    while (wants_more(&feed))
        feed_alone(&feed, bytes);
    free(bytes);
    return feed.failure ? rf_fail(error, RIFFLE_IO_FAILED, "cannot read %.900s: %s",
                                  name ? name : "the text", strerror(feed.failure))
                        : riffle_scorer_feed(scorer, NULL, 0, error);
}
