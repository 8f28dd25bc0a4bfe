# The set-up that ./play, ./test and bundle/build share. Each sets $root to the project's folder first.
# It writes to standard error only, since scripts read the game's standard output.

venv="$root/.venv"
virtual_screen="xvfb xdotool openbox libgl1 libgl1-mesa-dri libegl1 xauth x11-xkb-utils"

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$*"
    exit 1
}

is_python_311() {
    "$1" -c 'import sys; sys.exit(sys.version_info[:2] != (3, 11))' 2>/dev/null
}

find_python() {
    for python in python3 python3.11; do
        if is_python_311 "$python"; then return; fi
    done
    fail "Tower & Swivel needs Python 3.11, and this system has $(python3 --version 2>/dev/null || echo 'no python3')." \
        "Install Python 3.11, or use conda, which brings its own: see docs/installing.md."
}

# Those of the named Debian packages that are not installed. Other systems are left to their owners.
missing_packages() {
    command -v apt-get >/dev/null || return 0
    for package; do
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' || echo "$package"
    done
}

install_on_system() {
    [ $# -gt 0 ] || return 0
    as_root=
    if [ "$(id -u)" -ne 0 ]; then
        command -v sudo >/dev/null || fail "Some system packages are missing. As root, run: apt-get install $*"
        as_root=sudo
    fi
    say "These system packages are missing, and will now be installed with apt-get: $*"
    # One unreachable source fails the update, yet the others may have all that is needed.
    $as_root apt-get update -qq >&2 || true
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2 ||
        fail "They could not be installed. As root, run: apt-get install $*"
}

# Debian ships venv's pip in a package of its own.
missing_venv() {
    "$python" -c 'import ensurepip' 2>/dev/null || missing_packages python3.11-venv
}

# Installs the project in .venv, with the named extra if any, unless that is already done.
prepare_environment() {
    stamp="$venv/installed-${1:-game}"
    wanted="$root $(cksum <"$root/pyproject.toml")"
    if [ -x "$venv/bin/python" ] && grep -qsxF -- "$wanted" "$stamp"; then return; fi
    if ! is_python_311 "$venv/bin/python" || ! "$venv/bin/python" -m pip --version >/dev/null 2>&1; then
        "$python" -m venv --clear "$venv" >&2 || fail "Python could not make $venv."
    fi
    say "Installing the Python libraries in $venv. This takes a few minutes, once."
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check -e ".${1:+[$1]}" >&2) ||
        fail "The libraries could not be installed. Check the network, or see docs/installing.md."
    printf '%s\n' "$wanted" | tee "$venv/installed-game" >"$stamp"
}
