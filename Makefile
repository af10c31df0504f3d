PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint soak bench picture

play: .venv/play.ready
	@$(BIN)/tenfold $(ARGS)

test: .venv/test.ready
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 $(ARGS)

lint: .venv/lint.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/bench.ready
	$(BIN)/python benchmarks/speed.py $(ARGS)

picture: .venv/play.ready
	$(BIN)/python docs/picture.py docs/play.svg

soak: .venv/play.ready
	$(BIN)/python benchmarks/soak.py $(ARGS)

.venv/play.ready: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tenfold needs Python 3.11 or later; try: make PYTHON=python3.11")'
	@echo "Setting up Tenfold in .venv ..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/test.ready .venv/lint.ready .venv/bench.ready: .venv/%.ready: .venv/play.ready
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
