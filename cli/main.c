/* The riffle command. */
#include "dispatch.h"
#include "interrupt.h"

int main(int argc, const char **argv)
{
    const int status = dispatch(argc, argv, NULL);
    return caught_signal() ? die_of(caught_signal()) : status;
}
