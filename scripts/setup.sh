#!/bin/sh
# Usage: setup.sh run | test | constraints. Set PYTHON to choose the interpreter, and CHROMIUM the browser.
set -eu
cd "$(dirname "$0")/.."
export PIP_DISABLE_PIP_VERSION_CHECK=1

# The Pythons that aiogram supports, as in requires-python.
PYTHONS="3.14 3.13 3.12 3.11"
# states/private_redis.py accepts the same servers, and gives the same cure.
OLDEST_REDIS=7
GET_REDIS="install Redis $OLDEST_REDIS or later, or Valkey (on Ubuntu or Debian, as https://github.com/redis/redis-debian says)"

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

update_apt() {
    # One broken source fails the update, yet the package may still be available.
    [ -n "${apt_updated:-}" ] || as_root apt-get update -qq || true
    apt_updated=yes
}

# Arguments: a name for people, then the package for apt-get, dnf, pacman, apk and brew.
install_package() {
    notice="$1 is missing. Installing it on this system (you may be asked for your password) with"
    if has apt-get; then
        say "$notice: apt-get install $2"
        update_apt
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

# Whether any server on PATH runs, and is not too old. An old one may stand ahead of a good one.
has_good_redis() (
    IFS=:
    for folder in $PATH; do
        for program in redis-server valkey-server; do
            answer=$("${folder:-.}/$program" --version 2>/dev/null) || continue
            major=$(printf '%s\n' "$answer" | sed -n 's/.* v=\([0-9][0-9]*\).*/\1/p')
            if [ "${major:-$OLDEST_REDIS}" -ge "$OLDEST_REDIS" ]; then return 0; fi
        done
    done
    return 1
)

# Prints the major version that apt-get would install, if it knows of one.
redis_in_apt() {
    LC_ALL=C apt-cache policy redis-server 2>/dev/null |
        sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}\([0-9][0-9]*\).*/\2/p'
}

apt_has_old_redis() {
    has apt-get || return 1
    if [ -z "$(redis_in_apt)" ]; then
        say "Redis is missing. Looking for it (you may be asked for your password) with: apt-get update"
        update_apt
    fi
    major=$(redis_in_apt)
    [ "${major:-$OLDEST_REDIS}" -lt "$OLDEST_REDIS" ]
}

need_redis() {
    if has_good_redis; then return 0; fi
    # A server that is there already is never upgraded: other programs may keep their data in it.
    if has_any "redis-server valkey-server"; then
        cause="The Redis on PATH is too old, or does not run"
    elif apt_has_old_redis; then
        cause="Redis is missing, and this system's package of it is too old"
    elif install_package Redis redis-server valkey valkey redis redis && has_good_redis; then
        return 0
    else
        cause="No suitable Redis could be installed"
    fi
    say "$cause: $GET_REDIS."
    return 1
}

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
    # Only some systems pack Calc apart from Writer.
    has localc || ! has lowriter ||
        install_package "LibreOffice Calc" libreoffice-calc libreoffice-calc libreoffice-still libreoffice-calc libreoffice
}

has_redis_url() {
    [ -n "${REDIS_URL:-}" ] ||
        grep -Eqs "^[[:space:]]*(export[[:space:]]+)?REDIS_URL[[:space:]]*=[[:space:]]*[\"']?[[:alpha:]]" .env
}

# Arguments: an interpreter, and a module that it must have.
is_supported() {
    version=$("$1" -c "import sys, $2; print('%d.%d' % sys.version_info[:2])" 2>/dev/null) || return 1
    case " $PYTHONS " in *" $version "*) ;; *) return 1 ;; esac
}

# Prints the first supported Python that has the given module.
find_python() {
    module=$1
    set -- python3
    for version in $PYTHONS; do set -- "$@" "python$version"; done
    set -- "$@" python
    if [ -n "${PYTHON:-}" ]; then set -- "$PYTHON"; fi
    for candidate; do
        if is_supported "$candidate" "$module"; then
            printf '%s\n' "$candidate"
            return 0
        fi
    done
    return 1
}

no_python() {
    supported="Python ${PYTHONS##* } to ${PYTHONS%% *}"
    cause="$supported was not found"
    if [ -n "${PYTHON:-}" ]; then cause="PYTHON=$PYTHON is not $supported"; fi
    die "$cause: install one (from https://www.python.org/downloads/, or with \"uv python install ${PYTHONS%% *}\")," \
        "or name one with PYTHON=/path/to/python."
}

make_venv() {
    if ! python=$(find_python ensurepip); then
        python=$(find_python sys) || no_python
        # Debian and Ubuntu ship this part of Python apart.
        package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
        { has apt-get && install_package "Python's venv module" "$package"; } ||
            die "$python cannot make a virtual environment: install its venv module ($package) and try again."
    fi
    say "Creating $1 with $python"
    "$python" -m venv --clear "$1"
}

# Prints the same for an interpreter and for every virtual environment that it has made.
origin_of() { "$1" -c 'import os, sys; print(os.path.realpath(sys.base_prefix), sys.version)' 2>/dev/null; }

venv_works() {
    # Its scripts hold absolute paths, so it does not survive a move or a copy of the project.
    if [ -f .venv/.project ] && [ "$(cat .venv/.project)" != "$(pwd -P)" ]; then return 1; fi
    if [ -f .venv/.installed-run ] && [ ! -x .venv/bin/turnkeeper ]; then return 1; fi
    if [ -n "${PYTHON:-}" ] && [ "$(origin_of "$PYTHON")" != "$(origin_of .venv/bin/python)" ]; then return 1; fi
    is_supported .venv/bin/python pip
}

need_venv() {
    venv_works || make_venv .venv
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
    # The playground needs no Redis, and a bot that does need one stops by itself.
    has_redis_url || need_redis || true
    ;;
test)
    need_venv
    # The pipe carries nothing. It runs both sides at once and, unlike "&", lets Ctrl-C reach them both.
    install_project '.[dev]' test run >&2 | {
        need_redis || exit 1
        need_chromium || die "The tests need Chromium: install it, or name it with CHROMIUM=/path/to/chromium."
        # It is large and only one test needs it, so outside CI that test is skipped unless it is there already.
        [ -z "${CI:-}" ] || need_libreoffice || say "Warning: going on without LibreOffice."
    }
    has_stamp test || die "The Python packages could not be installed. pip has said why above."
    ;;
constraints) write_constraints ;;
*) die "Usage: $0 run | test | constraints" ;;
esac
