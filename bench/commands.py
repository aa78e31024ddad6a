#!/usr/bin/env python3
"""commands.py [PROGRAM]: start-up, `page` on a small and a large payload, `ledger verify` beside `jq -c .`, and appending."""

import json
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from harness import TEAM, median_milliseconds, percentile


def timed(command: list[str | Path]) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    start = time.perf_counter()
    done = subprocess.run(["/usr/bin/time", "-f", "%M", *command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def measure_start_up(program: str, scratch: Path) -> None:
    examples = Path(__file__).parent.parent / "examples"
    commands: dict[str, list[str | Path]] = {
        "jq on nothing": ["jq", "-n", "."],
        "node on nothing": ["node", "-e", ""],
        "--version": [program, "--version"],
        "page --preview": [program, "page", examples / "paging/alert.json", "--preview", "--config", TEAM, "--data", scratch / "none"],
        "review of one call": [program, "review", examples / "review/calls/confirmed.json", "--config", examples / "review/readback.toml"],
    }
    for name, command in commands.items():
        print(f"start-up, {name}: {median_milliseconds(partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True), 41):.0f} ms")


def measure_page(program: str, scratch: Path) -> None:
    alert = scratch / "alert.json"
    page: list[str | Path] = [program, "page", alert, "--config", TEAM]
    for count, runs in ((1, 11), (1000, 1)):
        alert.write_text(json.dumps([{"id": number, "title": f"Disk {number} is full"} for number in range(count)]))
        preview = percentile([timed([*page, "--preview"])[0] for _ in range(runs)], 50)
        whole = percentile([timed([*page, "--data", scratch / f"{count}-{run}"])[0] for run in range(runs)], 50)
        print(f"page, {count} alerts: preview {preview * 1000:.0f} ms, whole sandbox run {whole * 1000:.0f} ms")


def measure_verify(program: str, scratch: Path) -> None:
    subprocess.run([program, "demo", "--data", scratch / "demo"], stdout=subprocess.DEVNULL, check=True)
    for copies in (400, 42_000):
        ledger = scratch / "ledger.jsonl"
        with ledger.open("wb") as output:
            subprocess.run([Path(program).parent / "bench/make_ledger", scratch / "demo", str(copies)], stdout=output, check=True)
        with ledger.open("rb") as lines:
            records = sum(1 for _ in lines) - 1
        ours, megabytes = timed([program, "ledger", "verify", ledger])
        theirs, _ = timed(["jq", "-c", ".", ledger])
        print(f"ledger verify, {records:,} records: {ours:.2f} s in {megabytes:.0f} MB, {theirs / ours:.1f} times as fast as jq -c .")


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/readback"
    with tempfile.TemporaryDirectory() as scratch:
        measure_start_up(program, Path(scratch))
        measure_page(program, Path(scratch))
        measure_verify(program, Path(scratch))
        subprocess.run([Path(program).parent / "bench/ledger_append", scratch, "10000000"], check=True)


if __name__ == "__main__":
    main()
