"""A throwaway PgBouncer in transaction mode, in front of a throwaway PostgreSQL."""

import os
import subprocess
from contextlib import contextmanager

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
"""


@contextmanager
def pooled_database(postgres):
    """The address, through the pooler, of a new database."""
    advice = "This test needs PgBouncer: `apt install pgbouncer`."
    program, port = find_program("pgbouncer", "/usr/sbin/pgbouncer", advice=advice), free_port()
    (postgres.folder / "pooler.ini").write_text(_CONFIG.format(postgres=postgres.port, port=port))
    (postgres.folder / "users.txt").write_text('"solitaire" ""\n')
    url = postgres.new_database().replace(f":{postgres.port}/", f":{port}/")
    # PgBouncer refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with subprocess.Popen([program, "-q", "pooler.ini"], cwd=postgres.folder, user=user) as process:
        try:
            wait_for(lambda: _open_three_servers(url), "PgBouncer")
            yield url
        finally:
            process.kill()


def _open_three_servers(url):
    try:
        with psycopg.connect(url) as a, psycopg.connect(url) as b, psycopg.connect(url) as c:
            return all(each.execute("SELECT 1") for each in (a, b, c))
    except psycopg.OperationalError:
        return False
