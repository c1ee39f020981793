# shellcheck shell=bash
# Sourced by the other scripts: goes to the top of the checkout and installs what they need.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# shellcheck disable=SC2034 # used by the scripts that source this one
build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-svg-dev qt6-l10n-tools qt6-qpa-plugins
    qt6-translations-l10n libgl-dev fonts-dejavu-core libopencv-core-dev libopencv-imgproc-dev qt6-pdf-dev
    qt6-image-formats-plugins)

cache=${XDG_CACHE_HOME:-$HOME/.cache}
export PASAPAS_WINDOWS_PREFIX=$cache/pasapas-windows

# need PACKAGE...: installs those of the Debian packages that are missing.
need() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system, so nothing is installed for you. You need a C++20 compiler, CMake 3.25," \
            "Ninja, OpenCV 4, and Qt 6.4 or later with its SVG and PDF modules and Linguist tools. On Debian the" \
            "packages are: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# private_apt FOLDER deb|deb-src ARGUMENT...: apt-get on the system's Debian archives, with lists and downloads of its
# own in that folder, so that the system's settings are left alone.
private_apt() {
    local folder=$1 type=$2
    shift 2
    mkdir -p "$folder/lists/partial" "$folder/cache/archives/partial"
    apt-get indextargets --format "$type \$(REPO_URI) \$(RELEASE) main" 'Origin: Debian' | sort -u >"$folder/sources.list"
    apt-get -qq -o Dir::Etc::SourceList="$folder/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$folder/lists" -o Dir::Cache="$folder/cache" -o Debug::NoLocking=true \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

version_of() {
    sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "build/$1/CMakeCache.txt"
}

# Prints the files that are new or have changed since the last release, which is the commit before the latest to raise
# the version. It prints them all if the history does not tell, or the checks' own rules have changed.
changed_files() {
    local raised
    raised=$(git log -1 --format=%H -G'^project\(pasapas VERSION' -- CMakeLists.txt 2>/dev/null) || true
    if [[ -z ${PASAPAS_CHECK_ALL:-} && -n $raised ]] && git diff --quiet "$raised^" -- .clang-tidy 2>/dev/null; then
        git diff --name-only "$raised^"
        git ls-files --others --exclude-standard
    else
        find app core ui tests -type f
    fi
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# build PRESET [TARGET]. Where CI is set, a warning is an error.
build() {
    local strict=OFF
    [[ -z ${CI:-} ]] || strict=ON
    cmake --preset "$1" --log-level=WARNING -D CMAKE_COMPILE_WARNING_AS_ERROR=$strict >/dev/null
    cmake --build --preset "$1" --parallel "$(cores)" --target "${2:-all}"
}
