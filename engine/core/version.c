/* The version, which the build supplies. */
#include <riffle/base.h>

const char *riffle_version(void)
{
    return RIFFLE_VERSION;
}
