PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check --quiet
PEER := .venv/peer/node_modules/.bin/blackjack-simulator
RELEASE_COMMIT := c5734a6
RELEASE := .venv/release-$(RELEASE_COMMIT)
NOT_AN_INTEL_MAC := sys_platform != "darwin" or platform_machine != "x86_64"
WEB_TOOLS := .venv/web-tools/node_modules/.bin

.PHONY: run web test bench soak lint format constraints

run: .venv/.run .venv/.kernels
	@$(BIN)/truecount

web: .venv/.run .venv/.kernels
	@$(BIN)/truecount web

# Most of the time goes to waiting for real drills, so more workers than cores still helps.
# A browser needs a core to keep time, so its tests run afterwards.
test: .venv/.dev .venv/.kernels
	$(BIN)/pytest -q -n 6 --dist worksteal -m "not browser"
	$(BIN)/pytest -q -n 2 --dist worksteal -m browser tests/browser

bench: .venv/.dev .venv/.kernels $(PEER) $(RELEASE)
	$(BIN)/python -m benchmarks.calculator
	$(BIN)/python -m benchmarks.simulator $(PEER)
	$(BIN)/python -m benchmarks.against_release $(RELEASE)
	$(BIN)/python -m benchmarks.honest_errors
	$(BIN)/python -m benchmarks.plan
	$(BIN)/python -m benchmarks.learner
	$(BIN)/python -m benchmarks.diagnosis
	$(BIN)/python -m benchmarks.boards
	$(BIN)/python -m benchmarks.long_history
	$(BIN)/python -m benchmarks.engine_load
	$(BIN)/python -m benchmarks.platform_load
	$(BIN)/python -m benchmarks.table_rounds $(RELEASE)
	$(BIN)/python -m benchmarks.page
	$(BIN)/python -m benchmarks.page_load

soak: .venv/.run
	$(BIN)/python -m benchmarks.crashes

lint: .venv/.dev .venv/.web-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(WEB_TOOLS)/biome ci --error-on-warnings
	$(WEB_TOOLS)/tsc --project tsconfig.json

format: .venv/.dev .venv/.web-tools
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	$(WEB_TOOLS)/biome check --write

# Pins the newest versions that pyproject.toml allows. An Intel Mac is held to an older numba there,
# so it is let off the pins of numba and of the two packages whose versions numba decides.
constraints:
	$(PYTHON) -m venv --clear .venv
	$(PIP) install -e '.[dev]'
	$(BIN)/python -m pip freeze --exclude-editable \
		| sed -E 's/^(numba|llvmlite|numpy)==.*/&; $(NOT_AN_INTEL_MAC)/' > constraints.txt

# The simulator that ours is measured against.
$(PEER): | $(BIN)/python
	npm install --silent --prefix .venv/peer @blackjacktrainer/blackjack-simulator@0.34.0

# The page's linter and type checker. Only they need Node: the page itself has no build step.
.venv/.web-tools: Makefile | $(BIN)/python
	npm install --silent --prefix .venv/web-tools @biomejs/biome@2.6.12 typescript@7.1.2
	@touch $@

# The release that we are timed against. It runs on this checkout's packages.
$(RELEASE): | $(BIN)/python
	git archive --prefix=$(@F)/ $(RELEASE_COMMIT) | tar -x -C $(@D)

# numba's cache misses a change to code that was inlined from another file.
.venv/.kernels: $(wildcard engine/kernels/play/*.py) | $(BIN)/python
	@rm -rf engine/kernels/play/__pycache__
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "truecount needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) install -c constraints.txt -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) install -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.run
