"""A web server on this machine that serves model files, well or badly."""

import hashlib
import io
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml

from host import folders


class ModelServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.files = {}
        self.requests = []
        self.cut_after = None  # bytes of each reply
        self.honours_ranges = True
        self.refusals = []  # statuses for the next requests
        self.flowing = threading.Event()  # clear it, and requests stall
        self.flowing.set()

    def handle_error(self, *_):
        """A client that gave up on a stall has hung up."""

    def offer(self, name, content):
        """Serve a file, and return its entry for a catalog."""
        self.files[f"/{name}"] = content
        return {
            "from": [f"http://127.0.0.1:{self.server_port}/{name}"],
            "size": len(content),
            "sha256": hashlib.sha256(content).hexdigest(),
        }


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        self.server.flowing.wait()
        if self.server.refusals:
            self.send_response(self.server.refusals.pop(0))
            self.send_header("RateLimit", '"resolvers";r=0;t=42')
            self.end_headers()
            return
        if self.path not in self.server.files:
            self.send_error(404)
            return
        wanted = self.headers.get("Range", "") if self.server.honours_ranges else ""
        body = self.server.files[self.path][int(wanted.strip("bytes=-") or 0) :]
        self.send_response(206 if wanted else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: self.server.cut_after])

    def log_message(self, *_):
        pass


@contextmanager
def serving():
    with ModelServer() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.flowing.set()
        server.shutdown()


def add_to_catalog(name, *files, engine="vosk", languages=("en",), **keys):
    """Put an entry in the user's own catalog."""
    path = folders.config() / "catalog.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    entry = {"engine": engine, "languages": list(languages), "files": list(files), **keys}
    with path.open("a", encoding="utf-8") as catalog:
        yaml.safe_dump({name: entry}, catalog)


def zipped(members):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as writer:
        for name, content in members.items():
            writer.writestr(name, content)
    return archive.getvalue()
