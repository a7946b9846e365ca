/* Runs a fuzz target on files and folders, with any compiler. Built by afl-clang-fast and given no
 * files, it serves afl-fuzz in persistent mode. */
#include "fuzz.h"

#include <ftw.h>
#include <sys/stat.h>
#include <unistd.h>

static int replayed;

/* The buffer has the input's exact size, so that a sanitizer sees a read past its end. */
static int replay(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)walk;
    if (kind == FTW_D)
        return 0;
    FILE *file = fopen(path, "rb");
    if (!file)
        return -1;
    size_t size = (size_t)status->st_size;
    uint8_t *input = malloc(size);
    bool is_read = input && fread(input, 1, size, file) == size;
    fclose(file);
    if (is_read) {
        fprintf(stderr, "%s\n", path);
        LLVMFuzzerTestOneInput(input, size);
        replayed++;
    }
    free(input);
    return is_read ? 0 : -1;
}

#ifdef __AFL_FUZZ_TESTCASE_LEN
#pragma clang diagnostic ignored "-Weverything" /* within the macros of AFL++ */
__AFL_FUZZ_INIT()

/* The driver that AFL++ ships warms up on an input of its own. A fault that this input shows makes
 * every seed seem to crash, and leaves no find to report. */
static int serve_afl(void)
{
    __AFL_INIT();
    const uint8_t *shared = __AFL_FUZZ_TESTCASE_BUF;
    while (__AFL_LOOP(100000)) {
        size_t size = __AFL_FUZZ_TESTCASE_LEN;
        uint8_t *input = malloc(size);
        REQUIRE(input);
        LLVMFuzzerTestOneInput(memcpy(input, shared, size), size);
        free(input);
    }
    return 0;
}
#endif

int main(int argc, char **argv)
{
#ifdef __AFL_FUZZ_TESTCASE_LEN
    if (argc == 1)
        return serve_afl();
#endif
    is_replaying = true;
    for (int i = 1; i < argc; i++) {
        if (nftw(argv[i], replay, 16, 0) != 0) {
            perror(argv[i]);
            return 1;
        }
    }
    fprintf(stderr, "%d inputs replayed\n", replayed);
    return replayed == 0;
}
