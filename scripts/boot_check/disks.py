"""The two disks: one with a new kiosk, and one that was upgraded from the last release."""

import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from scripts.boot_check.base_system import base_system, cached_layer
from scripts.boot_check.chroot import Root

PROJECT = Path(__file__).resolve().parents[2]
RELEASE = "ead6521"
PIN = "271828"
# On the upgraded disk: what the release itself said of its data.
BEFORE_UPGRADE = "/var/tmp/before-upgrade"

_FIT_FOR_CHECKS = """
    # A screenshot does not show a pointer that the graphics card draws.
    echo WLR_NO_HARDWARE_CURSORS=1 >>/etc/default/kiosk
    # These two radios are those of other computers.
    printf '[keyfile]\\nunmanaged-devices=interface-name:wlan1;interface-name:wlan2\\n' \\
        >/etc/NetworkManager/conf.d/other-radios.conf
    # Or the first boot would spend a long time on what a chroot does in a moment.
    ldconfig
    journalctl --update-catalog
    /usr/lib/systemd/systemd-update-done
"""

_INSTALL = f"""
    rm -rf /var/lib/kiosk
    /run/sources/scripts/install-pi --hotspot BE
    cp /run/sources/scripts/install-pi /root
    echo {PIN} | kiosk pin
    {_FIT_FOR_CHECKS}
"""
_USE_THE_RELEASE = f"""
    /run/release/scripts/install-pi --name dekring
    echo {PIN} | kiosk pin
    printf '[club]\\nname = "De Oefenclub"\\n' >/var/lib/kiosk/settings.toml
    kiosk demo --fast --players 5 --seed 1 --data /var/lib/kiosk --out {BEFORE_UPGRADE}
"""
_UPGRADE = f"""
    /run/sources/scripts/install-pi
    {_FIT_FOR_CHECKS}
"""


@dataclass(frozen=True)
class Disks:
    """With `again`, the installer is run over the last new disk, which saves time."""

    cache: Path
    again: bool = False

    @property
    def kernel(self) -> Path:
        return max(self.cache.glob("like-a-pi/boot/vmlinuz-*"))

    @property
    def initrd(self) -> Path:
        return max(self.cache.glob("like-a-pi/boot/initrd.img-*"))

    def path(self, name: str) -> Path:
        return self.cache / f"{name}.img"

    def make(self, name: str) -> None:
        """`name` is "new" or "upgraded"."""
        base = base_system(self.cache)
        if name == "upgraded":
            release = {"release": _release(self.cache / "release-sources")}
            base = cached_layer(self.cache / RELEASE, base, _USE_THE_RELEASE, release)
        root = Root(base, self.cache / name, self.cache / "downloads")
        if name == "upgraded" or not self.again:
            shutil.rmtree(root.folder, ignore_errors=True)
        sources = _working_tree(root.folder / "sources")
        root.run(_UPGRADE if name == "upgraded" else _INSTALL, {"sources": sources})
        root.write_disk(self.path(name))


def _working_tree(folder: Path) -> Path:
    """Copies the project to `folder`, so that it can be edited during the install."""
    shutil.rmtree(folder, ignore_errors=True)
    unneeded = shutil.ignore_patterns(".*", "__pycache__", "tests")
    shutil.copytree(PROJECT, folder, symlinks=True, ignore=unneeded)
    return folder


def _release(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASE], cwd=PROJECT, stdout=subprocess.PIPE)
    if archive.returncode:
        raise SystemExit(f"The upgrade cannot be checked without the commit {RELEASE} from git.")
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return folder
