.PHONY: run test types pytest chaos bench screenshot constraints

run:
	@sh scripts/setup.sh run
	@exec .venv/bin/turnkeeper

test:
	@sh scripts/setup.sh test
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/lint-imports
	@$(MAKE) --no-print-directory --jobs 2 types pytest

types:
	.venv/bin/mypy

pytest:
	.venv/bin/pytest --numprocesses 2 --dist worksteal

chaos:
	@sh scripts/setup.sh test
	.venv/bin/python -m tests.chaos.run $(ARGS)

bench:
	@sh scripts/setup.sh test
	.venv/bin/python -m tests.bench.run $(ARGS)

screenshot:
	@sh scripts/setup.sh test
	.venv/bin/python -m scripts.screenshot

constraints:
	@sh scripts/setup.sh constraints
