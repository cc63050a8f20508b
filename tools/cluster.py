#!/usr/bin/env python3
"""A district's arrangement on one machine, all on loopback: etcd, three PostgreSQL nodes under Patroni, two
servers, and HAProxy in front of both. It goes, with all its records, when this ends.

    cluster.py
"""
import os
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import Template

ROOT = Path(__file__).resolve().parents[1]
BUILT = Path(os.environ.get("NUMBERYARD_PROGRAMS", ROOT / "build/bin"))
POSTGRES = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda folder: int(folder.parent.name))
# PostgreSQL refuses to run as root.
NOBODY = 65534 if os.geteuid() == 0 else None

Process = subprocess.Popen[bytes]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def answers(port: int, path: str) -> bool:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        with direct.open(f"http://127.0.0.1:{port}{path}", timeout=3):
            return True
    except OSError:
        return False


def descendants_of(pid: int) -> list[int]:
    children = [int(child) for task in Path(f"/proc/{pid}/task").glob("*/children") for child in task.read_text().split()]
    return children + [each for child in children for each in descendants_of(child)]


class Programs:
    """Programs in a temporary folder, which are ended with it."""

    def __init__(self) -> None:
        self.temporary = tempfile.TemporaryDirectory(prefix="numberyard-cluster-")
        self.folder = Path(self.temporary.name)
        if NOBODY:
            os.chown(self.folder, NOBODY, NOBODY)
        self.processes: dict[str, Process] = {}

    def __enter__(self) -> "Programs":
        signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
        return self

    def __exit__(self, *_: object) -> None:
        for name in reversed(list(self.processes)):
            self.kill(name)
        self.temporary.cleanup()

    def start(self, name: str, *command: object, unprivileged: bool = True, **environment: str) -> Process:
        user = NOBODY if unprivileged else None
        with open(self.folder / f"{name}.log", "ab") as log:
            self.processes[name] = subprocess.Popen(
                [str(word) for word in command], stdout=log, stderr=log, cwd=self.folder, user=user, group=user,
                env=os.environ | {"HOME": str(self.folder), "XDG_CONFIG_HOME": str(self.folder)} | environment,
                start_new_session=True)
        return self.processes[name]

    def pids_of(self, name: str) -> list[int]:
        """With the PostgreSQL whose folder has that name, which Patroni does not keep as its child."""
        note = self.folder / name / "postmaster.pid"
        first = [self.processes[name].pid] + ([int(note.read_text().split()[0])] if note.exists() else [])
        return list(dict.fromkeys(first + [each for pid in first for each in descendants_of(pid)]))

    def kill(self, name: str) -> None:
        """As a power cut would."""
        for pid in self.pids_of(name):
            try:
                os.kill(pid, signal.SIGKILL)
            except ProcessLookupError:
                pass
        self.processes.pop(name).wait()

    def wait_for(self, name: str, condition: Callable[[], bool]) -> None:
        end = time.monotonic() + 180
        while not condition():
            if time.monotonic() > end or self.processes[name].poll() is not None:
                sys.exit(f"{name} did not come up:\n" + (self.folder / f"{name}.log").read_text()[-3000:])
            time.sleep(0.2)

    def fill_in(self, template: str, name: str, /, **values: object) -> Path:
        text = Template((ROOT / "packaging/cluster" / template).read_text()).substitute(folder=self.folder, **values)
        (self.folder / name).write_text(text)
        return self.folder / name

    def start_server(self, name: str, database: str, port: int, *options: str) -> None:
        self.start(name, BUILT / "numberyard-server", "--listen", f"127.0.0.1:{port}", *options,
                   unprivileged=False, NUMBERYARD_DATABASE=database)
        self.wait_for(name, lambda: answers(port, "/health"))


def runs_sql(database: str, *statements: str) -> bool:
    command = [str(POSTGRES / "psql"), "--no-psqlrc", "--set=ON_ERROR_STOP=1", database, *(f"--command={each}" for each in statements)]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


class Cluster:
    def __init__(self, running: Programs) -> None:
        self.running = running
        self.device_port, self.https_port, self.database_port = free_port(), free_port(), free_port()
        # By name: PostgreSQL's port, and Patroni's.
        self.nodes = {f"postgres-{number}": (free_port(), free_port()) for number in (1, 2, 3)}
        self.servers = {f"server-{number}": free_port() for number in (1, 2)}
        superuser, own = secrets.token_hex(16), secrets.token_hex(16)
        self.database = f"postgresql://numberyard:{own}@127.0.0.1:{self.database_port}/numberyard"

        self.start_nodes(superuser)
        self.start_proxy()
        as_superuser = f"postgresql://postgres:{superuser}@127.0.0.1:{self.database_port}/postgres?target_session_attrs=read-write"
        # Until its first checks, HAProxy gives each node a turn.
        running.wait_for("haproxy", lambda: all(runs_sql(as_superuser, "SELECT 1") for _ in self.nodes))
        if not runs_sql(as_superuser, f"CREATE USER numberyard PASSWORD '{own}'", "CREATE DATABASE numberyard OWNER numberyard"):
            sys.exit("The database could not be made.")

    def start_nodes(self, superuser: str) -> None:
        running, clients, peers = self.running, free_port(), f"http://127.0.0.1:{free_port()}"
        running.start("etcd", "etcd", "--data-dir=etcd", f"--listen-client-urls=http://127.0.0.1:{clients}",
                  f"--advertise-client-urls=http://127.0.0.1:{clients}", f"--listen-peer-urls={peers}",
                  f"--initial-advertise-peer-urls={peers}", f"--initial-cluster=default={peers}")
        running.wait_for("etcd", lambda: answers(clients, "/health"))
        replicator = secrets.token_hex(16)
        for name, (port, api_port) in self.nodes.items():
            settings = running.fill_in("patroni.yml", f"{name}.yml", name=name, port=port, api_port=api_port, etcd_port=clients,
                                   programs=POSTGRES, superuser_password=superuser, replicator_password=replicator)
            running.start(name, "/usr/bin/patroni", settings)
        for name, (_, api_port) in self.nodes.items():
            running.wait_for(name, partial(answers, api_port, "/health"))
        running.wait_for("etcd", lambda: any(answers(api_port, "/synchronous") for _, api_port in self.nodes.values()))

    def start_proxy(self) -> None:
        running = self.running
        site = subprocess.run("openssl req -x509 -newkey rsa:2048 -nodes -keyout - -subj /CN=localhost".split(),
                              capture_output=True, check=True).stdout
        (running.folder / "site.pem").write_bytes(site)
        nodes = [f"    server {name} 127.0.0.1:{port} check port {api}" for name, (port, api) in self.nodes.items()]
        servers = [f"    server {name} 127.0.0.1:{port} check" for name, port in self.servers.items()]
        settings = running.fill_in("haproxy.cfg", "haproxy.cfg", database_port=self.database_port, device_port=self.device_port,
                               https_port=self.https_port, nodes="\n".join(nodes), servers="\n".join(servers))
        running.start("haproxy", "/usr/sbin/haproxy", "-db", "-f", settings)

    def start_servers(self) -> None:
        for name, port in self.servers.items():
            self.running.start_server(name, self.database, port, "--proxy", "127.0.0.1", "--site", f"https://localhost:{self.https_port}")
        self.running.wait_for("haproxy", lambda: answers(self.device_port, "/health"))

    def primary(self) -> str:
        return next(name for name, (_, api_port) in self.nodes.items() if answers(api_port, "/primary"))


def main() -> None:
    with Programs() as running:
        cluster = Cluster(running)
        cluster.start_servers()
        server = os.path.relpath(BUILT / "numberyard-server")
        print(f"""The cluster is up, with {cluster.primary()} as the primary. Its settings and logs are in {running.folder}.

    export NUMBERYARD_DATABASE={cluster.database}
    {server} staff add head --head
    {server} invite --role pupil --address 127.0.0.1:{cluster.device_port}

Staff sign in at https://localhost:{cluster.https_port}, whose certificate is self-signed. Ctrl+C ends it all.""", flush=True)
        try:
            signal.pause()
        except KeyboardInterrupt:
            pass


if __name__ == "__main__":
    main()
