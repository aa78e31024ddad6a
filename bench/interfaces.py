#!/usr/bin/env python3
"""interfaces.py [PROGRAM]: one installation with every job, read by the commands, HTTP, agent tools and a browser.

It runs on a usual amount of data, and on ten times that. The yardstick of a command is `jq -c .` reprinting its output.
That of the others is the least that their interface can do.
"""

import json
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from appointments import SETTINGS, TODAY, write_book
from harness import TEAM, TOKEN, measured, median_milliseconds, print_request_times, serving
from judge import varied_cases
from outreach import write_roster
from review import TIES, varied_calls

COMMANDS = ["incidents list", "inbox list", "schedules list", "people list", "appointments list", "outreach report",
            "outreach visits", "outreach households", "ledger export", "ledger verify", "doctor"]
REQUESTS = ["status", "incidents", "stats", "schedules", "inbox", "ledger", f"planner?from={TODAY}", "clients", "outreach/events/1",
            "outreach/events/1/households", "reviews", "reviews/trends", "probes"]
SCREENS = ["incidents", "on-call", "reports", "inbox", "ledger", "book/planner", "book/clients", "notices/1", "review",
           "review/trends", "line/probes"]


def fill(program: str, scratch: Path, flags: list[str], scale: int) -> None:
    alerts, book, calls = scratch / "alerts.json", scratch / "book.csv", scratch / "calls.jsonl"
    alerts.write_text(json.dumps([{"id": number, "title": f"Disk {number} is full"} for number in range(500 * scale)]))
    write_book(book, 500 * scale, 5_000 * scale)
    calls.write_text("".join(json.dumps(call) + "\n" for call in varied_calls(2_000 * scale)))
    steps = {
        f"page, {500 * scale:,} alerts": ["page", str(alerts)],
        f"appointments import, {5_000 * scale:,} visits": ["appointments", "import", str(book)],
        f"outreach run, {1_000 * scale:,} households": ["outreach", "run", "--lines", "500", *write_roster(scratch / "roster.csv", 1_000 * scale)],
        f"review --save, {2_000 * scale:,} calls": ["review", str(calls), "--save", *TIES],
        "backup": ["backup", str(scratch / "backup")],
    }
    for name, words in steps.items():
        print("  {}: {:.2f} s in {:.0f} MB".format(name, *measured([program, *words, *flags])[:2]), flush=True)
    restore = [program, "restore", str(scratch / "backup"), "--data", str(scratch / "restored")]
    print("  restore of {:.0f} MB: {:.2f} s in {:.0f} MB".format((scratch / "backup").stat().st_size / 1e6, *measured(restore)[:2]))


def time_commands(program: str, scratch: Path, flags: list[str]) -> None:
    output = scratch / "output.jsonl"
    for command in COMMANDS:
        words = [program, *command.split(), "--json", "--sandbox", *flags]
        output.write_bytes(subprocess.run(words, stdout=subprocess.PIPE, check=True).stdout)
        ours, jq = (median_milliseconds(partial(subprocess.run, run, stdout=subprocess.DEVNULL, check=True), 3)
                    for run in (words, ["jq", "-c", ".", str(output)]))
        print(f"  {command:34} {ours:7.0f} ms; jq {jq:.0f} ms", flush=True)


def time_tools(program: str, flags: list[str]) -> None:
    case = next(varied_cases(1))
    arguments: dict[str, dict[str, Any]] = {
        "judge_transcript": {"ask": case["ask"], "turns": case["turns"]},
        "review_call": {"call": next(varied_calls(1))},
        "preview_page": {"alert": {"id": 1, "title": "Disk 1 is full"}},
    }
    reading = ["who_is_on_call", "list_incidents", "list_inbox", "get_paging_report", "get_notice_report", "get_review_report"]
    with subprocess.Popen([program, "mcp", *flags], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:

        def ask(method: str, params: dict[str, Any]) -> None:
            assert server.stdout
            print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}), file=server.stdin, flush=True)
            result = json.loads(server.stdout.readline())["result"]
            assert not result.get("isError"), result

        print(f"  mcp {'ping':38} {median_milliseconds(partial(ask, 'ping', {}), 15):7.2f} ms")
        for name in [*arguments, *reading]:
            call = partial(ask, "tools/call", {"name": name, "arguments": arguments.get(name, {})})
            print(f"  mcp {name:38} {median_milliseconds(call, 15):7.2f} ms", flush=True)


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/readback"
    for scale in (1, 10):
        print("A usual installation" if scale == 1 else "Ten times that")
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            (scratch / "readback.toml").write_text(TEAM.read_text() + SETTINGS)
            configuration = ["--config", str(scratch / "readback.toml")]
            flags = [*configuration, "--data", str(scratch / "data")]
            fill(program, scratch, flags, scale)
            time_commands(program, scratch, flags)
            time_tools(program, flags)
            with serving(program, scratch / "data", ["--sandbox", *configuration]) as service:
                print_request_times(service.url, "", ["/healthz", "/metrics", *(f"/api/v1/{path}" for path in REQUESTS)])
                sys.stdout.flush()
                subprocess.run(["node", Path(__file__).parent / "screens.mjs", service.url, TOKEN, *SCREENS], check=True)


if __name__ == "__main__":
    main()
