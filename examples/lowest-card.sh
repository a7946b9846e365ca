#!/bin/sh
# A Gongzhu player that always plays its lowest legal card:
#
#   riffle gongzhu compare heuristic exec:examples/lowest-card.sh --packs 200
#
# The ace is numbered 1, but is high. Without --unbuffered, riffle would wait for the answer in vain.
exec jq --unbuffered --raw-output '.legal | min_by(.[1:] | (tonumber + 11) % 13)'
