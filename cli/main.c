/* The riffle command. */
#include "dispatch.h"

int main(int argc, const char **argv)
{
    return dispatch(argc, argv, NULL);
}
