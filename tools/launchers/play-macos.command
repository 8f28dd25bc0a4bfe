#!/bin/sh
# Double-click to play. The first start makes a conda environment from environment.yml.
set -eu
cd "$(dirname "$0")/../.."

# Finder does not always start a shell that has conda on its PATH.
for conda in conda micromamba "$HOME/miniforge3/bin/conda" "$HOME/miniconda3/bin/conda" \
    /opt/homebrew/bin/conda /opt/miniconda3/bin/conda /opt/anaconda3/bin/conda ""; do
    if command -v "$conda" >/dev/null; then break; fi
done
if [ -z "$conda" ]; then
    echo "Install Miniforge, then start this again. / Installez Miniforge, puis relancez ce fichier." >&2
    echo "https://github.com/conda-forge/miniforge" >&2
    exit 1
fi

environment_folder() {
    "$conda" run -n tower-swivel python -c 'import sys; print(sys.prefix)' 2>/dev/null
}

if ! prefix=$(environment_folder) || ! cmp -s environment.yml "$prefix/environment.yml"; then
    echo "Setting up: a few minutes, once. / Installation : quelques minutes, une seule fois." >&2
    "$conda" env create --yes --file environment.yml >&2
    prefix=$(environment_folder)
    cp environment.yml "$prefix/environment.yml"
fi
exec "$prefix/bin/python" -m game "$@"
