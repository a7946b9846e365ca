/* Any bytes as index plays: they are refused, or read the same once they are written out. */
#include "counting/indices.h"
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
    for (int spot = 0; spot < SPOTS; spot++)
        if (indices.at[spot].is_set)
            fprintf(text.stream, "%s\n", rf_index_line(spot_numbered(spot), indices.at[spot]).text);
    close_capture(&text);
    REQUIRE(rf_read_indices(text.bytes, text.size, &again, NULL));
    REQUIRE(memcmp(indices.at, again.at, sizeof again.at) == 0);
    free(text.bytes);
    return 0;
}
