"""Set-up, run in a copy of the project on a PATH of fake programs. Nothing is really installed."""

import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import metadata
from pathlib import Path

import pytest
from packaging.specifiers import SpecifierSet

from states.server.private_redis import GET_REDIS

ROOT = Path(__file__).resolve().parents[1]
TOOLS = ("cat", "chmod", "cksum", "cp", "dirname", "env", "grep", "mkdir", "rm", "sed")
# Set-up's own questions are run by a real Python that gives another version and home. The rest is only noted.
PYTHON = """
case "$1 $2" in
"-m venv") rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python"; echo "venv {version}" >>"$LOG" ;;
"-m pip") cp "$0" .venv/bin/turnkeeper; echo "pip {version}" >>"$LOG" ;;
*) exec "{real}" -IS -c "
import sys
sys.version, sys.version_info, sys.base_prefix = '{version}', ({version_info}), '{home}'
sys.modules['pip'] = sys.modules['ensurepip'] = sys
$2" ;;
esac
"""
APT_GET = """
echo "apt-get $1" >>"$LOG"
case $1 in
update) echo "$CANDIDATE" >"$HOME/lists" ;;
install) cp "$HOME/package" "$HOME/bin/redis-server" ;;
esac
"""


class Machine:
    def __init__(self, home):
        self.home, self.project, self.env = home, home / "my project", {}
        (self.project / "scripts").mkdir(parents=True)
        for name in ("scripts/setup.sh", "pyproject.toml", "constraints.txt"):
            shutil.copy(ROOT / name, self.project / name)
        self.program("bin/id", "echo 0")
        self.program("bin/chromium", "")
        for tool in TOOLS:
            (home / "bin" / tool).symlink_to(shutil.which(tool))

    def program(self, name, script):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o700)
        return str(path)

    def python(self, name, version, home="/usr"):
        script = PYTHON.format(real=sys.executable, version=version, version_info=version.replace(".", ","), home=home)
        return self.program(name, script)

    def redis(self, name, version):
        self.program(name, f"echo Redis server v={version} sha=00000000:0 malloc=jemalloc-5.3.0")

    def apt(self, version, updated=True):
        self.env["CANDIDATE"] = f"5:{version}-1ubuntu1"
        (self.home / "lists").write_text(self.env["CANDIDATE"] if updated else "(none)")
        self.program("bin/apt-get", APT_GET)
        self.program("bin/apt-cache", 'echo "  Installed: (none)"; echo "  Candidate: $(cat "$HOME/lists")"')
        self.redis("package", version)

    def set_up(self, goal="run", code=0, **env):
        """Returns what was done. `said` holds the lines that were printed."""
        (log := self.home / "log").write_text("")
        env |= self.env | {"PATH": f"{self.home}/bin:{self.home}/later bin", "HOME": str(self.home), "LOG": str(log)}
        command = ["/bin/sh", self.project / "scripts/setup.sh", goal]
        done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
        assert done.returncode == code, done.stderr
        self.said = done.stderr.splitlines()
        return log.read_text().splitlines()


@pytest.fixture
def machine(tmp_path):
    """It has a good Redis, and no Python."""
    machine = Machine(tmp_path)
    machine.redis("bin/redis-server", "7.0.15")
    return machine


@pytest.fixture
def without_redis(tmp_path):
    """Its Python packages are installed."""
    machine = Machine(tmp_path)
    machine.python("bin/python3", "3.12")
    machine.set_up(REDIS_URL="unix:///elsewhere")
    return machine


def test_set_up_and_the_package_accept_the_pythons_that_aiogram_does():
    listed = re.search(r'^PYTHONS="(.*)"', (ROOT / "scripts/setup.sh").read_text(), re.M)[1].split()
    ours = SpecifierSet(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"])
    assert list(ours.filter(f"3.{minor}" for minor in range(30, 0, -1))) == listed
    assert list(SpecifierSet(metadata("aiogram")["Requires-Python"]).filter(listed)) == listed


@pytest.mark.parametrize("default", ["3.15", "3.10", "3.1"])
def test_an_unsupported_python3_is_passed_over(machine, default):
    machine.python("bin/python3", default)
    machine.python("bin/python3.12", "3.12")
    assert machine.set_up() == ["venv 3.12", "pip 3.12"]
    assert machine.set_up() == []


def test_with_no_supported_python_one_line_says_how_to_get_one(machine):
    machine.python("bin/python3", "3.15")
    assert machine.set_up(code=1) == []
    [line] = machine.said
    assert line.startswith("Python 3.11 to 3.14 was not found: install one")


@pytest.mark.parametrize("named", ["python3.15", "no-such-python"])
def test_a_wrong_python_setting_is_named_and_costs_no_venv(machine, named):
    machine.python("bin/python3", "3.12")
    machine.python("bin/python3.15", "3.15")
    machine.set_up()
    assert machine.set_up(code=1, PYTHON=named) == []
    [line] = machine.said
    assert line.startswith(f"PYTHON={named} is not Python 3.11 to 3.14")
    assert machine.set_up() == []


@pytest.mark.parametrize(("version", "home"), [("3.11", "/usr"), ("3.12", "/opt/python")])
def test_the_venv_follows_the_python_setting(machine, version, home):
    machine.python("bin/python3", "3.12")
    other = machine.python("other place/python", version, home)
    machine.set_up()
    assert machine.set_up(PYTHON="python3") == []
    assert machine.set_up(PYTHON=other) == [f"venv {version}", f"pip {version}"]
    assert machine.set_up(PYTHON=other) == machine.set_up() == []


def test_a_venv_of_an_unsupported_python_is_made_again(machine):
    machine.python("bin/python3.11", "3.11")
    machine.python("my project/.venv/bin/python", "3.15")
    assert machine.set_up() == ["venv 3.11", "pip 3.11"]


@pytest.mark.parametrize("lost", ["python", "turnkeeper"])
def test_a_broken_venv_is_made_again(machine, lost):
    machine.python("bin/python3", "3.12")
    machine.set_up()
    (machine.project / ".venv/bin" / lost).unlink()
    assert machine.set_up() == ["venv 3.12", "pip 3.12"]


@pytest.mark.parametrize("updated", [True, False])
def test_a_missing_redis_is_installed(without_redis, updated):
    without_redis.apt("7.0.15", updated)
    assert without_redis.set_up() == ["apt-get update", "apt-get install"]
    assert not any(GET_REDIS in line for line in without_redis.said)
    assert without_redis.set_up() == []


@pytest.mark.parametrize("updated", [True, False])
def test_a_package_that_is_too_old_is_not_installed(without_redis, updated):
    without_redis.apt("6.0.16", updated)
    assert without_redis.set_up() == ([] if updated else ["apt-get update"])
    assert without_redis.said[-1] == f"Redis is missing, and this system's package of it is too old: {GET_REDIS}."


def test_an_old_redis_is_neither_accepted_nor_upgraded(without_redis):
    without_redis.apt("8.0.2")
    without_redis.redis("bin/redis-server", "6.0.16")
    assert without_redis.set_up() == []
    assert without_redis.said == [f"The Redis on PATH is too old, or does not run: {GET_REDIS}."]
    without_redis.set_up("test", code=1)
    assert any(GET_REDIS in line for line in without_redis.said)


@pytest.mark.parametrize("good", ["bin/valkey-server", "later bin/redis-server"])
def test_a_good_server_beside_an_old_one_will_do(without_redis, good):
    without_redis.redis("bin/redis-server", "6.0.16")
    without_redis.redis(good, "10.0.1")
    assert without_redis.set_up() == without_redis.said == []


def test_what_another_package_manager_installs_is_checked(without_redis):
    without_redis.redis("package", "6.2.14")
    without_redis.program("bin/apk", 'cp "$HOME/package" "$HOME/bin/redis-server"')
    without_redis.set_up()
    assert without_redis.said[-1] == f"No suitable Redis could be installed: {GET_REDIS}."
