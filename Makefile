PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
DEV_READY := .venv/.dev-ready
BUILT_FROM := pyproject.toml hatch_build.py web/build.js web/package-lock.json $(wildcard build_steps/*.py) \
	$(shell find lexicons/text web/src build_steps/modelling build_steps/compiling -type f -not -name '*.pyc') \
	$(shell grep -rl --include='*.py' '^from greta.geometry.kernel' greta)
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: demo test lowest lint bench sheet broker

demo: $(READY)
	$(BIN)/greta run examples/greet.xml --open

test: lint
	tools/system-packages.sh
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile

# The tests, with the lowest versions that pyproject.toml allows. `make lowest ARGS=tests/cli` runs some.
lowest: ARGS =
lowest:
	tools/system-packages.sh
	PYTHON=$(PYTHON) tools/lowest-versions.sh .venv-lowest
	OPENBLAS_NUM_THREADS=1 .venv-lowest/bin/pytest -n auto --maxprocesses 4 --dist loadfile $(ARGS)

lint: $(DEV_READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python build_steps/web.py --lint

# `make bench ONLY=corpus` runs one benchmark.
bench: $(DEV_READY) .venv/.bench-ready
	$(BIN)/python build_steps/libraries.py
	$(BIN)/python -m bench $(ONLY)

# `make sheet ARGS="gesture:wave face:joy"` draws library entries, or frames of a performance.
ARGS ?= examples/greet.xml
sheet: $(READY)
	$(BIN)/greta sheet $(ARGS)

broker: $(READY)
	$(BIN)/python tools/broker.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

$(READY): $(BUILT_FROM) | $(BIN)/python
	$(INSTALL) -e .
	touch $@

$(DEV_READY): $(BUILT_FROM) | $(BIN)/python
	$(INSTALL) -e '.[dev]'
	touch $@ $(READY)

.venv/.bench-ready: pyproject.toml | $(BIN)/python
	$(INSTALL) -e '.[bench]'
	touch $@
