/* The fuzz target that is linked with a user's program, for either engine. It trades the engine's
 * bytes with riffle for a valid file, runs the program on that, and sends riffle the output to
 * judge. So it needs no library, and the engine only ever learns what was covered. */
#include "image.h"
#include "messages.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* Each engine takes a case's features for more lines of code. */
#ifdef FOR_AFL
__attribute__((section("__sancov_guards"), used)) static uint32_t guards[FEATURES_SENT];
void reach(uint32_t *guard) __asm__("__sanitizer_cov_trace_pc_guard");
#define MARK(feature) reach(&guards[feature])
#else
__attribute__((section("__libfuzzer_extra_counters"), used)) static uint8_t marks[FEATURES_SENT];
#define MARK(feature) (marks[feature] = 1)
#endif

/* libFuzzer's counters. Those of AFL++ are in shared memory already. */
extern uint8_t counters[] __asm__("__start___sancov_cntrs") __attribute__((weak)),
    counters_end[] __asm__("__stop___sancov_cntrs") __attribute__((weak));
static uint8_t *shared_counters;

static struct stream {
    int file;
    char path[32];
} input, output;

/* It fails when riffle has gone, or has heard enough. */
static void require(bool is_fine)
{
    if (!is_fine)
        _exit(EXIT_SUCCESS);
}

static void open_stream(struct stream *stream)
{
    stream->file = memfd_create("stream", 0);
    snprintf(stream->path, sizeof stream->path, "/proc/self/fd/%d", stream->file);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    enum { MOST_OUTPUT = 64 << 20 };
    (void)argc, (void)argv;
    /* AFL++ starts it in a session of its own, out of the reach of riffle's watchdog. */
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){MOST_OUTPUT, MOST_OUTPUT});
    open_stream(&input);
    open_stream(&output);
    shared_counters = mmap(NULL, (size_t)(counters_end - counters) + 1, PROT_READ | PROT_WRITE,
                           MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    require(shared_counters != MAP_FAILED);
    riffle_image_save();
    return 0;
}

/* Streams are opened anew, whatever the last run did to them. */
static bool run(void)
{
    static char buffers[2][BUFSIZ];
    require(freopen(input.path, "r", stdin) && freopen(output.path, "w", stdout));
    setvbuf(stdin, buffers[0], _IOFBF, BUFSIZ);
    setvbuf(stdout, buffers[1], _IOFBF, BUFSIZ);
    return riffle_image_run() == 0;
}

static bool run_in_child(void)
{
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const bool has_passed = run();
        for (uint8_t *counter = counters; counter < counters_end; counter++)
            shared_counters[counter - counters] = *counter;
        _exit(!has_passed);
    }
    int status;
    require(child > 0 && waitpid(child, &status, 0) == child);
    for (uint8_t *counter = counters; counter < counters_end; counter++)
        *counter = shared_counters[counter - counters];
    return status == 0;
}

static void send_request(const struct request *request, size_t size)
{
    require(send(RIFFLE_SOCKET, request, offsetof(struct request, text) + size, MSG_NOSIGNAL) > 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static struct request request;
    static struct reply reply;
    static bool has_run;
    if (!has_run) /* in this process, which AFL++ has forked */
        has_run = prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;

    request.kind = BYTES;
    size = size < LONGEST_TEXT ? size : LONGEST_TEXT;
    memcpy(request.text, bytes, size);
    send_request(&request, size);
    const ssize_t length =
        recv(RIFFLE_SOCKET, &reply, sizeof reply, 0) - (ssize_t)offsetof(struct reply, text);
    require(length > 0 && pwrite(input.file, reply.text, (size_t)length, 0) == length &&
            ftruncate(input.file, length) == 0);
    for (int feature = 0; feature < FEATURES_SENT; feature++)
        if (reply.features[feature])
            MARK(feature);

    request.kind = (reply.forks ? run_in_child() : run()) ? OUTPUT_OF_SUCCESS : OUTPUT_OF_FAILURE;
    const ssize_t written = pread(output.file, request.text, LONGEST_TEXT, 0);
    send_request(&request, written > 0 ? (size_t)written : 0);
    return 0;
}
