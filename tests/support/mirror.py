"""A model server on the loopback interface, which can misbehave on request."""

import ssl
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Mirror:
    def __init__(self, certificate=None):
        """With a file that holds a certificate and its key, it serves HTTPS."""
        self.files = {}
        self.requests = []  # (path, Range header)
        self.breaks = 0  # how many answers stop half-way
        self.honours_ranges = True
        self.stalls = 0  # how many answers go silent half-way
        self.refusals = []  # (status, Retry-After header) for the next requests
        self.closing = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.mirror = self
        self.address = f"http://127.0.0.1:{self._server.server_port}"
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            self._server.socket = context.wrap_socket(self._server.socket, server_side=True)
            self.address = self.address.replace("http", "https")

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mirror, wanted = self.server.mirror, self.headers["Range"]
        mirror.requests.append((self.path, wanted))
        if mirror.refusals:
            status, retry_after = mirror.refusals.pop(0)
            self.send_response(status)
            if retry_after:
                self.send_header("Retry-After", retry_after)
            self.end_headers()
            return
        if (data := mirror.files.get(self.path)) is None:
            self.send_error(404)
            return
        start = int(wanted[6:-1]) if wanted and mirror.honours_ranges else 0
        self.send_response(206 if start else 200)
        if start:
            self.send_header("Content-Range", f"bytes {start}-{len(data) - 1}/{len(data)}")
        body = data[start:]
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if mirror.breaks or mirror.stalls:
            mirror.breaks = max(0, mirror.breaks - 1)
            body = body[: len(body) // 2]
        with suppress(OSError):
            self.wfile.write(body)
        if mirror.stalls:
            mirror.stalls -= 1
            mirror.closing.wait(60)

    def log_message(self, *_):
        pass
