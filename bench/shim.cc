// Google Benchmark, from C.
#include "shim.h"

#include <benchmark/benchmark.h>

struct bench {
    benchmark::State &state;
    int64_t value;
};

static bool has_failed;

void bench_register(const bench_plan *plan)
{
    auto run = [function = plan->run, variant = plan->variant,
                value = plan->value](benchmark::State &state) {
        bench handle{state, value};
        function(&handle, variant);
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers.
    auto *registered = benchmark::RegisterBenchmark(plan->name, run);
    if (plan->argument)
        registered->ArgName(plan->argument)->Arg(plan->value);
    if (plan->real_time)
        registered->UseRealTime();
}

bool bench_next_batch(bench *handle)
{
    return handle->state.KeepRunning();
}

int64_t bench_argument(const bench *handle)
{
    return handle->value;
}

void bench_count(bench *handle, int64_t items, int64_t bytes)
{
    handle->state.SetItemsProcessed(handle->state.iterations() * items);
    if (bytes)
        handle->state.SetBytesProcessed(handle->state.iterations() * bytes);
}

void bench_fail(bench *handle, const char *why)
{
    has_failed = true;
    handle->state.SkipWithError(why);
}

int bench_main(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    size_t ran = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return has_failed || ran == 0;
}
