#!/usr/bin/env python3
"""outreach.py [PROGRAM] [SIZE...]: preflight and console requests for large rosters, and whole sandbox runs of SIZE."""

import csv
import json
import sys
import tempfile
from pathlib import Path

from harness import measured, print_request_times, serving

EVENT = str(Path(__file__).parent.parent / "examples/outreach/event.toml")
ZONES = ["America/Los_Angeles", "America/Denver", "America/Phoenix"]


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


def cost_of(command: list[str]) -> tuple[str, str]:
    """Its time and peak memory, and its output."""
    seconds, megabytes, output = measured(command, keep_output=True)
    return f"{seconds} s in {megabytes:.0f} MB", output


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/readback"
    with tempfile.TemporaryDirectory() as scratch:
        for households in [25_000, 250_000]:
            data = Path(scratch, f"started{households}")
            files = [*write_roster(Path(scratch, "roster.csv"), households), "--data", str(data)]
            print(f"{households} households: preflight", cost_of([program, "outreach", "preflight", *files])[0])
            print("  start, and 200 calls:", cost_of([program, "outreach", "run", *files, "--lines", "500", "--max-calls", "200"])[0])
            with serving(program, data, ["--sandbox"]) as service:
                paths = ["", "/1", "/1/households", "/1/households?state=in_review,unknown", "/1/households/7", "/1/help"]
                print_request_times(service.url, "/api/v1/outreach/events", paths)
        for households in [int(size) for size in sys.argv[2:]] or [2_500, 25_000]:
            files = [*write_roster(Path(scratch, "roster.csv"), households), "--data", f"{scratch}/whole{households}"]
            cost, report = cost_of([program, "outreach", "run", *files, "--lines", "500", "--json"])
            print(f"{households} households: a whole run of {json.loads(report)['calls_placed']} calls", cost, flush=True)


if __name__ == "__main__":
    main()
