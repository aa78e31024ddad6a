#!/usr/bin/env python3
"""outreach.py [PROGRAM] [SIZE...]: preflight and console requests for large rosters, and whole sandbox runs of SIZE."""

import csv
import http.client
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import TOKEN, percentile, serving

EVENT = str(Path(__file__).parent.parent / "examples/outreach/event.toml")
ZONES = ["America/Los_Angeles", "America/Denver", "America/Phoenix"]
TRIES = 20


def write_roster(path: Path, households: int) -> list[str]:
    """Returns the flags that name the files. One household in eight does something other than confirm."""
    areas = [area for area in range(201, 990) if area % 100 != 11]
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["contact_id", "first_name", "phone", "alt_phone", "locale", "timezone", "address"])
        for index in range(households):
            area = areas[index // 100 % len(areas)]
            alternate = f"+1{area}55501{(index + 37) % 80:02}" if index % 2 else ""
            locale = "es-US" if index % 7 == 0 else "en-US"
            writer.writerow([f"C{index}", "Ana", f"+1{area}55501{index % 100:02}", alternate, locale, ZONES[index % 3], f"{index} Oak St"])
    return ["--event", EVENT, "--roster", str(path)]


def measured(command: list[str]) -> tuple[str, str]:
    """Its time and peak memory, and its output."""
    ran = subprocess.run(["/usr/bin/time", "-f", "%e %M", *command], capture_output=True, text=True, check=False)
    assert ran.returncode in (0, 1, 3), ran.stderr
    seconds, kilobytes = ran.stderr.split()[-2:]
    return f"{seconds} s in {int(kilobytes) // 1024} MB", ran.stdout


def measure_requests(url: str) -> None:
    connection = http.client.HTTPConnection(url.removeprefix("http://"))
    for path in ["", "/1", "/1/households", "/1/households?state=in_review,unknown", "/1/households/7", "/1/help"]:
        times = []
        for _ in range(TRIES):
            start = time.monotonic()
            connection.request("GET", "/api/v1/outreach/events" + path, headers={"Authorization": f"Bearer {TOKEN}"})
            reply = connection.getresponse()
            assert reply.read() and reply.status == 200, path
            times.append((time.monotonic() - start) * 1000)
        print(f"  events{path}: median {percentile(times, 50):.1f} ms, worst {max(times):.1f} ms")


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/readback"
    with tempfile.TemporaryDirectory() as scratch:
        for households in [25_000, 250_000]:
            data = Path(scratch, f"started{households}")
            files = [*write_roster(Path(scratch, "roster.csv"), households), "--data", str(data)]
            print(f"{households} households: preflight", measured([program, "outreach", "preflight", *files])[0])
            print("  start, and 200 calls:", measured([program, "outreach", "run", *files, "--lines", "500", "--max-calls", "200"])[0])
            with serving(program, data, ["--sandbox"]) as service:
                measure_requests(service.url)
        for households in [int(size) for size in sys.argv[2:]] or [2_500, 25_000]:
            files = [*write_roster(Path(scratch, "roster.csv"), households), "--data", f"{scratch}/whole{households}"]
            cost, report = measured([program, "outreach", "run", *files, "--lines", "500", "--json"])
            print(f"{households} households: a whole run of {json.loads(report)['calls_placed']} calls", cost, flush=True)


if __name__ == "__main__":
    main()
