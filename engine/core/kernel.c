/* Which kernels this processor can run. */
#include "core/kernel.h"

#include "core/error.h"

#include <string.h>
#include <strings.h>

#define NAME_OF(id, name, runs, unused) name,
#define ID_OF(id, name, runs, unused) #id,
#define RUNS(id, name, runs, unused) runs,

const char *rf_kernel_name(enum kernel kernel)
{
    static const char *const NAMES[] = {KERNEL_TABLE(NAME_OF, )};
    return NAMES[kernel];
}

const char *rf_kernel_id(enum kernel kernel)
{
    static const char *const IDS[] = {KERNEL_TABLE(ID_OF, )};
    return IDS[kernel];
}

enum kernel rf_next_kernel(enum kernel kernel)
{
    const bool runs[] = {KERNEL_TABLE(RUNS, )};
    do
        kernel++;
    while (kernel < KERNELS && !runs[kernel]);
    return kernel;
}

/* What users may choose here, slowest first: each name, and the best build that has it. */
struct offer {
    int count;
    const char *name[KERNELS];
    enum kernel kernel[KERNELS];
};

static struct offer offered_kernels(void)
{
    struct offer offer = {1, {rf_kernel_name(KERNEL_PORTABLE)}, {KERNEL_PORTABLE}};
    for (enum kernel its = KERNEL_PORTABLE; its < KERNELS; its = rf_next_kernel(its)) {
        const char *name = rf_kernel_name(its);
        if (!*name)
            continue;
        offer.count += strcmp(name, offer.name[offer.count - 1]) != 0;
        offer.name[offer.count - 1] = name;
        offer.kernel[offer.count - 1] = its;
    }
    return offer;
}

const char *riffle_kernel_name(int index)
{
    const struct offer offer = offered_kernels();
    return index >= 0 && index < offer.count ? offer.name[index] : NULL;
}

bool rf_choose_kernel(const char *name, enum kernel *kernel, riffle_error *error)
{
    for (*kernel = KERNEL_PORTABLE; name && *kernel < KERNELS; *kernel = rf_next_kernel(*kernel))
        if (strcasecmp(name, rf_kernel_id(*kernel)) == 0)
            return true;
    const struct offer offer = offered_kernels();
    int chosen = offer.count - 1;
    if (name)
        chosen = rf_choose("on this processor the kernel", name, offer.name, offer.count, error);
    *kernel = offer.kernel[chosen < 0 ? 0 : chosen];
    return chosen >= 0;
}
