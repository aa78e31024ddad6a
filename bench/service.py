#!/usr/bin/env python3
"""service.py [PROGRAM]: `readback serve` beside Alertmanager, all on loopback."""

import json
import re
import socket
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from harness import TEAM, TOKEN, percentile, serving

SECONDS = 3
ROUNDS = 3
LABELS = '"labels":{"alertname":"DiskFull","host":"db-#","severity":"critical"}'
# Each request is one new alert: "#" becomes its number.
OURS = {
    "/hooks/alerts/generic": '{"id":"disk-#","title":"DiskFull on db-#","severity":"critical"}',
    "/v2/enqueue": '{"routing_key":"' + TOKEN + '","event_action":"trigger","dedup_key":"disk-#",'
    '"payload":{"summary":"DiskFull","source":"db-#","severity":"critical"}}',
    "/hooks/alerts/alertmanager": '{"groupKey":"disk-#","alerts":[{"status":"firing","fingerprint":"f#",'
    '"startsAt":"2027-01-04T08:00:00Z",' + LABELS + "}]}",
}
SANDBOX = ["--sandbox", "--config", str(TEAM)]


def load(scratch: Path, url: str, body: str, connections: int) -> int:
    """How many requests got a 2xx."""
    script = scratch / "load.lua"
    script.write_text(
        f"local n = 0\nlocal headers = {{['Content-Type'] = 'application/json', Authorization = 'Bearer {TOKEN}'}}\n"
        f"function request() n = n + 1; return wrk.format('POST', nil, headers, (string.gsub([=[{body}]=], '#', n))) end\n"
    )
    command = ["wrk", "-t1", f"-c{connections}", f"-d{SECONDS}s", "-s", str(script), url]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return sum(map(int, re.findall(r"(\d+) requests in", output))) - sum(map(int, re.findall(r"responses: (\d+)", output)))


def alertmanager_rate(scratch: Path, connections: int) -> float:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    settings = scratch / "alertmanager.yml"
    settings.write_text("route: {receiver: none}\nreceivers: [{name: none}]\n")
    command = ["prometheus-alertmanager", f"--config.file={settings}", f"--storage.path={scratch}/alertmanager",
               f"--web.listen-address={address}", "--cluster.listen-address="]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            time.sleep(1)
            return load(scratch, f"http://{address}/api/v2/alerts", "[{" + LABELS + "}]", connections) / SECONDS
        finally:
            process.kill()


def measure_intake(program: str, connections: int) -> None:
    """Medians of rounds that take turns, so that both sides meet the same noise."""
    rates: dict[str, list[float]] = {name: [] for name in ("Alertmanager", *OURS)}
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as folder:
            scratch = Path(folder)
            rates["Alertmanager"].append(alertmanager_rate(scratch, connections))
            for number, (path, body) in enumerate(OURS.items()):
                with serving(program, scratch / str(number), SANDBOX) as service:
                    rates[path].append(load(scratch, service.url + path, body, connections) / SECONDS)
    yardstick = percentile(rates["Alertmanager"], 50)
    for name, measured in rates.items():
        rate = percentile(measured, 50)
        print(f"{connections} connections, {name}: {rate:,.0f} alerts/s, {rate / yardstick:.2f} times Alertmanager's")


def measure_recovery(program: str, scratch: Path) -> None:
    """Kills the service in the middle of a storm, and counts what is there afterwards."""
    path, body = next(iter(OURS.items()))
    with serving(program, scratch / "storm", SANDBOX) as service:
        threading.Timer(SECONDS - 1, service.process.kill).start()
        accepted = load(scratch, service.url + path, body, 64)
    with serving(program, scratch / "storm", SANDBOX) as service:
        waiting = service.get("/api/v1/status")["alerts_waiting"]
        seconds = service.seconds_until_admitted()
        incidents = service.get("/api/v1/incidents?limit=1")["total"]
        print(f"After kill -9: {accepted:,} got a 2xx and {incidents:,} are incidents, made at {waiting / seconds:,.0f}/s")
        print(f"With that many open ladders: {service.peak_megabytes():.0f} MB at the peak")
        assert incidents >= accepted, "alerts were lost"


def receive(connection: socket.socket) -> bytes:
    """The body of one HTTP message."""
    message = b""
    while True:
        message += connection.recv(65536)
        head, blank, body = message.partition(b"\r\n\r\n")
        if blank and len(body) >= sum(map(int, re.findall(rb"(?i)content-length: (\d+)", head))):
            return body


def answer_create(connection: socket.socket, request: bytes, number: int) -> None:
    call = {"id": f"call_{number}", "status": "completed", "call_outcome": "no_answer", "result_status": "unavailable",
            "metadata": json.loads(request)["metadata"]}
    body = json.dumps(call).encode()
    connection.sendall(b"HTTP/1.1 202 Accepted\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))


def measure_latency(program: str, scratch: Path, alerts: int = 2000) -> None:
    settings = scratch / "one-rung.toml"
    settings.write_text(TEAM.read_text().replace('["alice", "ben"]', '["alice"]'))
    milliseconds = []
    with socket.create_server(("127.0.0.1", 0)) as carrier:
        carrier.settimeout(10)
        variables = {"CALLE_API_KEY": "bench", "CALLE_BASE_URL": f"http://127.0.0.1:{carrier.getsockname()[1]}"}
        flags = ["--live", "--yes", "--max-calls", str(alerts), "--config", str(settings)]
        with serving(program, scratch / "latency", flags, variables) as service:
            sender = socket.create_connection(("127.0.0.1", int(service.url.rsplit(":", 1)[1])))
            for number in range(alerts):
                body = json.dumps({"id": number, "title": "DiskFull"})
                request = f"POST /hooks/alerts/generic HTTP/1.1\r\nAuthorization: Bearer {TOKEN}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
                start = time.perf_counter()
                sender.sendall(request.encode())
                with carrier.accept()[0] as connection:
                    create = receive(connection)
                    milliseconds.append((time.perf_counter() - start) * 1000)
                    answer_create(connection, create, number)
                receive(sender)
                time.sleep(0.01)
    print(f"Alert sent to dial request received: median {percentile(milliseconds, 50):.2f} ms, p99 {percentile(milliseconds, 99):.2f} ms")


def main() -> None:
    program = sys.argv[1] if len(sys.argv) > 1 else "build/release/readback"
    with tempfile.TemporaryDirectory() as scratch:
        measure_latency(program, Path(scratch))
        measure_recovery(program, Path(scratch))
    for connections in (64, 512):
        measure_intake(program, connections)


if __name__ == "__main__":
    main()
