PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run test quick lint messages pins

# make run ARGS="--port 9000"
run: .venv/run.stamp
	@exec $(BIN)/solitaire serve $(ARGS)

# The whole suite, on every core. For a part: make test ARGS="tests/games -k undo"
test: .venv/dev.stamp
	$(BIN)/pytest --numprocesses auto $(ARGS)

# The tests that need no browser and no server, less the slow ones.
quick: .venv/dev.stamp
	$(BIN)/pytest --numprocesses auto -m "not browser and not stack and not slow" $(ARGS)

# Needs Node.js, for the script and the style sheets.
lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m solitaire.catalogues --check
	npx --yes @biomejs/biome@2.6.11 ci
	.lint/run

# After changing a text or a translation. See docs/languages.md.
messages: .venv/dev.stamp
	$(BIN)/python -m solitaire.catalogues

# After changing the dependencies in pyproject.toml. Needs uv.
pins:
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --no-header \
		pyproject.toml --output-file requirements.txt
	uv pip compile --quiet --universal --python-version 3.11 --no-annotate --no-header \
		pyproject.toml --extra dev --constraint requirements.txt --output-file requirements-dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Solitaire needs Python 3.11 or later. Name one: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

.venv/run.stamp: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing into .venv; the first time takes a minute or two."
	$(PIP) --requirement requirements.txt
	$(PIP) --no-deps --editable .
	@touch $@

.venv/dev.stamp: requirements-dev.txt .venv/run.stamp
	$(PIP) --no-compile --requirement requirements-dev.txt
	@touch $@
