/* Runs a fuzz target on files and folders, with no engine and with any compiler. */
#include "fuzz.h"

#include <ftw.h>
#include <sys/stat.h>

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

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++) {
        if (nftw(argv[i], replay, 16, 0) != 0) {
            perror(argv[i]);
            return 1;
        }
    }
    fprintf(stderr, "%d inputs replayed\n", replayed);
    return replayed == 0;
}
