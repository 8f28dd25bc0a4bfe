#!/bin/sh
# Double-click to play. The first start makes a conda environment, .conda, from environment.yml.
set -eu
cd "$(dirname "$0")/../.."

# Finder does not always start a shell that has conda on its PATH. conda lists its own homes in environments.txt.
find_conda() {
    {
        printf '%s\n' "${CONDA_EXE:-conda}" micromamba
        for home in "$HOME" /opt /usr/local; do
            printf '%s\n' "$home/miniforge3/bin/conda" "$home/miniconda3/bin/conda" "$home/anaconda3/bin/conda"
        done
        echo /opt/homebrew/bin/conda
        sed 's|$|/bin/conda|' "$HOME/.conda/environments.txt" 2>/dev/null
    } | while read -r candidate; do
        if command -v "$candidate"; then break; fi
    done
}

prefix="$PWD/.conda"
if ! cmp -s environment.yml "$prefix/environment.yml"; then
    conda=$(find_conda)
    if [ -z "$conda" ]; then
        echo "Install Miniforge, then start this again. / Installez Miniforge, puis relancez ce fichier." >&2
        echo "https://github.com/conda-forge/miniforge" >&2
        exit 1
    fi
    echo "Setting up: a few minutes, once. / Installation : quelques minutes, une seule fois." >&2
    # Anaconda and Miniconda ask for their terms to be accepted while any of their channels is in use, even
    # one that environment.yml leaves out. With --override-channels, none is.
    # shellcheck disable=SC2046
    "$conda" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
        $(sed -n '/^dependencies:/,$s/^  - \([^:]*\)$/\1/p' environment.yml) >&2
    # shellcheck disable=SC2046
    "$prefix/bin/python" -m pip install --quiet $(sed -n 's/^      - //p' environment.yml) >&2
    cp environment.yml "$prefix/environment.yml"
fi
exec "$prefix/bin/python" -m game "$@"
