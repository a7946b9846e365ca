# shellcheck shell=bash
# What the tests of the packages and of the wheel share.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/../scripts/common.sh"

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

expect() {
    local output
    output=$("${@:2}")
    [[ $output == *"$1"* ]] || fail "${*:2} should print '$1', not: $output"
}

# Makes a repository of a folder.
commit_all() {
    git -C "$1" init --quiet --initial-branch=main
    git -C "$1" add .
    git -C "$1" -c user.name=riffle -c user.email= commit --quiet --message=Source
}
