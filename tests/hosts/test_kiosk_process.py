"""The kiosk as systemd sees it."""

import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game.hosts.desktop.watchdog import Watchdog
from game.ui.scenes.kiosk.log import LOG_NAME

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="systemd is Linux's")


@pytest.fixture(params=["file", "abstract"])
def systemd(request, monkeypatch):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line,
    ):
        address = "@" * (request.param == "abstract") + f"{folder}/notify"
        line.bind(address.replace("@", "\0"))
        line.settimeout(60)
        monkeypatch.setenv("NOTIFY_SOCKET", address)
        monkeypatch.setenv("WATCHDOG_USEC", "500000")
        yield line


@linux_only
def test_it_reports_to_systemd_and_stops_cleanly_on_sigterm(systemd, data_dir):
    command = [sys.executable, "-m", "game", "kiosk"]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE) as process:
        try:
            assert [systemd.recv(99) for _ in range(4)] == [b"READY=1", *[b"WATCHDOG=1"] * 3]
            process.send_signal(signal.SIGTERM)
            while (news := systemd.recv(99)) == b"WATCHDOG=1":
                pass
            assert (news, process.wait(60), process.stderr.read()) == (b"STOPPING=1", 0, b"")
        finally:
            process.kill()
    assert (data_dir / LOG_NAME).read_text().endswith("Stopped\n")


@linux_only
def test_a_socket_that_has_gone_does_no_harm(tmp_path, monkeypatch):
    monkeypatch.setenv("NOTIFY_SOCKET", str(tmp_path / "gone"))
    monkeypatch.setenv("WATCHDOG_USEC", "soon")
    with (tmp_path / "report").open("w") as report:
        watchdog = Watchdog(report)
        watchdog.beat()
        watchdog.stop()
    assert not (tmp_path / "report").read_text()


@pytest.mark.parametrize("started", ["", ".beat()"])
def test_a_hang_ends_the_process_and_says_where_it_was(monkeypatch, started):
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
    script = (
        "import sys, time; from game.hosts.desktop.watchdog import Watchdog\n"
        "def stuck(): time.sleep(60)\n"
        f"Watchdog(sys.stderr, patience=0.3){started}; stuck()"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1 and "in stuck" in done.stderr


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "longodds-kiosk.service"
    text = (ROOT / "packaging" / unit.name).read_text()
    unit.write_text(text.replace("/opt/longodds/bin/longodds", sys.executable))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert done.returncode == 0 and unit.name not in done.stderr
