.PHONY: run test chaos bench screenshot constraints

run:
	@sh scripts/setup.sh run
	@exec .venv/bin/turnkeeper

test:
	@sh scripts/setup.sh test
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy
	.venv/bin/lint-imports
	.venv/bin/pytest --numprocesses 2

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
