"""The virtual machine: its power, its keyboard, its USB sockets, and a root shell in it."""

import base64
import json
import secrets
import socket
import subprocess
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from scripts.boot_check.waiting import CheckFailedError, Patience, until

MEGABYTES = 2048
_KERNEL_OPTIONS = (
    "root=/dev/vda rw console=ttyS0 console=tty1 quiet",
    # Now and then QEMU's second processor runs a stale copy of code that the booting kernel has
    # just patched, and the kernel dies with "Oops: int3". This makes it boot again.
    "panic=-1",
    # These only save time. With random addresses QEMU translates a library anew for each process.
    "norandmaps mitigations=off init_on_alloc=0 cryptomgr.notests audit=0 tsc=reliable",
    "systemd.mask=systemd-binfmt.service systemd.mask=e2scrub_reap.service",
)
# The radios are the kiosk's own, a tablet's and a café's.
_WITH_WIFI = "modules_load=mac80211_hwsim mac80211_hwsim.radios=3"
_WITHOUT_WALL = "systemd.mask=kiosk-display.service"
_KEY_NAMES = {" ": "spc", "\n": "ret", "+": "kp_add"}


class Machine:
    """One QEMU machine. Its changes to `disk`, its sockets and its recordings go in `folder`."""

    def __init__(self, disk: Path, kernel: Path, initrd: Path, folder: Path) -> None:
        self.folder, self._kernel, self._initrd = folder, kernel, initrd
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]
        self._process: subprocess.Popen[bytes] | None = None
        self.is_bare = False
        copy = ["qemu-img", "create", "-q", "-f", "qcow2", "-F", "raw", "-b", str(disk)]
        subprocess.run([*copy, folder / "card.qcow2"], check=True)

    @property
    def is_on(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def power_on(self, is_bare: bool = False) -> None:
        """A bare machine has no wall and no Wi-Fi, and starts much sooner."""
        self.is_bare = is_bare
        kernel_line = " ".join([*_KERNEL_OPTIONS, _WITHOUT_WALL if is_bare else _WITH_WIFI])
        command = [*self._command(), "-append", kernel_line]
        self._process = subprocess.Popen(command, cwd=self.folder, stdin=subprocess.DEVNULL)
        until("QEMU answers", lambda: self.ask_qemu("query-status"))

    def cut_power(self) -> None:
        """Whatever the machine has not yet written to its disk is lost."""
        if self._process:
            self._process.kill()
            self._process.wait()

    def ask_qemu(self, command: str, **arguments: object) -> Any:
        with closing(_JsonLines(self.folder / "qemu")) as qemu:
            qemu.ask("qmp_capabilities")
            return qemu.ask(command, **arguments)

    def press(self, *keys: str, seconds: float = 0.02) -> None:
        """Presses these keys together. They have QEMU's names, such as "f1"."""
        codes = [{"type": "qcode", "data": key} for key in keys]
        self.ask_qemu("send-key", keys=codes, **{"hold-time": int(seconds * 1000)})
        time.sleep(seconds + 0.08)

    def type(self, text: str) -> None:
        for character in text:
            self.press(_KEY_NAMES.get(character, character.lower()))

    def plug_in(self, name: str, driver: str, **properties: str) -> None:
        self.ask_qemu("device_add", id=name, driver=driver, **properties)

    def is_plugged_in(self, name: str) -> bool:
        devices = self.ask_qemu("qom-list", path="/machine/peripheral")
        return any(device["name"] == name for device in devices)

    def pull_out(self, name: str) -> None:
        if self.is_plugged_in(name):
            self.ask_qemu("device_del", id=name)

    def shell(self, script: str) -> str:
        """Run a script as root in the machine, and give what it printed. It must succeed."""
        with closing(_JsonLines(self.folder / "agent")) as agent:
            agent.skip_old_answers()
            started = agent.ask(
                "guest-exec",
                path="/bin/bash",
                arg=["-ec", f"exec 2>&1; export PATH=/usr/local/bin:/usr/sbin:/usr/bin; {script}"],
                **{"capture-output": True},
            )

            def outcome() -> Any:
                status = agent.ask("guest-exec-status", pid=started["pid"])
                return status if status["exited"] else None

            ended = until(f"`{script}` has ended", outcome, times_as_long=3)
        printed = base64.b64decode(ended.get("out-data", "")).decode(errors="replace").strip()
        if ended.get("exitcode") != 0:
            raise CheckFailedError(f"`{script}` failed: {printed}")
        return printed

    def _command(self) -> list[str]:
        options = f"""
            -nodefaults -machine q35 -accel tcg -cpu Nehalem -smp 2 -m {MEGABYTES} -display none
            -serial file:kernel.log -qmp unix:qemu,server=on,wait=off
            -drive file=card.qcow2,if=virtio,cache=unsafe -device virtio-rng-pci
            -netdev user,id=cable,restrict=on,ipv6=off,hostfwd=tcp:127.0.0.1:{self.port}-:80
            -device virtio-net-pci,netdev=cable,romfile=
            -device virtio-gpu-pci,id=gpu,max_outputs=2,xres=1920,yres=1080
            -vnc unix:screen0,id=screen0,display=gpu,head=0
            -vnc unix:screen1,id=screen1,display=gpu,head=1
            -device qemu-xhci,p2=8,p3=8 -device usb-kbd -device usb-mouse
            -audiodev wav,id=socket,path=socket.wav -audiodev wav,id=speaker,path=speaker.wav
            -device intel-hda -device hda-output,audiodev=socket
            -chardev socket,id=scanner,path=scanner,server=on,wait=off
            -chardev socket,id=agent,path=agent,server=on,wait=off -device virtio-serial-pci
            -device virtserialport,chardev=agent,name=org.qemu.guest_agent.0
        """
        start = ["-kernel", str(self._kernel), "-initrd", str(self._initrd)]
        return ["qemu-system-x86_64", *options.split(), *start]


def connect(path: Path) -> socket.socket:
    connection = socket.socket(socket.AF_UNIX)
    connection.settimeout(Patience.seconds)
    connection.connect(str(path))
    return connection


class _JsonLines:
    """A connection to QEMU's monitor or its guest agent. Both exchange lines of JSON."""

    def __init__(self, path: Path) -> None:
        with connect(path) as connection:
            self._lines = connection.makefile("rwb")

    def ask(self, command: str, **arguments: object) -> Any:
        self._lines.write(json.dumps({"execute": command, "arguments": arguments}).encode() + b"\n")
        self._lines.flush()
        return self._answer()

    def skip_old_answers(self) -> None:
        token = secrets.randbits(31)
        answer = self.ask("guest-sync", id=token)
        while answer != token:
            answer = self._answer()

    def close(self) -> None:
        self._lines.close()

    def _answer(self) -> Any:
        """Greetings and events are skipped."""
        for line in self._lines:
            message = json.loads(line)
            if "error" in message:
                raise CheckFailedError(message["error"]["desc"])
            if "return" in message:
                return message["return"]
        raise ConnectionResetError
