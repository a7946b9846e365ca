/* Laying a tally out, and describing it. */
#include "result/study/tally.h"

#include "core/moments.h"

#include <string.h>

static int axes_in(const struct tally_axis axes[MAX_AXES])
{
    int count = 0;
    while (count < MAX_AXES && axes[count].name)
        count++;
    return count;
}

static void measure(struct tally_block *block)
{
    block->variables = block->crossed->name != NULL;
    for (int i = 0; i < axes_in(block->crossed); i++)
        block->variables *= block->crossed[i].size;
    block->length = block->crossed->name ? moments_length(block->variables) : 1;
    for (int i = axes_in(block->by) - 1; i >= 0; i--) {
        block->stride[i] = block->length;
        block->length *= block->by[i].size;
    }
}

void rf_shape_tally(struct tally_shape *shape)
{
    struct tally_block *leader = shape->block;
    for (struct tally_block *block = leader; block < shape->block + MAX_BLOCKS && block->name;
         block++) {
        measure(block);
        leader = block->is_interleaved ? leader : block;
        block->start = block == leader ? shape->length : leader->start + *leader->stride;
        const int stride = *block->stride + (block == leader ? 0 : *leader->stride);
        for (struct tally_block *shared = leader; shared <= block; shared++)
            *shared->stride = stride;
        shape->length += block->length;
        shape->first_format_length += block->is_format_2 ? 0 : block->length;
        shape->may_be_absent += block->may_be_absent ? block->length : 0;
    }
}

static json_t *describe_axes(const struct tally_axis axes[MAX_AXES], const int *strides)
{
    json_t *list = json_array();
    for (int i = 0; i < axes_in(axes); i++) {
        json_t *axis = json_pack("{ss si}", "axis", axes[i].name, "size", axes[i].size),
               *names = json_array();
        if (strides)
            rf_set(&axis, "stride", json_integer(strides[i]));
        for (const char *at = axes[i].names; at && *(at += *at == ' '); at += strcspn(at, " "))
            rf_append(&names, json_stringn(at, strcspn(at, " ")));
        if (json_array_size(names) < (size_t)axes[i].size) {
            rf_set(&axis, "first", json_integer(axes[i].first));
            rf_set(&axis, "step", json_integer(axes[i].step ? axes[i].step : 1));
        }
        if (axes[i].names)
            rf_set(&axis, "names", json_incref(names));
        json_decref(names);
        rf_append(&list, axis);
    }
    return list;
}

json_t *rf_describe_tally(const struct tally_shape *shape)
{
    json_t *blocks = json_array();
    for (const struct tally_block *block = shape->block; block < shape->block + MAX_BLOCKS; block++)
        if (block->length)
            rf_append(&blocks,
                      json_pack("{ss si so so}", "block", block->name, "start", block->start, "by",
                                describe_axes(block->by, block->stride), "crossed",
                                describe_axes(block->crossed, NULL)));
    return blocks;
}
