/* Which kernels this processor can run. */
#include "core/kernel.h"

#include "core/error.h"

static const char *const NAMES[] = {[KERNEL_PORTABLE] = "portable", [KERNEL_AVX2] = "avx2"};

static enum kernel fastest_kernel(void)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return KERNEL_AVX2;
#endif
    return KERNEL_PORTABLE;
}

const char *riffle_kernel_name(int index)
{
    return index >= 0 && index <= (int)fastest_kernel() ? NAMES[index] : NULL;
}

bool rf_choose_kernel(const char *name, enum kernel *kernel, riffle_error *error)
{
    int chosen = (int)fastest_kernel();
    if (name)
        chosen = rf_choose("on this processor the kernel", name, NAMES, chosen + 1, error);
    *kernel = chosen < 0 ? KERNEL_PORTABLE : (enum kernel)chosen;
    return chosen >= 0;
}
