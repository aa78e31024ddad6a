#!/usr/bin/env python3
"""twilio.py [PROGRAM]: how long TwiML replies take with 200 calls under way, beside a Node server, all on loopback."""

import asyncio
import base64
import contextlib
import gc
import hmac
import html
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urldefrag, urlencode

from harness import TOKEN, percentile, serving

CALLS = 200
ROUNDS = 3
GOAL_MS = 10
PUBLIC_URL = "https://readback.example.com"
ACCOUNT = {"TWILIO_ACCOUNT_SID": "AC" + "a" * 32, "TWILIO_AUTH_TOKEN": "bench-auth-token"}
OUR_NUMBER = "+14155550190"
PHONES = [f"+1{(212, 312)[number // 100]}55501{number % 100:02}" for number in range(CALLS)]
ANSWERS = ["Yes, speaking.", "Yes, I'm taking it.", "Give me ten minutes.", "That's right."]
YARDSTICK = Path(__file__).with_name("twilio_yardstick.mjs")


@dataclass
class Call:
    phone: str
    voice_url: str
    status_url: str
    status: str = "queued"
    milliseconds: list[float] = field(default_factory=list)

    @property
    def sid(self) -> str:
        return f"CA{self.phone[1:]:0>32}"

    def webhook(self, url: str, **own: str) -> bytes:
        fields = {"AccountSid": ACCOUNT["TWILIO_ACCOUNT_SID"], "ApiVersion": "2010-04-01", "CallSid": self.sid,
                  "CallStatus": self.status, "Direction": "outbound-api", "From": OUR_NUMBER, "To": self.phone, **own}
        address = urldefrag(url).url
        signed = address + "".join(name + value for name, value in sorted(fields.items()))
        signature = base64.b64encode(hmac.digest(ACCOUNT["TWILIO_AUTH_TOKEN"].encode(), signed.encode(), "sha1")).decode()
        headers = f"Content-Type: application/x-www-form-urlencoded\r\nX-Twilio-Signature: {signature}"
        return post(address.removeprefix(PUBLIC_URL), headers, urlencode(fields))


def post(path: str, headers: str, body: str) -> bytes:
    return f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{headers}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()


async def receive(reader: asyncio.StreamReader) -> tuple[str, str]:
    """The first line and the body of one HTTP message."""
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    body = await reader.readexactly(sum(map(int, re.findall(r"(?i)content-length: (\d+)", head))))
    return head.partition("\r\n")[0], body.decode()


@dataclass
class Line:
    """A connection that is kept alive."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def ask(self, request: bytes) -> tuple[str, float]:
        """The reply's body, and the milliseconds that it took. The request is ready before the clock starts."""
        start = time.perf_counter()
        self.writer.write(request)
        status, body = await receive(self.reader)
        milliseconds = (time.perf_counter() - start) * 1000
        assert status.startswith("HTTP/1.1 2"), f"{status}: {body}"
        return body, milliseconds


class CallsApi:
    """Twilio's side of creates and polls."""

    def __init__(self) -> None:
        self.calls: dict[str, Call] = {}
        self.all_placed = asyncio.Event()

    def answer(self, request: str, body: str) -> tuple[str, Call]:
        if read := re.match(r"GET .*/Calls/(\w+)\.json", request):
            return "200 OK", self.calls[read[1]]
        form = dict(parse_qsl(body))
        call = Call(form["To"], form["Url"], form["StatusCallback"])
        self.calls[call.sid] = call
        if len(self.calls) == CALLS:
            self.all_placed.set()
        return "201 Created", call

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while True:
                status, call = self.answer(*await receive(reader))
                body = json.dumps({"sid": call.sid, "status": call.status})
                writer.write(f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())


async def converse(call: Call, port: int, all_answered: asyncio.Barrier) -> None:
    # Seeded, so that both servers meet the same pauses.
    pauses = random.Random(call.phone)
    line = Line(*await asyncio.open_connection("127.0.0.1", port))

    async def report(status: str, **own: str) -> None:
        call.status = status
        await line.ask(call.webhook(call.status_url, **own))

    async def take_turn(url: str, **own: str) -> str:
        twiml, milliseconds = await line.ask(call.webhook(url, **own))
        call.milliseconds.append(milliseconds)
        return "".join(map(html.unescape, re.findall(r'action="(.*?)"', twiml)))

    for status in ("initiated", "ringing", "in-progress"):
        await asyncio.sleep(pauses.uniform(0, 1))
        await report(status)
    action = await take_turn(call.voice_url, AnsweredBy="human")
    await all_answered.wait()
    for answer in ANSWERS:
        await asyncio.sleep(pauses.uniform(1, 3))
        action = await take_turn(action, SpeechResult=answer, Confidence="0.92")
    assert not action, "the call did not end"
    await asyncio.sleep(pauses.uniform(1, 3))
    await report("completed", CallDuration="12")
    line.writer.close()


async def converse_all(calls: list[Call], port: int) -> list[Call]:
    """Nobody speaks until everybody has picked up, so all the calls are under way at once."""
    all_answered = asyncio.Barrier(len(calls))
    # A collection here would count against the server.
    gc.disable()
    await asyncio.wait_for(asyncio.gather(*(converse(call, port, all_answered) for call in calls)), 120)
    gc.enable()
    return calls


def configuration() -> str:
    text = f'[twilio]\nfrom = "{OUR_NUMBER}"\npublic_url = "{PUBLIC_URL}"\ncalls_per_second = 1000\n'
    for number, phone in enumerate(PHONES):
        text += f'[[people]]\nid = "p{number}"\nname = "Alice Okafor"\nphone = "{phone}"\ntimezone = "America/New_York"\n'
        text += f'[[oncall.ladders]]\nid = "l{number}"\nrungs = ["p{number}"]\ncarriers = ["twilio"]\n'
    return text


async def measure_ours(program: str, scratch: Path) -> list[Call]:
    settings = scratch / "readback.toml"
    settings.write_text(configuration())
    flags = ["--live", "--yes", "--max-calls", str(CALLS), "--config", str(settings)]
    api = CallsApi()
    async with await asyncio.start_server(api.serve, "127.0.0.1", 0, backlog=CALLS) as server:
        variables = {**ACCOUNT, "TWILIO_BASE_URL": f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"}
        with serving(program, scratch / "data", flags, variables) as service:
            port = int(service.url.rsplit(":", 1)[1])
            sender = Line(*await asyncio.open_connection("127.0.0.1", port))
            for number in range(CALLS):
                alert = json.dumps({"id": number, "title": "DiskFull", "ladder": f"l{number}"})
                await sender.ask(post("/hooks/alerts/generic", f"Authorization: Bearer {TOKEN}", alert))
            sender.writer.close()
            await asyncio.wait_for(api.all_placed.wait(), 60)
            calls = await converse_all(list(api.calls.values()), port)
            owned = service.get("/api/v1/status")["incidents"]["owned"]
            assert owned == CALLS, f"only {owned} of {CALLS} were acknowledged"
            return calls


async def measure_yardstick(scratch: Path) -> list[Call]:
    calls = [Call(phone, f"{PUBLIC_URL}/voice?call={phone[1:]}", f"{PUBLIC_URL}/status?call={phone[1:]}") for phone in PHONES]
    command = ["node", str(YARDSTICK), PUBLIC_URL, str(scratch / "turns.jsonl")]
    with subprocess.Popen(command, env={"PATH": os.environ["PATH"], **ACCOUNT}, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            return await converse_all(calls, int(process.stdout.readline()))
        finally:
            process.kill()


def compare(what: str, turns: slice, ours: list[Call], yardstick: list[Call]) -> float:
    """Prints both sides' figures for some turns of each call, and gives our p99."""
    figures = []
    for name, calls in (("Readback", ours), ("Node", yardstick)):
        times = [milliseconds for call in calls for milliseconds in call.milliseconds[turns]]
        median, p99 = percentile(times, 50), percentile(times, 99)
        print(f"{what} ({len(times):,}), {name}: median {median:.2f} ms, p99 {p99:.2f} ms, worst {max(times):.2f} ms")
        figures.append((median, p99))
    (median, p99), (their_median, their_p99) = figures
    print(f"{what}: {median / their_median:.2f} times Node's time at the median, {p99 / their_p99:.2f} times at p99")
    return p99


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/readback"
    ours: list[Call] = []
    yardstick: list[Call] = []
    # Rounds take turns, so that both sides meet the same noise.
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as scratch:
            ours += asyncio.run(measure_ours(program, Path(scratch)))
            yardstick += asyncio.run(measure_yardstick(Path(scratch)))
    print(f"{ROUNDS} rounds of {CALLS} calls at once, all acknowledged")
    p99 = compare("All TwiML replies", slice(None), ours, yardstick)
    compare("The last turn", slice(-1, None), ours, yardstick)
    print(f"The goal of under {GOAL_MS} ms at p99 is {'met' if p99 < GOAL_MS else 'missed'}")


if __name__ == "__main__":
    main()
