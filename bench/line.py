#!/usr/bin/env python3
"""line.py [PROGRAM]: the probe's accuracy and pace, and the line's delay and first call, beside Node's `ws`."""

import contextlib
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness import TOKEN, percentile, serving

HERE = Path(__file__).parent
PEER = ["node", str(HERE.parent / "web/tests/support/mediaServer.mjs")]
YARDSTICK = ["node", str(HERE / "line_yardstick.mjs")]
TENANT = '[[line.tenants]]\nid = "shop"\nname = "Example Shop"\nsynthetic = true\nmost_calls = 500\n'
FIRST_CORE, SECOND_CORE = ["taskset", "-c", "0"], ["taskset", "-c", "1"]


@contextlib.contextmanager
def started(command: list[str]) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """A process, and the first line that it prints."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def with_cpu_seconds(command: list[str]) -> tuple[str, float]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = spent()
    output = subprocess.run(command, stdout=subprocess.PIPE, text=True, env={"READBACK_TOKEN": TOKEN, "PATH": os.environ["PATH"]}, check=False).stdout
    return output, spent() - before


class Bench:
    def __init__(self, program: str, folder: Path) -> None:
        self.program, self.folder = program, folder
        (folder / "readback.toml").write_text(TENANT)
        self.flags = ["--config", str(folder / "readback.toml")]

    def probe(self, scenario: str, calls: int = 1) -> tuple[Any, float]:
        (self.folder / "probe.toml").write_text(scenario)
        output, cpu = with_cpu_seconds([*FIRST_CORE, self.program, "probe", str(self.folder / "probe.toml"), "--json", "--calls", str(calls)])
        report = json.loads(output)
        assert report["passed"], report["failures"]
        return report, cpu

    def accuracy_and_pace(self) -> None:
        with started([*SECOND_CORE, *PEER]) as (_, port):
            errors = []
            for greeting, reply in [(0, 250), (333, 707), (1210, 1499)]:
                report, _ = self.probe(f'url = "ws://127.0.0.1:{port}/stream/{greeting}/{reply}"')
                errors += [report["greeting_ms"] - greeting, report["turns"][0]["reply_ms"] - reply]
            print(f"Measured times less the known delays: {errors} ms")
            url = f"ws://127.0.0.1:{port}/stream/1000/1500"
            report, cpu = self.probe(f'url = "{url}"', 200)
            seconds = report["calls"][0]["duration_ms"] / 1000
            print(f"200 probe calls on one core: frames {report['load']['frames_late_p99_ms']:.2f} ms late at p99, {cpu / seconds:.0%} of the core")
            late, cpu = with_cpu_seconds([*FIRST_CORE, *YARDSTICK, "ring", url, "200"])
            print(f"  Node, sending frames alone: {float(late):.2f} ms, {cpu / 10:.0%}", flush=True)

    def delay(self) -> None:
        def report(label: str, meter: subprocess.Popen[str], calls: list[str]) -> None:
            delays = json.loads(meter.communicate("\n".join(calls))[0])
            assert len(delays["inward"]) == len(delays["outward"]) == delays["sent"]
            ways = [f"{way} median {percentile(delays[way], 50):.2f} ms, p99 {percentile(delays[way], 99):.2f} ms" for way in ("inward", "outward")]
            print(f"{label}: {'; '.join(ways)}", flush=True)

        meter_command = [str(Path(self.program).parent / "bench/line_delay")]
        with started(meter_command) as (meter, model):
            variables = {"GEMINI_API_KEY": "bench", "GEMINI_BASE_URL": model}
            with serving(self.program, self.folder / "live", ["--live", *self.flags], variables, "line") as line:
                tokens = [line.ask("POST", "/api/v1/tenants/shop/tokens") for _ in range(100)]
                report("Through the line, at 100 calls", meter, [f"{token['url']} {token['token']}" for token in tokens])
        with started(meter_command) as (meter, model), started([*YARDSTICK, "relay", model]) as (_, url):
            report("  Through Node", meter, [f"{url} none"] * 100)

    def first_call(self) -> None:
        for run in range(3):
            with serving(self.program, self.folder / f"sandbox{run}", ["--sandbox", *self.flags], command="line") as line:
                scenario = f"key_variable = 'READBACK_TOKEN'\nwarm_calls = 2\nreadback = {{ tenant = 'shop', url = '{line.url}' }}\n"
                report, _ = self.probe(scenario + "turns = [{ press = '1', interrupt_after_ms = 100 }]\nwaits.listening_ms = 300")
                waits = [call["admission_ms"] + call["connect_ms"] + call["greeting_ms"] for call in report["calls"]]
                print(f"From asking for a token to the greeting: first call {waits[0]} ms, warm calls {waits[1:]} ms", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(sys.argv[1] if len(sys.argv) > 1 else "build/release/readback", Path(folder))
        bench.accuracy_and_pace()
        bench.delay()
        bench.first_call()


if __name__ == "__main__":
    main()
