#!/bin/sh
# A quick player: its first legal card, or with PICK=last its last.
if [ "$PICK" = last ]; then
    exec grep --line-buffered -oP '\w+(?="\],"seed")'
fi
exec grep --line-buffered -oP '"legal":\["\K\w+'
