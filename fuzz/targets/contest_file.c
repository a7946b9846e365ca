/* Any bytes become a file that the statement allows, and that is then written unchanged. They also
 * make a dictionary that both engines can read, and the moves keep them within their room. */
#include "check/fuzz/dictionary.h"
#include "check/fuzz/driver/moves.h"
#include "contest_text.h"

#include <riffle/check.h>

static struct buffer file_of(const riffle_settings *settings, const void *bytes, size_t size)
{
    struct buffer file = {0};
    REQUIRE(riffle_contest_file(settings, bytes, size, rf_buffer_writer(&file), NULL));
    return file;
}

static void require_valid(const struct contest *contest, const struct buffer *file)
{
    struct capture results;
    open_capture(&results);
    REQUIRE(contest->reference(&(struct reference_reading){file->bytes, file->size, .strict = true,
                                                           .results = results.stream}) == 0);
    free(close_capture(&results));
}

static void require_dictionary(const uint8_t *data, size_t size)
{
    static struct pattern ENTRIES = {.text = "^(\"[] !#-[^-~]+\"\n)*$"};
    struct buffer dictionary = {0};
    rf_add_string(&dictionary, "");
    rf_add_literals((struct text){(const char *)data, (const char *)data + size}, &dictionary);
    REQUIRE(matches(&ENTRIES, dictionary.bytes));
    free(dictionary.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static riffle_settings *settings[2];
    const uint64_t variety = hash_of(data, size);
    for (int game = 0; game < 2; game++) {
        if (!settings[game])
            settings[game] = riffle_settings_new(game ? "gongzhu fuzz" : "blackjack fuzz", NULL);
        struct buffer file = file_of(settings[game], data, size),
                      again = file_of(settings[game], file.bytes, file.size);
        require_valid(game ? &GONGZHU_CONTEST : &BLACKJACK_CONTEST, &file);
        REQUIRE(strcmp(file.bytes, again.bytes) == 0);
        free(file.bytes);
        free(again.bytes);
    }
    if (!size)
        return 0;
    require_dictionary(data, size);
    struct draft draft = {malloc(size + variety % 64), size, size + variety % 64,
                          (unsigned)variety};
    REQUIRE(draft.bytes);
    memcpy(draft.bytes, data, size);
    REQUIRE(mutate(&draft) >= size && draft.size <= draft.room);
    free(draft.bytes);
    return 0;
}
