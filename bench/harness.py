"""What the benchmarks share."""

import contextlib
import http.client
import json
import os
import random
import signal
import subprocess
import time
import urllib.request
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TOKEN = "bench-token"
# New inputs each time, so that nothing is tuned to them. SEED repeats a run.
SEED = int(os.environ.get("SEED") or random.randrange(10**6))
TEAM = Path(__file__).parent.parent / "src/app/samples/team.toml"


@dataclass
class Service:
    process: subprocess.Popen[str]
    url: str

    def get(self, path: str) -> Any:
        return self.ask("GET", path)

    def ask(self, method: str, path: str) -> Any:
        request = urllib.request.Request(self.url + path, method=method, headers={"Authorization": f"Bearer {TOKEN}"})
        with urllib.request.urlopen(request) as reply:
            return json.load(reply)

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def seconds_until_admitted(self) -> float:
        start = time.monotonic()
        while self.get("/api/v1/status")["alerts_waiting"]:
            time.sleep(0.25)
        return time.monotonic() - start


@contextlib.contextmanager
def serving(program: str, data: Path, flags: list[str], variables: dict[str, str] | None = None, command: str = "serve") -> Iterator[Service]:
    """A running service, which is killed with SIGKILL at the end."""
    words = [program, command, "--listen", "127.0.0.1:0", "--json", "--data", str(data), *flags]
    environment = {"PATH": os.environ["PATH"], "READBACK_TOKEN": TOKEN, **(variables or {})}
    with subprocess.Popen(words, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield Service(process, json.loads(process.stdout.readline())["url"])
        finally:
            process.send_signal(signal.SIGKILL)


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) * percent + 99) // 100 - 1]


def median_milliseconds(work: Callable[[], object], tries: int) -> float:
    times = []
    for _ in range(tries):
        start = time.perf_counter()
        work()
        times.append((time.perf_counter() - start) * 1000)
    return percentile(times, 50)


def measured(command: list[str], keep_output: bool = False) -> tuple[float, float, str]:
    """Its seconds, its peak megabytes and, if asked, its output."""
    output = subprocess.PIPE if keep_output else subprocess.DEVNULL
    ran = subprocess.run(["/usr/bin/time", "-f", "%e %M", *command], stdout=output, stderr=subprocess.PIPE, text=True, check=False)
    assert ran.returncode in (0, 1, 3), ran.stderr[-500:]
    seconds, kilobytes = ran.stderr.split()[-2:]
    return float(seconds), int(kilobytes) / 1024, ran.stdout


def print_request_times(url: str, base: str, paths: list[str]) -> None:
    connection = http.client.HTTPConnection(url.removeprefix("http://"))
    for path in paths:
        times = []
        for _ in range(20):
            start = time.monotonic()
            connection.request("GET", base + path, headers={"Authorization": f"Bearer {TOKEN}"})
            reply = connection.getresponse()
            assert reply.read() and reply.status == 200, path
            times.append((time.monotonic() - start) * 1000)
        print(f"  {base}{path}: median {percentile(times, 50):.1f} ms, worst {max(times):.1f} ms")
