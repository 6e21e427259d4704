import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from cellday.commands.cli import main
from cellday.places.download import dump_path


def dump(member="NG.txt"):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(zipfile.ZipInfo(member), "generated\n" * 1000)
    return content.getvalue()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, body = self.server.answer
        self.send_response(status)
        self.send_header("Content-Length", len(dump()))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("CELLDAY_CACHE", str(tmp_path))
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.answer = [], (200, dump())
        url = f"http://127.0.0.1:{server.server_port}/dump"
        server.get = lambda *codes: main(["places", "download", *codes, "--url", url])
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_a_dump_goes_into_the_cache(server, capsys):
    assert server.get("nigeria", "NG") == 0
    assert (server.asked, dump_path("NG").read_bytes()) == (["/dump/NG.zip"], dump())
    printed = capsys.readouterr()
    assert "gazetteer: [NG]" in printed.out
    assert "100%" in printed.err


@pytest.mark.parametrize(
    "answer",
    [
        (404, b""),
        (200, dump()[:500]),
        (200, dump().replace(b"generated", b"degenerat", 1)),
        (200, dump("SY.txt")),
    ],
    ids=["missing", "cut short", "damaged", "another country's"],
)
def test_a_broken_download_leaves_only_the_earlier_dump(server, capsys, answer):
    server.get("NG")
    server.answer = answer
    assert server.get("NG") == 2
    assert "was not downloaded" in capsys.readouterr().err
    assert [path.read_bytes() for path in dump_path("NG").parent.iterdir()] == [dump()]


def test_nothing_is_asked_if_a_country_is_unknown(server):
    assert (server.get("NG", "Narnia"), server.asked) == (2, [])
