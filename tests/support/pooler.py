"""A throwaway PgBouncer in transaction mode, in front of a throwaway PostgreSQL."""

import os
import subprocess
from contextlib import ExitStack, contextmanager

import psycopg

from tests.support.programs import find_program
from tests.support.site import free_port, wait_for

# With round robin, one transaction after another gets a different server process.
_CONFIG = """
[databases]
* = host=127.0.0.1 port={postgres}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users.txt
pool_mode = transaction
server_round_robin = 1
default_pool_size = {pool_size}
"""


@contextmanager
def pooled_database(postgres, *, pool_size=20):
    """The address, through the pooler, of a new database."""
    advice = "This test needs PgBouncer: `apt install pgbouncer`."
    program, port = find_program("pgbouncer", "/usr/sbin/pgbouncer", advice=advice), free_port()
    config = _CONFIG.format(postgres=postgres.port, port=port, pool_size=pool_size)
    (postgres.folder / "pooler.ini").write_text(config)
    (postgres.folder / "users.txt").write_text('"solitaire" ""\n')
    url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
    # PgBouncer refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with subprocess.Popen([program, "-q", "pooler.ini"], cwd=postgres.folder, user=user) as process:
        try:
            wait_for(lambda: _open_servers(url, min(pool_size, 3)), "PgBouncer")
            yield url
        finally:
            process.kill()


def _open_servers(url, count):
    try:
        with ExitStack() as stack:
            clients = [stack.enter_context(psycopg.connect(url)) for _ in range(count)]
            return all(each.execute("SELECT 1") for each in clients)
    except psycopg.OperationalError:
        return False
