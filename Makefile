TORCH ?= 2.13.0
PYTHON ?= python3
MINUTES ?= 5
WHEELS ?= wheels

VENV := .venv-$(TORCH)
BIN := $(VENV)/bin
READY := $(VENV)/ready
PYTEST := $(BIN)/pytest -q -n 2 --dist loadgroup

# A CUDA build of torch brings its Triton. A CPU build brings none.
TRITON_2.13.0 := triton==3.7.1

# A box that has a torch of its own is accepted with that one.
HAS_TORCH := $(shell $(PYTHON) -c "import importlib.util as u; print(u.find_spec('torch') and 1 or '')")

# The tests start hundreds of processes, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-examples test-gpu rehearse accept wheels lint

# Exit 1 means that a bug was found, which is what this is for.
run: $(READY)
	$(BIN)/python -m fuzz --minutes $(MINUTES) || test $$? -eq 1

test: lint
	$(PYTEST) -m "not rehearsal and not slow"

test-slow: $(READY)
	$(PYTEST) -m "not rehearsal and slow" -k "not test_an_example_runs_as_written"

# Every command of the manual, and the uses of torch that a new release is likeliest to break.
test-examples: $(READY)
	$(PYTEST) tests/test_examples.py tests/fuzz/test_torch_private.py

test-gpu: $(READY)
	$(BIN)/pytest -q -rs -m gpu

rehearse: $(READY)
	$(PYTEST) -rs -m rehearsal $(ONLY)

accept: $(if $(HAS_TORCH),,$(READY))
	$(if $(HAS_TORCH),$(PYTHON),$(BIN)/python) -m tests.acceptance --wheels $(WHEELS)

wheels:
	$(PYTHON) -m tests.acceptance --download --wheels $(WHEELS)

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check -q .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(READY): pyproject.toml .ci/constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q torch==$(TORCH)
	$(BIN)/pip install -q -c .ci/constraints.txt -e '.[test,mlx,ray]' $(TRITON_$(TORCH))
	touch $@
