"""What the benchmarks of the service and the ledger share."""

import contextlib
import json
import os
import signal
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TOKEN = "bench-token"
TEAM = Path(__file__).parent.parent / "src/app/samples/team.toml"


@dataclass
class Service:
    process: subprocess.Popen[str]
    url: str

    def get(self, path: str) -> Any:
        request = urllib.request.Request(self.url + path, headers={"Authorization": f"Bearer {TOKEN}"})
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
def serving(program: str, data: Path, flags: list[str], variables: dict[str, str] | None = None) -> Iterator[Service]:
    """A running service, which is killed with SIGKILL at the end."""
    command = [program, "serve", "--listen", "127.0.0.1:0", "--json", "--data", str(data), *flags]
    environment = {"PATH": os.environ["PATH"], "READBACK_TOKEN": TOKEN, **(variables or {})}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            assert process.stdout
            yield Service(process, json.loads(process.stdout.readline())["url"])
        finally:
            process.send_signal(signal.SIGKILL)


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) * percent + 99) // 100 - 1]
