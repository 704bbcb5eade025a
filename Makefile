# Each target does its own set-up, in .venv. All need Python 3.11 or newer; lint also needs npm.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# The tests start Python hundreds of times, and it would compile Jupyter afresh each time.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test wine bench lint format labs notebooks pictures chromium

run: .venv/run-installed
	$(BIN)/kwatlab serve $(ARGS)

test: chromium
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 $(ARGS)

wine: .venv/dev-installed
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest tests/wine $(ARGS)

bench: chromium
	$(BIN)/python -m tests.benchmarks $(ARGS)

lint: .venv/dev-installed node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	node_modules/.bin/biome check --error-on-warnings
	node_modules/.bin/tsc --build
	$(BIN)/python -m tests.support.scene_keys
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: .venv/dev-installed node_modules/installed
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	node_modules/.bin/biome check --write

labs: .venv/dev-installed
	$(BIN)/python -m kwatlab.labs.students notebooks/labs
	$(MAKE) notebooks ARGS="$(wildcard notebooks/labs/*.ipynb)"

# Stores the outputs that nbval compares with. Read the diff before committing it.
notebooks: .venv/dev-installed
	$(BIN)/jupyter-nbconvert --execute --inplace \
		--ExecutePreprocessor.store_widget_state=False --ExecutePreprocessor.record_timing=False \
		$(or $(ARGS),$(filter-out %/home.ipynb,$(wildcard notebooks/*.ipynb notebooks/*/*.ipynb)))

# Takes the screenshots in docs/pictures again.
pictures: chromium
	$(BIN)/python -m tests.support.pictures

chromium: .venv/dev-installed
	$(BIN)/python -m tests.support.chromium

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("kwatlab needs Python 3.11 or newer. Name one, as in: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/run-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing kwatlab into .venv. The first time takes a minute or two."
	$(INSTALL) --editable .
	@touch $@

.venv/dev-installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing kwatlab and its test tools into .venv."
	$(INSTALL) uv
	$(BIN)/uv pip install --quiet --system-certs --python .venv -c constraints.txt --editable '.[dev]'
	@touch $@ .venv/run-installed

node_modules/installed: package.json
	npm install --no-audit --no-fund
	@touch $@
