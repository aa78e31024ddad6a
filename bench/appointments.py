#!/usr/bin/env python3
"""appointments.py [PROGRAM]: each screen's request, on a small book and on one of 20,000 clients and 200,000 visits."""

import datetime
import http.client
import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from harness import SEED, TOKEN, percentile, serving

SETTINGS = '[appointments]\ntimezone = "America/Chicago"\n[calle]\nconcurrency = 10\n'
TODAY = datetime.date.today()
TRIES = 30


def write_book(path: Path, clients: int, visits: int) -> None:
    """Ten-minute visits, 120 a day, of which a fifth are still to come."""
    chance = random.Random(SEED)
    syllables = ["an", "be", "cé", "do", "el", "fa", "gi", "lu", "ma", "no", "ri", "sa", "tö", "vi"]
    areas = [(area, exchange) for area in range(201, 990) for exchange in range(90) if area % 100 != 11]
    people = [
        (" ".join("".join(chance.choices(syllables, k=3)).title() for _ in range(2)), f"+1{area}55501{ending:02}")
        for area, ending in chance.sample(areas, clients)
    ]
    first = datetime.datetime.combine(TODAY - datetime.timedelta(days=visits // 150), datetime.time(3, 10))
    with path.open("w") as file:
        file.write("name,phone,start,reason\n")
        for index in range(visits):
            name, phone = people[index] if index < clients else chance.choice(people)
            start = first + datetime.timedelta(days=index // 120, minutes=10 * (index % 120))
            file.write(f"{name},{phone},{start:%Y-%m-%d %H:%M},Check-up\n")


def timed(command: list[str]) -> float:
    start = time.monotonic()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - start


def measure_screens(url: str, clients: int) -> None:
    connection = http.client.HTTPConnection(url.removeprefix("http://"))

    def ask(method: str, path: str, body: Any = None) -> tuple[float, Any]:
        start = time.monotonic()
        connection.request(method, "/api/v1" + path, body and json.dumps(body), {"Authorization": f"Bearer {TOKEN}"})
        reply = connection.getresponse()
        text = reply.read()
        took = (time.monotonic() - start) * 1000
        assert reply.status < 300, (path, text)
        return took, json.loads(text or "null")

    always = {"opens": "00:00", "closes": "24:00"}
    ask("PATCH", "/practice", {"calling_window": always, "hours": [[always]] * 7})
    for client in range(1, 51):
        ask("PUT", f"/waiting-list/{client}", {"position": client})
    day = TODAY + datetime.timedelta(days=2)
    draft = ask("GET", f"/campaign-draft?kind=confirmation&day={day}")[1]
    listed = [{"client": entry["client"]["id"], "appointment": entry["appointment"]["id"]} for entry in draft["entries"]]
    plan = {"kind": "confirmation", "message": draft["message"], "recipients": listed}
    ask("POST", "/campaigns", {**plan, "approval": ask("POST", "/campaign-preview", plan)[1]["approval"]})
    time.sleep(8)
    ask("POST", "/campaigns/1/pause")

    paths = ["/status", "/practice", f"/planner?from={TODAY}", f"/appointments?from={TODAY}&to={day}", "/clients",
             f"/clients?cursor={clients - 50}", "/clients?q=mari", "/clients/7", "/waiting-list",
             f"/campaign-draft?kind=reminder&day={day}", "/campaigns", "/campaigns/1/recipients", "/follow-ups", "/recipients-to-review"]
    requests: list[tuple[str, str, Any]] = [("GET", path, None) for path in paths]
    requests += [("POST", "/campaign-preview", plan), ("POST", "/campaign-preview", {**plan, "kind": "rescheduling"}),
                 ("PATCH", "/appointments/1", {"reason": "Knee"})]
    for method, path, body in requests:
        times = [ask(method, path, body)[0] for _ in range(TRIES)]
        print(f"  {method} {path:48} median {percentile(times, 50):5.1f} ms, worst {max(times):5.1f} ms")


def measure(program: str, clients: int, visits: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        book, settings = scratch / "book.csv", scratch / "readback.toml"
        write_book(book, clients, visits)
        settings.write_text(SETTINGS)
        flags = ["--config", str(settings), "--data", str(scratch / "data")]
        importing = [timed([program, "appointments", "import", str(book), *flags]) for _ in range(2)]
        listing = timed([program, "appointments", "list", "--from", "2000-01-01", "--to", "2100-01-01", "--json", *flags])
        print(f"{clients:,} clients, {visits:,} visits: import {importing[0]:.2f} s, again {importing[1]:.2f} s, list all {listing:.2f} s")
        with serving(program, scratch / "data", ["--sandbox", "--config", str(settings)]) as service:
            measure_screens(service.url, clients)


if __name__ == "__main__":
    for size in ((200, 2_000), (20_000, 200_000)):
        measure(sys.argv[1] if len(sys.argv) > 1 else "build/release/readback", *size)
