"""Installed elsewhere, `cellday demo` runs offline and keeps to its folders."""

import os
import subprocess
import sys
import venv

import pytest

from support import ROOT

pytestmark = pytest.mark.slow

# Run first by every Python process of the new environment.
NO_NETWORK = """\
import os, sys

def refuse(event, details):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.sendto"):
        os.write(2, f"network use: {event} {details}".encode())
        os._exit(70)

sys.addaudithook(refuse)
"""


def run(*words, **options):
    done = subprocess.run(
        list(map(str, words)), capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done


def files(folder):
    return {
        path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"
    }


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, with_pip=True)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_demo_runs_from_an_install(environment, source, tmp_path):
    pip = [environment / "bin/python", "-m", "pip"]
    if source == "wheel":
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", tmp_path, ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run(*pip, "uninstall", "--yes", "cellday")
    run(*pip, "install", "--constraint", ROOT / "constraints.txt", package)

    folders = {name: tmp_path / name for name in ("home", "work", "temp", "site")}
    for folder in folders.values():
        folder.mkdir()
    (folders["site"] / "sitecustomize.py").write_text(NO_NETWORK)
    before = files(environment)
    settings = {
        "HOME": folders["home"],
        "TMPDIR": folders["temp"],
        "PYTHONPATH": folders["site"],
    }
    done = run(
        environment / "bin/cellday",
        "demo",
        cwd=folders["work"],
        env={"PATH": os.environ["PATH"]}
        | {key: str(path) for key, path in settings.items()},
    )
    assert "generated" in done.stdout and "careful" in done.stdout
    assert {path.name for path in files(folders["work"])} == {
        "cellday.duckdb",
        "report.html",
    }
    assert all("cellday" in path.parts for path in files(folders["home"]))
    assert not files(folders["temp"])
    assert files(environment) == before
