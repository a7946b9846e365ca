# shellcheck shell=bash
# What the project's scripts share: installing packages, and building a preset.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)
# shellcheck disable=SC2034 # for the scripts that source this
test_packages=(libcmocka-dev jq time bsdutils locales python3-pytest python3-pandas clang
    libclang-rt-dev afl++)

# One at a time, because dpkg refuses to wait.
as_root() {
    if ((EUID == 0)); then flock -o "$root/dev" "$@"; else flock -o "$root/dev" sudo "$@"; fi
}

# Installs those of the named Debian packages that are missing.
need() {
    local package missing=()
    if ! command -v apt-get >/dev/null; then
        echo "dev: this needs your system's equivalents of the Debian packages $*" >&2
        return
    fi
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "dev: installing ${missing[*]}" >&2
    quietly as_root apt-get update
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install --yes --no-install-recommends "${missing[@]}"
}

need_to_build() {
    need gcc libc6-dev cmake ninja-build librandom123-dev libjansson-dev libcsv-dev \
        libutf8proc-dev "$@"
}

# Makes an environment of conda-forge's packages in build/NAME, unless it has been made of those.
conda_environment() (
    local prefix=$root/build/$1
    if ! command -v micromamba >/dev/null; then
        echo "dev: this needs micromamba on the PATH, to get ${*:2} from conda-forge" >&2
        exit 1
    fi
    mkdir -p "$root/build" && exec 9>"$prefix.lock" && flock 9
    grep -qsxF "${*:2}" "$prefix/made" ||
        quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "${@:2}"
    echo "${*:2}" >"$prefix/made"
)

# Debian 12 has no ruff, no scikit-build-core and no Gymnasium.
# shellcheck disable=SC2034 # for the scripts that source this
python_tools=$root/build/python-tools/bin
need_python_tools() {
    conda_environment python-tools python pip scikit-build-core ruff 'mypy>=2' numpy pandas \
        pandas-stubs pytest gymnasium matplotlib-base
}

# Shows a command's output only if it fails. It leaves standard input for riffle.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || { echo "$output" >&2 && return 1; }
}

configure() {
    [[ $root/build/$1/configured -nt $root/CMakePresets.json ]] && return
    echo "dev: building in build/$1" >&2
    quietly cmake -S "$root" --preset "$1" && touch "$root/build/$1/configured"
}

# Further arguments go to cmake --build. The lock lets both ends of a pipe ask for one build.
build() (
    cd "$root" && mkdir -p build && exec 9>"build/$1.lock" || exit
    flock 9
    configure "$1" && quietly cmake --build --preset "$1" --parallel "$cores" "${@:2}"
)
