PYTHON ?= python3
BIN := .venv/bin
FOLDERS := cards client_sdk episodes modes server
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
WEB := client_sdk/js server/web
NODE_BIN := .web/node_modules/.bin
PRETTIER := $(NODE_BIN)/prettier --print-width 100 --log-level warn $(WEB) "!**/protocol.d.ts"
TYPES := $(BIN)/trialmaster protocol schema | node .web/generate-types.js
REFERENCE := $(BIN)/python docs/generate_reference.py

.PHONY: run play test lint lint-python lint-web format format-web protocol screenshots constraints

run: .venv/.run
	$(BIN)/trialmaster serve $(ARGS)

play: .venv/.run
	@$(BIN)/trialmaster play $(ARGS)

test: .venv/.test
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

lint: lint-python lint-web
	$(TYPES) | diff - client_sdk/js/protocol.d.ts || { echo "Run: make protocol"; exit 1; }
	$(REFERENCE) | diff - docs/clients/reference.md || { echo "Run: make protocol"; exit 1; }

lint-python: .venv/.lint .typing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	cd .typing && ../$(BIN)/mypy --config-file ../pyproject.toml $(FOLDERS:%=-p trialmaster.%)
	cd .typing && ../$(BIN)/lint-imports --config ../pyproject.toml

lint-web: .web/node_modules
	$(NODE_BIN)/tsc -p .web
	$(NODE_BIN)/eslint --config .web/eslint.config.js $(WEB)

format-web: .web/node_modules
	$(PRETTIER) --write

format: .venv/.lint
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

# Writes what is made from the protocol's types.
protocol: .venv/.run .web/node_modules
	$(TYPES) > client_sdk/js/protocol.d.ts
	$(REFERENCE) > docs/clients/reference.md

# Every screen at both widths goes to build/screenshots, and those that the docs show are replaced.
screenshots: .venv/.test
	SCREENSHOTS=build/screenshots $(BIN)/pytest tests/browser
	for shown in docs/screenshots/*; do cp build/screenshots/$${shown##*/} $$shown; done

# Pins the newest versions that pyproject.toml allows.
# No one numpy has wheels for both the oldest Python and the newest, and it takes long to build.
constraints:
	$(PYTHON) -m venv --clear .venv/fresh
	.venv/fresh/bin/python -m pip install --quiet -e '.[test,lint]'
	.venv/fresh/bin/python -m pip freeze --exclude-editable --exclude numpy > constraints.txt
	rm -r .venv/fresh

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Trialmaster needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e '.[$*]'
	@touch $@ .venv/.run

.web/node_modules: .web/package-lock.json
	cd .web && npm ci --no-audit --no-fund
	@touch $@

# mypy and import-linter need the folders on disk under the name that they are imported by.
.typing:
	mkdir -p .typing/trialmaster
	for folder in $(FOLDERS); do ln -s ../../$$folder .typing/trialmaster/$$folder; done
