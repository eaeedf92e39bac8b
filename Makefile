PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# The one list of pinned versions. It lies in the package, since `beambook new` hands it on.
PINS := generator/constraints.txt
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint $(PINS)
PYTEST := $(BIN)/pytest -q --numprocesses auto --maxprocesses 4 --dist loadfile

.PHONY: site test test-class test-programs test-browser test-models test-workflows test-windows lint fresh lowest pins bench tools

site: $(VENV)/has-test  ## build the course into site/
	$(BIN)/beambook build

test: $(VENV)/has-test  ## tests that need an extra skip without it
	$(PYTEST) -m "not programs and not whole_class"

test-class: $(VENV)/has-test  ## exams of 120 variants, sat and marked, and a gradebook for 120 students
	$(PYTEST) --dist load -m whole_class

test-programs: $(VENV)/has-test  ## what beambook writes, opened in other programs
	$(PYTEST) -m programs

test-browser: $(VENV)/has-test tools  ## every kind of page in Chromium, and a walk in Firefox and WebKit
	$(PYTEST) tests/browser

test-models: $(VENV)/has-test $(VENV)/has-dev $(VENV)/has-model $(VENV)/has-audio $(VENV)/has-ctranslate2  ## real models, real toolkits
	$(PYTEST) tests/neural tests/parity

test-workflows: $(VENV)/has-test  ## the steps of both Pages workflows, on the last commit
	$(BIN)/pytest -q tests/workflows

test-windows: $(VENV)/has-dev  ## the commands and the tests on Windows Python, under Wine
	.ci/windows

lint: $(VENV)/has-dev $(VENV)/has-model $(VENV)/has-slides $(VENV)/has-ctranslate2  ## mypy reads torch's types, so this needs the model extra
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

fresh: site  ## fail if the committed site/ is not what the sources build
	@test -z "$$(git status --porcelain site)" || \
	  { git status --short site | head; echo "site/ is stale. Run make site, and commit it."; exit 1; }

lowest:  ## build with the lowest version of each dependency that pyproject.toml allows
	PYTHON=$(PYTHON) .ci/lowest

# The pins may be what is out of date, so this installs only uv, and not beambook.
UPGRADE ?= --upgrade
pins: | $(BIN)/pip  ## pin the newest versions. With UPGRADE= it only follows pyproject.toml
	$(INSTALL) uv
	$(BIN)/uv pip compile pyproject.toml --extra test --extra dev --extra slides --extra audio --extra ctranslate2 $(UPGRADE) --quiet \
	  --universal --python-version 3.11 --no-header --annotation-style line --output-file $(PINS)

# pyctcdecode asks for NumPy 1, but runs on NumPy 2.
bench: $(VENV)/has-dev $(VENV)/has-test
	$(INSTALL) --no-deps pyctcdecode==0.5.0 pygtrie==2.5.0
	$(BIN)/python tests/benchmark.py

tools: $(VENV)/has-dev  ## Playwright, axe-core and the Nu checker, for the browser tests
	npm install --silent --no-audit --no-fund --prefix .tools axe-core@4 vnu-jar@26

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

# has-test, has-dev, has-model, has-slides, has-audio, has-ctranslate2: beambook is installed with that extra.
# An isolated build would take the newest setuptools, whatever the pins say.
$(VENV)/has-%: pyproject.toml $(PINS) | $(BIN)/pip
	$(INSTALL) setuptools
	$(INSTALL) --no-build-isolation --editable ".[$*]"
	touch $@
