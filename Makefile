PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

# The ROS wheels' start-up hook must run afresh for this environment.
unexport _ROS_WHEELS_BOOTSTRAP_COMPLETE

# With ROS sourced, use it instead of the wheels. An isolated build could not import its message generators.
ifdef ROS_DISTRO
VENV_OPTIONS := --system-site-packages
BUILD_TOOLS := "setuptools>=69,<80" wheel
PIP_OPTIONS := --no-build-isolation
export LD_LIBRARY_PATH := $(CURDIR)/.venv/lib:$(LD_LIBRARY_PATH)
endif

.PHONY: setup demo sim test lint test-long clean

setup: $(READY)

$(READY): setup.py CMakeLists.txt package.xml $(wildcard *.txt msg/*.msg action/*.action launch/*.py)
	$(PYTHON) -m venv $(VENV_OPTIONS) .venv
	$(BIN)/python -m pip install --upgrade pip $(BUILD_TOOLS)
	$(BIN)/python -m pip install $(PIP_OPTIONS) --constraint constraints.txt --editable ".[all,dev]" \
		--config-settings editable_mode=compat
	touch $@

demo: $(READY)
	$(BIN)/dybbt demo

sim: $(READY)
	$(BIN)/dybbt sim

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	$(BIN)/dybbt prefetch
	$(BIN)/pytest -m "not long"

test-long: $(READY)
	$(BIN)/dybbt prefetch
	$(BIN)/pytest -m long

clean:
	rm -rf .venv build dist *.egg-info
