# Every target sets up what it needs in .venv. PYTHON must be 3.11 or later.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable

.PHONY: demo test test-slow lint bench

demo: .venv/base.done
	$(BIN)/cellday demo

test: .venv/dev.done
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# Also needs Java 17 and Chromium, and downloads models.
test-slow: .venv/extras.done
	$(BIN)/pytest -m slow --numprocesses 2 --dist loadfile

lint: .venv/dev.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/sqlfluff lint analyses models tests/data
	$(BIN)/sqlfluff lint --templater placeholder --disregard-sqlfluffignores python

bench: .venv/base.done
	$(BIN)/python -m benchmarks $(CASES)

.venv/base.done: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(INSTALL) .
	$(BIN)/python -m compileall -q python
	touch $@

.venv/dev.done: .venv/base.done
	$(INSTALL) '.[dev]'
	touch $@

.venv/extras.done: .venv/dev.done
	$(INSTALL) '.[dev,models,spark]'
	touch $@
