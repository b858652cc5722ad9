PYTHON ?= python3
BIN := .venv/bin

.PHONY: help run demo test lint format messages screenshots bench

help: ## List these commands
	@grep -E '^[a-z]+:.*##' Makefile | sed -E 's/:.*## /\t/' | expand -t 14

run: .venv/has-app ## Start Témoin; pass options with ARGS="--port 1902"
	@$(BIN)/temoin serve $(ARGS)

demo: .venv/has-app ## Start Témoin on an evening that is half played
	@$(BIN)/temoin serve --demo $(ARGS)

test: .venv/has-test ## Run the tests; pick some with ARGS="-k cupid"
	@$(BIN)/python -m tests.chromium
	$(BIN)/python -m pytest -n 3 --dist worksteal $(ARGS)

lint: .venv/has-lint node_modules/.package-lock.json ## Run the linters and type checkers (needs Node)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict host/
	npx biome ci --error-on-warnings .
	npx tsc --checkJs --project jsconfig.json

format: .venv/has-lint node_modules/.package-lock.json ## Format all code
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format .
	npx biome check --write .

messages: .venv/has-app ## Add new sentences to the catalogues and drop unused ones
	$(BIN)/python -m tools.messages

screenshots: .venv/has-test ## Photograph every screen into screenshots/ and docs/images/
	$(BIN)/python -m tools.screenshots $(ARGS)
	$(BIN)/python -m tools.readme_pictures

bench: .venv/has-test ## Measure speed and endurance, for docs/figures.md
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Témoin needs Python 3.11 or later: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

.venv/has-app: pyproject.toml | $(BIN)/python
	@$(BIN)/python -m pip install --quiet --editable . >&2
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
