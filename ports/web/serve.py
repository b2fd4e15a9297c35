#!/usr/bin/env python3
"""Serves a folder on this machine alone: ports/web/serve.py FOLDER PORT"""

import sys
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    # With a new connection for each of the page's files, some would be left waiting for a second.
    protocol_version = "HTTP/1.1"

    def log_message(self, *_: object) -> None:
        pass


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    folder, port = sys.argv[1], int(sys.argv[2])
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=folder))
    except OSError as error:
        sys.exit(f"Cannot use port {port}: {error.strerror}. Name another: scripts/web PORT")
    print(f"mode4 is at http://localhost:{port}/ until you press Ctrl+C.", flush=True)
    with suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
