/* Gathers all that a run of the program can change, with its constructors and destructors, under
 * names that image.c can find. Those with a priority under 10 are the sanitizers' and the engines',
 * and stay with the process. */
SECTIONS
{
    .data.rel.ro 0 : { *(.data.rel.ro .data.rel.ro.*) }
    riffle_data 0 : { *(.data .data.*) }
    riffle_zeros 0 : { *(.bss .bss.* COMMON) }
    riffle_constructors 0 : { *(SORT_BY_INIT_PRIORITY(.init_array.??*)) *(.init_array) }
    riffle_destructors 0 : { *(SORT_BY_INIT_PRIORITY(.fini_array.??*)) *(.fini_array) }
}
