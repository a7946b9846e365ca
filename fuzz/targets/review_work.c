/* Any JSON as the work that a stopped review left in its checkpoint. The review goes on from it or
 * starts afresh, and either way lists only plays that had a better one. */
#include "fuzz.h"
#include "gongzhu/mistakes.h"
#include "settings/resumed.h"

#include <riffle/riffle.h>

/* Two deals, cut short so that there is little to sift. */
static void play_deals(struct records *records)
{
    struct capture text;
    riffle_settings *settings = riffle_settings_new("gongzhu play", NULL);
    REQUIRE(riffle_set(settings, "format", "json", NULL));
    riffle_study *study = riffle_study_new(settings, NULL);
    REQUIRE(riffle_replay(study, &(riffle_run_options){sizeof(riffle_run_options), .packs = 2},
                          open_capture(&text), NULL));
    close_capture(&text);
    REQUIRE(rf_read_records(text.bytes, text.size, records, NULL));
    for (size_t i = 0; i < records->count; i++)
        records->of[i].table = table_before(&records->of[i].table, 2);
    free(text.bytes);
    riffle_study_free(study);
    riffle_settings_free(settings);
}

/* The sifting takes far longer than the reading, so most inputs stop once they are read. */
static bool goes_on;

static bool keep(struct keeper *keeper, const struct stage *stage, riffle_error *error)
{
    (void)keeper;
    REQUIRE(stage->done <= stage->total && stage->work);
    return goes_on || rf_fail(error, RIFFLE_STOPPED, "stopped");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct records records;
    if (!records.count)
        play_deals(&records);
    json_t *work = json_loadb(size ? (const char *)data : "", size, 0, NULL);
    if (!work)
        return 0;
    struct keeper keeper = {json_pack("{so}", SET_UP_KEY, work), .keep = keep};
    struct mistakes found;
    riffle_settings *settings = riffle_settings_new("gongzhu review", NULL);
    REQUIRE(riffle_set(settings, "threads", "1", NULL));
    settings->keeper = &keeper;
    goes_on = sometimes(&(uint64_t){hash_of(data, size)}, 32);
    REQUIRE(rf_find_mistakes(settings, RANDOM_PLAYER, &records, &found, NULL) == goes_on);
    REQUIRE((goes_on ? found.deals == 2 : found.deals <= 2) && found.count <= 10);
    for (const struct mistake *its = found.of; its < found.of + found.count; its++)
        REQUIRE(count_cards((its->played | its->better) & view_of(&its->position).legal) == 2);
    riffle_settings_free(settings);
    json_decref(keeper.checkpoint);
    return 0;
}
