# Each target does its own set-up in .venv, given Python 3.11 or later.
# Checking the scripts also needs Node 18.19 or later, with npm. Running the site does not.

PYTHON ?= python3
BIN := .venv/bin
# Not ?=, since some shells export HOST. Set them on the command line: make run HOST=0.0.0.0
HOST = 127.0.0.1
PORT = 8000
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 \
	--generate-hashes --no-header --no-annotate
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
NODE_MODULES := tests/scripts/node_modules
# Or every test process would compile the site and the tests again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-scripts thorough lint messages lock lowest installs faults pictures

run: .venv/run.installed
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: .venv/dev.installed $(if $(ARGS),,test-scripts)
	$(PYTEST) -m "not thorough" $(ARGS)

test-scripts: $(NODE_MODULES)
	node --test --test-reporter spec tests/scripts/*.test.js

# What is too slow for `make test`: whole games in a browser, the installs and a short fault run.
thorough: .venv/dev.installed
	$(PYTEST) -m thorough tests/bots tests/browser tests/tournaments
	$(BIN)/python -m tests.faults.tournament one
	$(BIN)/python -m tests.faults.tournament many
	$(MAKE) installs
	$(MAKE) faults ARGS="--kills 4"

lint: .venv/dev.installed $(NODE_MODULES)
	$(NODE_MODULES)/.bin/eslint --config tests/scripts/eslint.config.js --max-warnings 0 static templates tests/scripts
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy
	DATABASE_URL= $(BIN)/python manage.py makemigrations --check --dry-run

# Collects the messages into each language's catalogue, and compiles what has been translated.
messages: .venv/dev.installed
	$(BIN)/python manage.py makemessages --all --add-location file --no-wrap --no-obsolete --ignore tests --ignore data
	$(BIN)/python manage.py compilemessages --ignore .venv

installs: .venv/dev.installed
	$(BIN)/python -m tests.installs

faults: .venv/dev.installed
	$(BIN)/python -m tests.faults.run one $(ARGS)
	$(BIN)/python -m tests.faults.run many $(ARGS)

# The oldest version of each dependency that pyproject.toml allows, in an environment of its own.
LOWEST := .venv/lowest
lowest: .venv/lock.installed
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(LOWEST)
	$(BIN)/uv pip compile --quiet --python $(LOWEST) --resolution lowest-direct pyproject.toml > $(LOWEST)/run.txt
	$(BIN)/uv pip install --quiet --python $(LOWEST) -r $(LOWEST)/run.txt --group dev
	$(LOWEST)/bin/pytest $(or $(ARGS),tests/site tests/accounts tests/api tests/table tests/notices -k "not backups")

pictures: .venv/dev.installed
	$(BIN)/python -m tests.pictures

# Keeps the locked versions where it can. To move them on: make lock ARGS=--upgrade
lock: .venv/lock.installed
	$(COMPILE) $(ARGS) pyproject.toml -o requirements/run.txt
	$(COMPILE) $(ARGS) pyproject.toml --group dev -c requirements/run.txt -o requirements/dev.txt
	$(COMPILE) $(ARGS) requirements/benchmarks.in -c requirements/run.txt -o requirements/benchmarks.txt
	$(COMPILE) $(ARGS) --group lock -o requirements/lock.txt

.venv/%.installed: requirements/%.txt | $(BIN)/pip
	@echo "Installing $< into .venv"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes --no-deps -r $<
	@touch $@

$(NODE_MODULES): tests/scripts/package-lock.json
	npm ci --prefix tests/scripts --ignore-scripts --no-audit --no-fund
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Atlantis needs Python 3.11 or later. Name one like this: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
