#!/usr/bin/env python3
"""Benchmark `readback judge`: its speed against `jq -c .`, its memory, and whether its time is linear.

Exits with 1 when a target is missed.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from harness import SEED

ROOT = Path(__file__).resolve().parent.parent
TEST_CASES = ROOT / "tests/judge/cases"
CASE_COUNT = 100_000
RUNS = 5
LEAST_SPEEDUP = 3.0
MOST_MEGABYTES = 64
# A transcript eight times as long takes 8 times as long if time is linear, and 64 times if it is quadratic.
GROWTH = 8
MOST_SLOWDOWN = 16

Case = dict[str, Any]
Turn = dict[str, str]


def run_once(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def fastest(command: list[str]) -> float:
    return min(run_once(command) for _ in range(RUNS))


def peak_megabytes(command: list[str]) -> float:
    """Watch the process itself: the figure that wait4 gives includes this script's memory at the fork."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            if found := re.search(r"VmHWM:\s+(\d+)", status):
                peak = int(found[1])
            time.sleep(0.002)
    return peak / 1024


def read_cases(path: Path) -> list[Case]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def varied_cases(count: int) -> Iterator[Case]:
    """The calls of hard.jsonl with other names, numbers and replies, and a stray word in every reply."""
    chance = random.Random(SEED)
    seeds = read_cases(TEST_CASES / "hard.jsonl")
    turns = (turn for path in sorted(TEST_CASES.glob("*.jsonl")) for case in read_cases(path) for turn in case["turns"])
    replies = [turn["text"] for turn in turns if turn["speaker"] == "user"]
    words = " ".join(replies).split()

    def vary(turn: Turn, old_name: str, name: str) -> Turn:
        text = turn["text"]
        if turn["speaker"] == "user":
            parts = (chance.choice(replies) if chance.random() < 0.3 else text).split()
            parts.insert(chance.randint(0, len(parts)), chance.choice(words))
            text = " ".join(parts)
        text = re.sub(r"\d+(?= min)", lambda _: str(chance.randint(2, 90)), text)
        return {**turn, "text": text.replace(old_name, name) if old_name else text}

    for number in range(count):
        seed = chance.choice(seeds)
        name = " ".join("".join(chance.choices("aeioubdklmnrst", k=7)).title() for _ in range(2))
        varied = [vary(turn, seed.get("name", ""), name) for turn in seed["turns"]]
        yield {**seed, "id": number, "name": name, "turns": varied}


def call(ask: str, turns: list[tuple[str, str]]) -> Case:
    return {
        "ask": ask,
        "name": "Alice Okafor",
        "now": "2027-01-04T09:00",
        "slot": "2027-01-06T14:00",
        "turns": [{"speaker": speaker, "text": text} for speaker, text in turns],
    }


def one_reply(ask: str, words: str) -> Callable[[int], Case]:
    return lambda size: call(ask, [("bot", "Can you take it?"), ("user", words * size)])


AWKWARD_CALLS: dict[str, Callable[[int], Case]] = {
    "one long answer": one_reply("ownership", "yes I'll take it, no wait, ten minutes, if I can "),
    "one word repeated": one_reply("ownership", "no no no no no no no no "),
    "numbers": one_reply("ownership", "call me back in 5 10 twenty to thirty "),
    "dates": one_reply("booking", "Friday at ten or the 3rd of May, "),
    "unknown words": one_reply("receipt", "si zorp is it blick the quux "),
    "a long prompt": lambda size: call("booking", [("bot", "I have Friday at ten or Monday at 9. " * size)]),
    "many turns": lambda size: call("booking", [("bot", "Friday at ten?"), ("user", "yes, no, Monday?")] * size),
}


def write_cases(path: Path, cases: Iterable[Case]) -> str:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(case, ensure_ascii=False) + "\n" for case in cases)
    return str(path)


def report(label: str, figure: str, met: bool) -> bool:
    print(f"{label:<30}{figure}{'' if met else '   MISSED'}")
    return met


def check_throughput(program: str, folder: Path) -> bool:
    path = write_cases(folder / "cases.jsonl", varied_cases(CASE_COUNT))
    judge, jq = fastest([program, "judge", path]), fastest(["jq", "-c", ".", path])
    megabytes = peak_megabytes([program, "judge", path])
    print(f"{CASE_COUNT:,} cases, {Path(path).stat().st_size / 1e6:.0f} MB; the fastest of {RUNS} runs")
    speed = f"{jq / judge:.1f} times as fast ({judge:.2f} s against {jq:.2f} s)"
    is_fast = report("against jq -c .", speed, jq / judge >= LEAST_SPEEDUP)
    return report("peak memory", f"{megabytes:.0f} MB", megabytes < MOST_MEGABYTES) and is_fast


def check_linearity(program: str, folder: Path) -> bool:
    start_up = fastest([program, "judge", write_cases(folder / "empty.jsonl", [])])
    report("start-up", f"{start_up * 1000:.1f} ms", met=True)
    print(f"Time for a transcript {GROWTH} times as long")
    results = []
    for label, make in AWKWARD_CALLS.items():
        short, long = (
            fastest([program, "judge", write_cases(folder / "long.jsonl", [make(size)] * 4)]) - start_up
            for size in (10_000, 10_000 * GROWTH)
        )
        results.append(report(f"  {label}", f"{long / short:.1f} times", long / short <= MOST_SLOWDOWN))
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", nargs="?", default=str(ROOT / "build/release/readback"))
    program = parser.parse_args().program
    with tempfile.TemporaryDirectory() as folder:
        results = [check(program, Path(folder)) for check in (check_throughput, check_linearity)]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
