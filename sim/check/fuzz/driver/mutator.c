/* Gives each engine the moves, as one more mutator beside its own. */
#include "moves.h"

#ifdef FOR_AFL
/* For these, afl-fuzz loads this file as a library. */
void *afl_custom_init(void *afl, unsigned seed);
size_t afl_custom_fuzz(void *state, uint8_t *bytes, size_t size, uint8_t **changed, uint8_t *other,
                       size_t other_size, size_t room);
unsigned afl_custom_fuzz_count(void *state, const uint8_t *bytes, size_t size);
void afl_custom_deinit(void *state);

void *afl_custom_init(void *afl, unsigned seed)
{
    static uint8_t bytes[4096];
    static struct draft draft;
    (void)afl;
    draft = (struct draft){bytes, .room = sizeof bytes, .random = seed};
    return &draft;
}

size_t afl_custom_fuzz(void *state, uint8_t *bytes, size_t size, uint8_t **changed, uint8_t *other,
                       size_t other_size, size_t room)
{
    struct draft *draft = state;
    (void)other, (void)other_size;
    draft->room = room < draft->room ? room : draft->room;
    draft->size = size < draft->room ? size : draft->room;
    *changed = memcpy(draft->bytes, bytes, draft->size);
    return draft->size ? mutate(draft) : 0;
}

/* For each of the 16 rounds that afl-fuzz gives an input. Left to itself, it spends seconds. */
unsigned afl_custom_fuzz_count(void *state, const uint8_t *bytes, size_t size)
{
    (void)state, (void)bytes, (void)size;
    return 96;
}

void afl_custom_deinit(void *state)
{
    (void)state;
}
#else
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t room);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed);

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t room, unsigned seed)
{
    struct draft draft = {bytes, size, room, seed};
    return size && below(&draft, 3) ? mutate(&draft) : LLVMFuzzerMutate(bytes, size, room);
}
#endif
