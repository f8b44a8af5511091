#!/bin/sh
# Usage: setup.sh run | test | constraints. Set PYTHON to choose the interpreter, and CHROMIUM the browser.
set -eu
cd "$(dirname "$0")/.."
export PIP_DISABLE_PIP_VERSION_CHECK=1

say() { printf '%s\n' "$*" >&2; }
die() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

has_any() {
    for program in $1; do
        if has "$program"; then return 0; fi
    done
    return 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        say "That needs root, and there is no sudo. As root, run: $*"
        return 1
    fi
}

# Arguments: a name for people, then the package for apt-get, dnf, pacman, apk and brew.
install_package() {
    notice="$1 is missing. Installing it on this system (you may be asked for your password) with"
    if has apt-get; then
        say "$notice: apt-get install $2"
        # One broken source fails the update, yet the package may still be available.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$2"
    elif has dnf; then
        say "$notice: dnf install $3"
        as_root dnf install -y "$3"
    elif has pacman; then
        say "$notice: pacman -S $4"
        as_root pacman -S --needed --noconfirm "$4"
    elif has apk; then
        say "$notice: apk add $5"
        as_root apk add "$5"
    elif has brew; then
        say "$notice: brew install $6"
        brew install "$6"
    else
        say "$1 is missing, and so are apt-get, dnf, pacman, apk and brew."
        return 1
    fi
}

# Arguments: the programs any one of which will do, then those of install_package.
need() {
    programs=$1
    shift
    has_any "$programs" || install_package "$@"
}

need_redis() { need "redis-server valkey-server" Redis redis-server valkey valkey redis redis; }

need_chromium() {
    if [ -n "${CHROMIUM:-}" ]; then
        has "$CHROMIUM"
        return
    fi
    # chromium.py looks for the same programs.
    need "chromium chromium-browser google-chrome /Applications/Chromium.app/Contents/MacOS/Chromium" \
        Chromium chromium chromium chromium chromium chromium
}

need_libreoffice() {
    need soffice LibreOffice libreoffice-writer libreoffice-writer libreoffice-still libreoffice-writer libreoffice
}

has_redis_url() {
    [ -n "${REDIS_URL:-}" ] ||
        grep -Eqs "^[[:space:]]*(export[[:space:]]+)?REDIS_URL[[:space:]]*=[[:space:]]*[\"']?[[:alpha:]]" .env
}

# Prints the first Python 3.11 or later that has the given module.
find_python() {
    module=$1
    set -- python3 python3.14 python3.13 python3.12 python3.11 python
    if [ -n "${PYTHON:-}" ]; then set -- "$PYTHON"; fi
    for candidate; do
        if "$candidate" -c "import sys, $module; sys.exit(sys.version_info < (3, 11))" >/dev/null 2>&1; then
            printf '%s\n' "$candidate"
            return 0
        fi
    done
    return 1
}

make_venv() {
    if ! python=$(find_python ensurepip); then
        python=$(find_python sys) ||
            die "Python 3.11 or later was not found: install it, or name it with PYTHON=/path/to/python."
        # Debian and Ubuntu ship this part of Python apart.
        package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
        { has apt-get && install_package "Python's venv module" "$package"; } ||
            die "$python cannot make a virtual environment: install its venv module ($package) and try again."
    fi
    "$python" -m venv --clear "$1"
}

venv_works() {
    # Its scripts hold absolute paths, so it does not survive a move or a copy of the project.
    if [ -f .venv/.project ] && [ "$(cat .venv/.project)" != "$(pwd -P)" ]; then return 1; fi
    .venv/bin/python -c 'import pip, sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
}

need_venv() {
    if ! venv_works; then
        say "Creating .venv"
        make_venv .venv
    fi
    pwd -P >.venv/.project
}

# Contents, not dates: switching branches touches files without changing them.
wanted=$(cat pyproject.toml constraints.txt | cksum)
has_stamp() { [ "$(cat ".venv/.installed-$1" 2>/dev/null)" = "$wanted" ]; }

# Most of a minute faster than pip. It is for CI alone, as it would pass by a mirror named in pip's settings.
install_with_uv() {
    [ -n "${CI:-}" ] && .venv/bin/python -m pip install --quiet uv &&
        .venv/bin/uv pip install --quiet --python .venv/bin/python --compile-bytecode "$@"
}

# Arguments: what pip installs, then the stamps that this earns.
install_project() {
    target=$1
    shift
    if has_stamp "$1"; then return 0; fi
    say "Installing Python packages into .venv"
    rm -f .venv/.installed-*
    install_with_uv -c constraints.txt -e "$target" ||
        .venv/bin/python -m pip install --quiet -c constraints.txt -e "$target"
    for stamp; do printf '%s\n' "$wanted" >".venv/.installed-$stamp"; done
}

write_constraints() {
    # A fresh environment, so that nothing installed by hand gets pinned.
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    make_venv "$scratch"
    "$scratch/bin/python" -m pip install --quiet -e '.[dev]'
    pins=$("$scratch/bin/python" -m pip freeze --exclude-editable)
    printf '%s\n' '# Generated by "make constraints". The bounds are in pyproject.toml.' "$pins" >constraints.txt
}

case "${1:-}" in
run)
    need_venv
    install_project . run
    has_redis_url || need_redis || say "Warning: Redis could not be installed. Going on without it."
    ;;
test)
    need_venv
    # The pipe carries nothing. It runs both sides at once and, unlike "&", lets Ctrl-C reach them both.
    install_project '.[dev]' test run >&2 | {
        need_redis || die "The tests need Redis 7 or later (or Valkey): install it and try again."
        need_chromium || die "The tests need Chromium: install it, or name it with CHROMIUM=/path/to/chromium."
        # It is large and only one test needs it, so outside CI that test is skipped unless it is there already.
        [ -z "${CI:-}" ] || need_libreoffice || say "Warning: going on without LibreOffice."
    }
    has_stamp test || die "The Python packages could not be installed. pip has said why above."
    ;;
constraints) write_constraints ;;
*) die "Usage: $0 run | test | constraints" ;;
esac
