#!/usr/bin/env python3
"""review.py [PROGRAM] [STORED]: `review` against `jq -c .`, and the desk's requests with STORED calls."""

import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness import SEED, measured, print_request_times, serving
from judge import varied_cases

CALLS = 100_000
RUNS = 3
TIES = ["--ask", "confirmed=booking", "--ask", "acknowledged=ownership", "--ask", "heard=receipt"]
FIELDS = {"booking": "confirmed", "ownership": "acknowledged", "receipt": "heard"}


def varied_calls(count: int) -> Iterator[dict[str, Any]]:
    """The judge's varied transcripts as CALL-E's v2 calls and v1 snapshots, each with a result of its own."""
    chance = random.Random(SEED)
    for case in varied_cases(count):
        offset, turns = 0, []
        for turn in case["turns"]:
            turns.append({"offset_seconds": offset, **turn})
            offset += chance.randint(1, 9)
        figures = re.findall(r"\d+", " ".join(turn["text"] for turn in turns)) or ["10"]
        result = {FIELDS[case["ask"]]: chance.random() < 0.7, "minutes": int(chance.choice(figures))}
        if chance.random() < 0.3:
            result |= {"name": case["name"], "time": f"{chance.randint(8, 17)}:{chance.choice(['00', '30'])}"}
        day = f"2026-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}"
        call = {"id": f"call_{case['id']:x}", "object": "call", "status": "completed", "created_at": day + "T10:00:00Z"}
        if chance.random() < 0.5:
            yield call | {"call_outcome": "completed", "result_status": "available", "result": result, "transcript": turns}
            continue
        attempts = [{"status": "completed", "transcript_turns": turns}]
        yield call | {
            "task_completed": chance.random() < 0.9,
            "completion_confidence": {"score": round(chance.uniform(0.6, 1), 2), "label": "high"},
            "structured_result": result,
            "recipients": [{"status": "completed", "structured_result": result, "attempts": attempts}],
        }


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/readback"
    stored = int(sys.argv[2]) if len(sys.argv) > 2 else 1_000_000
    with tempfile.TemporaryDirectory() as scratch:
        path, data = Path(scratch, "calls.jsonl"), Path(scratch, "data")
        text = "".join(json.dumps(call, ensure_ascii=False) + "\n" for call in varied_calls(CALLS))
        path.write_text(text, encoding="utf-8")
        commands = [["jq", "-c", ".", str(path)], [program, "review", str(path), *TIES, "--json"], [program, "review", str(path), *TIES]]
        jq, *ours = (min(runs) for runs in zip(*([measured(command)[:2] for command in commands] for _ in range(RUNS))))
        print(f"{CALLS:,} calls, {path.stat().st_size / 1e6:.0f} MB: jq -c . takes {jq[0]:.2f} s")
        for label, (seconds, megabytes) in zip(["--json", "as text"], ours):
            print(f"  review {label}: {seconds:.2f} s in {megabytes:.0f} MB, {jq[0] / seconds:.1f} times as fast", flush=True)

        start = time.monotonic()
        for part in range(stored // CALLS):
            path.write_text(text.replace('"id": "call_', f'"id": "call{part}_'), encoding="utf-8")
            measured([program, "review", str(path), *TIES, "--save", "--data", str(data)])
        print(f"{stored:,} calls saved in {time.monotonic() - start:.0f} s")
        with serving(program, data, ["--sandbox"]) as service:
            queries = ["", "?verdict=needs_human&disposition=none", "?flag=ignored_stop", "?call=call0_ff", f"?cursor={stored // 2}"]
            print_request_times(service.url, "/api/v1/reviews", [*queries, "/trends", "/7"])


if __name__ == "__main__":
    main()
