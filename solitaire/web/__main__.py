"""`python -m solitaire.web HOST PORT WORKERS`, which `serve` and `service web` run."""

import signal
import sys

import uvicorn
from uvicorn.supervisors import Multiprocess

from .connection import PATIENCE_SECONDS, STOPPING_SECONDS, Connection


def main(host: str, port: int, workers: int) -> None:
    # Once it has stopped, uvicorn raises the signal again, and the status would not be 0.
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: sys.exit())
    config = uvicorn.Config(
        "solitaire.web.gateway:Gateway",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        http=Connection,
        loop="uvloop",
        ws="none",
        lifespan="off",
        # Only SOLITAIRE_PROXIES says whose forwarding headers to believe.
        proxy_headers=False,
        server_header=False,
        access_log=False,
        log_config=None,
        log_level="error",
        timeout_keep_alive=PATIENCE_SECONDS,
        timeout_graceful_shutdown=STOPPING_SECONDS + 1,
        timeout_worker_healthcheck=20,
    )
    # If `uvicorn.run` made the socket for one worker, "::" would take no IPv4 connections.
    sockets = [config.bind_socket()]
    if workers > 1:
        Multiprocess(config, sockets).run()
    else:
        config.load_app()
        uvicorn.Server(config).run(sockets)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
