import pytest

from cellday import Results
from support import ROOT, cellday_command


@pytest.fixture(scope="session")
def shared():
    """The folder of third parties' data beside the checkout."""
    folder = ROOT.parent / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("needs the real data in ../shared")
    return folder


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """The results of the demo study."""
    out = tmp_path_factory.mktemp("demo")
    done = cellday_command("demo", "--out", out)
    assert done.returncode == 0, done.stderr
    with Results(out) as results:
        yield results


def pytest_make_parametrize_id(val, argname):
    """An archive's bytes hold the time, and workers must agree on each test's name."""
    return argname if isinstance(val, bytes) else None
