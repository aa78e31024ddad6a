#!/usr/bin/env python3
"""nodes.py [PROGRAM] [PAGES]: three nodes on one PostgreSQL, which are killed and frozen while it is restarted.

Their carrier is a stand-in on loopback, on which every call rings for a second and nobody answers.
"""

import collections
import contextlib
import http.client
import json
import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from harness import TOKEN, Service, percentile, serving

POSTGRES = Path(__file__).parent.parent / "tests/postgres"
PEOPLE = 400
PAGES_A_SECOND = 50

calls: dict[str, dict[str, Any]] = {}  # By idempotency key.
asked_at: dict[str, list[float]] = collections.defaultdict(list)


class Carrier(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self) -> None:
        key = self.headers["idempotency-key"]
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        calls.setdefault(key, {"id": key, "object": "call", "metadata": request["metadata"], "transcript": [], "result": None})
        self.show(key)

    def do_GET(self) -> None:
        self.show(self.path.split("/")[3].split("?")[0])

    def show(self, key: str) -> None:
        asked_at[key].append(time.monotonic())
        if asked_at[key][-1] - asked_at[key][0] > 1:
            state = {"status": "completed", "call_outcome": "no_answer", "result_status": "unavailable"}
        else:
            state = {"status": "in_progress", "result_status": "pending"}
        body = json.dumps(calls[key] | state).encode()
        self.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-length: %d\r\n\r\n%s" % (len(body), body))

    def log_message(self, *_: Any) -> None:
        pass


class QuietServer(ThreadingHTTPServer):
    request_queue_size = 512

    def handle_error(self, *_: Any) -> None:
        """A node that is killed drops its connections."""


def team() -> str:
    text = "[calle]\nconcurrency = 400\npoll_seconds = 1\n"
    for number in range(PEOPLE):
        phone = f"+1{412 + number // 100}55501{number % 100:02}"
        text += f'[[people]]\nid = "p{number}"\nname = "Pat"\nphone = "{phone}"\ntimezone = "UTC"\n'
        text += f'[[oncall.ladders]]\nid = "l{number}"\nrungs = ["p{number}"]\n'
    return text


def send(nodes: list[Service], number: int) -> None:
    """As a sender behind a load balancer would: until some node accepts it."""
    body = json.dumps({"id": f"alert-{number}", "title": f"Trouble {number}", "ladder": f"l{number % PEOPLE}"})
    while True:
        with contextlib.suppress(OSError, http.client.HTTPException):
            connection = http.client.HTTPConnection(random.choice(nodes).url.removeprefix("http://"), timeout=0.5)
            connection.request("POST", "/hooks/alerts/generic", body, {"Authorization": f"Bearer {TOKEN}"})
            if connection.getresponse().status == 202:
                return
        time.sleep(0.02)


def run(program: str, pages: int, scratch: Path, stack: contextlib.ExitStack) -> None:
    url_file = scratch / "postgres.url"
    subprocess.run([POSTGRES, "start", url_file], check=True)
    stack.callback(subprocess.run, [POSTGRES, "stop", url_file])
    carrier = QuietServer(("127.0.0.1", 0), Carrier)
    threading.Thread(target=carrier.serve_forever, daemon=True).start()
    (scratch / "team.toml").write_text(team())
    url = url_file.read_text().strip()
    variables = {"READBACK_DATABASE_URL": url, "CALLE_API_KEY": "bench", "CALLE_BASE_URL": f"http://127.0.0.1:{carrier.server_port}"}
    flags = ["--live", "--yes", "--max-calls", str(10 * pages), "--config", str(scratch / "team.toml")]

    def start() -> Service:
        return stack.enter_context(serving(program, scratch / "data", flags, variables))

    def ask(query: str) -> int:
        return int(subprocess.run(["psql", url, "-Atc", query], capture_output=True, check=True).stdout)

    nodes = [start() for _ in range(3)]
    began = time.monotonic()

    def feed(first: int) -> None:
        for number in range(first, pages, 16):
            time.sleep(max(began + number / PAGES_A_SECOND - time.monotonic(), 0))
            send(nodes, number)

    senders = [threading.Thread(target=feed, args=[first]) for first in range(16)]
    for sender in senders:
        sender.start()
    blows: collections.Counter[str] = collections.Counter()
    restarts = []
    while any(sender.is_alive() for sender in senders):
        time.sleep(4)
        blow, victim = ["kill", "freeze", "kill", "freeze", "restart"][blows.total() % 5], random.randrange(3)
        blows[blow] += 1
        if blow == "kill":
            nodes[victim].process.kill()
            time.sleep(6)
            nodes[victim] = start()
        elif blow == "freeze":
            nodes[victim].process.send_signal(signal.SIGSTOP)
            time.sleep(8)
            nodes[victim].process.send_signal(signal.SIGCONT)
        else:
            since = time.monotonic()
            subprocess.run([POSTGRES, "restart", url_file], check=True)
            restarts.append((since, time.monotonic()))
    while ask("SELECT (SELECT COUNT(*) FROM arrivals) + COUNT(*) FROM cases WHERE waits_for IN ('turn', 'call', 'timer')"):
        time.sleep(1)

    print(f"{pages:,} pages in {time.monotonic() - began:.0f} s, with {dict(blows)}")
    covered = subprocess.run(["psql", url, "-Atc", "SELECT case_id, intent_id FROM intent_cases"], capture_output=True, text=True, check=True)
    rung = collections.Counter(case for case, intent in (line.split("|") for line in covered.stdout.split()) if intent in calls)
    incidents = ask("SELECT COUNT(*) FROM cases")
    print(f"  {incidents:,} incidents on {len(calls):,} calls: {pages - len(rung)} never rung, {sum(count > 1 for count in rung.values())} rung twice")
    gaps = [
        after - before
        for times in asked_at.values()
        for before, after in zip(times, times[1:])
        if not any(before < until and since < after for since, until in restarts)
    ]
    print(f"  A call went unattended for {percentile(gaps, 50):.1f} s at the median, and {max(gaps):.1f} s at worst")
    subprocess.run([program, "ledger", "verify", "--data", scratch / "data"], env=os.environ | variables, check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, contextlib.ExitStack() as stack:
        run(sys.argv[1] if len(sys.argv) > 1 else "build/release/readback", int(sys.argv[2]) if len(sys.argv) > 2 else 10_000, Path(scratch), stack)


if __name__ == "__main__":
    main()
