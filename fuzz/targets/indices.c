/* Any bytes as index plays: they are refused, or read the same once they are written out. */
#include "casino/indices/index_text.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct indices indices = {0}, again = {0};
    riffle_error error;
    if (!rf_read_indices(size ? (const char *)data : "", size, &indices, &error)) {
        require_sound_refusal(&error, size);
        return 0;
    }
    struct capture text;
    open_capture(&text);
    for (int decision = 0; decision < DECISIONS; decision++)
        if (indices.at[decision].is_set)
            fprintf(text.stream, "%s\n",
                    rf_index_line(decision_numbered(decision), indices.at[decision]).text);
    close_capture(&text);
    REQUIRE(rf_read_indices(text.bytes, text.size, &again, NULL));
    REQUIRE(memcmp(indices.at, again.at, sizeof again.at) == 0);
    free(text.bytes);
    return 0;
}
