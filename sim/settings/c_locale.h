/* Numbers are read and written with a decimal point, whatever the caller's locale is. */
#pragma once

#include <locale.h>

static inline locale_t rf_use_c_locale(void)
{
    return uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
}

static inline void rf_restore_locale(locale_t callers)
{
    locale_t ours = uselocale(callers);
    if (ours != callers)
        freelocale(ours);
}
