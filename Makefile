PYTHON ?= python3
BIN := .venv/bin
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno
BUILD := $(BIN)/python -m tools.build
PYTEST := $(BIN)/python -m pytest -n 3 --dist worksteal

.PHONY: help run demo test test-all lint format messages screenshots bench

help: ## List these commands
	@grep -E '^[a-z-]+:.*##' Makefile | sed -E 's/:.*## /\t/' | expand -t 14

run: .venv/has-build ## Start Témoin; pass options with ARGS="--port 1902"
	@$(BUILD)
	@$(BIN)/temoin serve $(ARGS)

demo: ## Start Témoin on an evening that is half played
	@$(MAKE) --no-print-directory run ARGS="--demo $(ARGS)"

test: .venv/has-test ## Test all the logic, and the main journeys in Chromium; pick with ARGS="-k cupid"
	@$(BIN)/python -m tests.support.chromium
	$(PYTEST) -m "not exhaustive" $(ARGS)

test-all: .venv/has-test ## Run every test: also each screen's edge cases, WebKit, installs and upgrades
	@$(BIN)/python -m tests.support.chromium
	$(PYTEST) $(ARGS)

lint: .venv/has-lint ## Run the linters and type checkers, and check the layers
	@$(BUILD)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict host/ $(wildcard tests/unit/typed*.py) tools/build.py tools/layers.py
	$(BIN)/lint-imports --no-cache
	$(DENO) fmt --check
	$(DENO) lint
	$(DENO) check --quiet static tools $(wildcard tests/unit/typed*.ts)
	$(BIN)/python -m tools.layers

format: .venv/has-lint ## Format all code
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	$(DENO) fmt

messages: .venv/has-build ## Add new sentences to the catalogues and drop unused ones
	$(BIN)/python -m tools.messages

screenshots: .venv/has-test ## Photograph every screen into screenshots/ and docs/images/
	@$(BUILD)
	$(BIN)/python -m tools.screenshots $(ARGS)
	$(BIN)/python -m tools.readme_pictures

bench: .venv/has-test ## Measure speed and endurance, for docs/figures.md
	@$(BUILD)
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Témoin needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/python
	@$(BIN)/python -m pip install --quiet --editable '.[$*]' >&2
	@touch $@
