import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cityprint.errors import InputError
from cityprint.sources import downloads
from cityprint.sources.source import Source

BODY = b"id,value\na,1\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.server.fault == "missing":
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", 10**12 if self.server.fault == "huge" else len(BODY))
        self.end_headers()
        self.wfile.write(BODY[:5] if self.server.fault in ("cut", "stall") else BODY)
        if self.server.fault == "stall":
            self.server.done.wait(10)
        return None

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("CITYPRINT_CACHE", str(tmp_path))
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.fault, server.done = [], None, threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/my%20table.csv?token=secret"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.done.set()
        server.shutdown()


def test_a_url_is_fetched_once(server):
    (first,), (second,) = Source(path=server.url).files(), Source(path=server.url).files()
    assert (first, first.name, first.read_bytes()) == (second, "my table.csv", BODY)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("fault", "message"),
    [("missing", "answered 404"), ("cut", "broke off"), ("stall", "no answer"), ("huge", "limit")],
)
def test_a_failed_download_leaves_no_file(server, tmp_path, monkeypatch, fault, message):
    server.fault = fault
    with monkeypatch.context() as patch:
        patch.setattr(downloads, "TIMEOUT_S", 0.5 if fault == "stall" else 30)
        patch.setattr(downloads, "_CHUNK_BYTES", 4)
        with pytest.raises(InputError, match=message) as refusal:
            Source(path=server.url).files()
    assert "secret" not in str(refusal.value)
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []
    server.fault = None
    assert Source(path=server.url).files()[0].read_bytes() == BODY
