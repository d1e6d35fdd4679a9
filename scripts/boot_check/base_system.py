"""A Debian 13 that is as like Raspberry Pi OS Lite as an x86 machine can be. It is made once."""

import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from scripts.boot_check.chroot import Root, debian_mirror

_FIRST_PACKAGES = "systemd,systemd-sysv,udev,dbus,ca-certificates"
# What Pi OS Lite has too. Nothing that only the kiosk needs: the installer must bring that.
_LIKE_PI_OS = (
    "linux-image-amd64 initramfs-tools kmod e2fsprogs dosfstools login sudo procps iproute2 tzdata "
    "systemd-timesyncd network-manager wpasupplicant wireless-regdb python3 curl"
)
# The check's way in, to kill a process or to read the journal.
_AGENT = "qemu-guest-agent"

_SET_UP = f"""
    printf '#!/bin/sh\\nexit 101\\n' >/usr/sbin/policy-rc.d
    chmod +x /usr/sbin/policy-rc.d
    echo force-unsafe-io >/etc/dpkg/dpkg.cfg.d/quick
    mkdir -p /etc/initramfs-tools/conf.d
    echo MODULES=list >/etc/initramfs-tools/conf.d/small
    printf '%s\\n' virtio_pci virtio_blk ext4 >/etc/initramfs-tools/modules
    echo '/dev/vda / ext4 defaults,noatime 0 1' >/etc/fstab
    echo raspberrypi >/etc/hostname
    echo '127.0.0.1 localhost' >/etc/hosts
    apt-get -qq update
    apt-get -qq install -y --no-install-recommends {_LIKE_PI_OS} {_AGENT}

    # The habits of Pi OS that have misled the kiosk.
    ln -sf /usr/share/zoneinfo/Europe/London /etc/localtime
    mkdir -p /usr/lib/systemd/journald.conf.d /boot/firmware
    printf '[Journal]\\nStorage=volatile\\n' \\
        >/usr/lib/systemd/journald.conf.d/40-rpi-volatile-storage.conf
    useradd --create-home --key HOME_MODE=0700 volunteer
    echo dtparam=audio=on >/boot/firmware/config.txt
    echo console=tty1 rootwait >/boot/firmware/cmdline.txt
"""


def base_system(cache: Path) -> str:
    """Makes the system if it is not cached, and returns its folders as an overlayfs lowerdir."""
    debian = cache / "debian"
    if not debian.exists():
        unfinished = cache / "debian.unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        options = ["--variant=minbase", f"--include={_FIRST_PACKAGES}"]
        command = ["debootstrap", *options, "trixie", str(unfinished), debian_mirror()]
        # debootstrap mounts /proc and /sys in the folder. These mounts end with the namespace.
        subprocess.run(["unshare", "--mount", *command], check=True)
        unfinished.rename(debian)
    return cached_layer(cache / "like-a-pi", str(debian), _SET_UP, {})


def cached_layer(layer: Path, base: str, script: str, shared: Mapping[str, Path]) -> str:
    """Runs the script in `base` once, keeps its changes in `layer`, and returns both stacked."""
    if not layer.exists():
        root = Root(base, layer.with_suffix(".unfinished"), layer.parent / "downloads")
        shutil.rmtree(root.folder, ignore_errors=True)
        root.run(script, shared)
        root.changes.rename(layer)
        shutil.rmtree(root.folder)
    return f"{layer}:{base}"
