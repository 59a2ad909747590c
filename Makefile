TORCH ?= 2.13.0
PYTHON ?= python3
MINUTES ?= 5

VENV := .venv-$(TORCH)
BIN := $(VENV)/bin
READY := $(VENV)/ready

# A CUDA build of torch brings its Triton. A CPU build brings none.
TRITON_2.13.0 := triton==3.7.1

.PHONY: run test test-gpu lint

# Exit 1 means that a bug was found, which is what this is for.
run: $(READY)
	$(BIN)/python -m fuzz --minutes $(MINUTES) || test $$? -eq 1

test: lint
	$(BIN)/pytest -q -n 2 --dist loadgroup
	$(BIN)/python .ci/smoke.py

test-gpu: $(READY)
	$(BIN)/pytest -q -rs -m gpu

lint: $(READY)
	$(BIN)/ruff check . .ci
	$(BIN)/ruff format --check -q . .ci
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

$(READY): pyproject.toml .ci/constraints.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install -q torch==$(TORCH)
	$(BIN)/pip install -q -c .ci/constraints.txt -e '.[test,mlx,ray]' $(TRITON_$(TORCH))
	touch $@
