/* exp and log from the four operations in 113 bits, which IEEE 754 fixes to the last of them. */
#include "stats/exponential.h"

#include <float.h>
#include <math.h>

#if LDBL_MANT_DIG == 113
typedef long double quad;
#else
typedef __float128 quad;
#endif

/* Taylor's series of a small fraction of x, squared back up. That leaves 90 bits right. */
static quad quad_exp(quad x)
{
    enum { HALVINGS = 20, TERMS = 10 };
    quad power = 1;
    for (int n = TERMS; n > 0; n--)
        power = 1 + power * x / (n << HALVINGS);
    for (int i = 0; i < HALVINGS; i++)
        power *= power;
    return power;
}

double rf_exp(double x)
{
    return x < -750 ? 0 : (double)quad_exp(x);
}

/* Newton's method, from a start that is exact. */
double rf_log(double x)
{
    quad root = ilogb(x) * M_LN2;
    for (int i = 0; i < 8; i++)
        root += x * quad_exp(-root) - 1;
    return (double)root;
}
