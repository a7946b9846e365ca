/* Any bytes as Gongzhu contest text. */
#include "contest_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_contest_bytes(&GONGZHU_CONTEST, data, size);
    return 0;
}
