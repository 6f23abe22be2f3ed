#!/bin/sh
# Builds and installs the project with the lowest versions that pyproject.toml allows, in the venv given.
set -eu
venv=$1
"${PYTHON:-python3}" -m venv --clear "$venv"
"$venv/bin/python" -m pip install --quiet --disable-pip-version-check uv
# uv's choice of the lowest does not reach the build's own requirements.
"$venv/bin/python" -c 'import tomllib
for each in tomllib.load(open("pyproject.toml", "rb"))["build-system"]["requires"]: print(each)' |
    "$venv/bin/uv" pip compile --quiet --python "$venv" --resolution lowest-direct --no-deps - >"$venv/build.txt"
"$venv/bin/uv" pip install --python "$venv" --resolution lowest-direct --build-constraints "$venv/build.txt" \
    --requirements pyproject.toml --extra dev --editable .
