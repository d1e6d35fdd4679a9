"""Running commands inside a Debian folder, at full speed and without changing this computer."""

import ast
import os
import ssl
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

_CERTIFICATES = "/run/certificates.crt"
_PIP_SETTINGS = ("index-url", "proxy", "default-timeout", "timeout")


@dataclass(frozen=True)
class Root:
    """The files of `base`, with every change to them kept in `folder`."""

    # One folder, or several with colons between them.
    base: str
    folder: Path
    # Downloaded Debian packages, shared by all roots.
    downloads: Path

    @property
    def changes(self) -> Path:
        return self.folder / "changes"

    def run(self, script: str, shared: Mapping[str, Path] | None = None) -> None:
        """Run a shell script inside. It can read each `shared` folder as /run/NAME."""
        binds = [
            f'mkdir run/{name}; mount --bind -o ro "{path}" run/{name}'
            for name, path in (shared or {}).items()
        ]
        self._with_files(f"""
            mount -t proc proc proc
            mount -t tmpfs tmpfs run
            mount -t tmpfs tmpfs dev
            cp -a /dev/null /dev/zero /dev/random /dev/urandom /dev/tty dev
            ln -s /proc/self/fd dev/fd
            mkdir -m 1777 dev/pts dev/shm
            mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
            ln -s pts/ptmx dev/ptmx
            mount --bind "{self.downloads}" var/cache/apt/archives
            mount --bind -o ro /etc/resolv.conf etc/resolv.conf
            cp "{ssl.get_default_verify_paths().cafile}" .{_CERTIFICATES}
            {"; ".join(binds)}
            chroot . bash -euc "$1"
        """, script)  # fmt: skip

    def write_disk(self, disk: Path) -> None:
        disk.unlink(missing_ok=True)
        self._with_files('mke2fs -q -t ext4 -d . "$1" 6G', str(disk))

    def _with_files(self, script: str, argument: str) -> None:
        """The mounts and the processes are in namespaces of their own, and end with the script."""
        work, merged = self.folder / "work", self.folder / "merged"
        for folder in (self.changes, work, merged, self.downloads):
            folder.mkdir(parents=True, exist_ok=True)
        layers = f"lowerdir={self.base},upperdir={self.changes},workdir={work}"
        mount = f'mount -t overlay -o "{layers}" overlay "{merged}"; cd "{merged}"\n'
        apart = ["unshare", "--mount", "--uts", "--pid", "--fork", "--kill-child"]
        ended = subprocess.run(
            [*apart, "bash", "-euc", mount + script, "-", argument],
            env=_environment(),
            stdin=subprocess.DEVNULL,
        )
        if ended.returncode:
            raise SystemExit(f"A step in {self.folder} failed; the reason is above.")


def debian_mirror() -> str:
    """The mirror that this computer's own apt uses."""
    query = ["apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian"]
    mirrors = subprocess.check_output(query, text=True).split()
    if not mirrors:
        raise SystemExit("This needs a Debian computer on which `apt-get update` has been run.")
    return mirrors[0]


def _environment() -> dict[str, str]:
    """Returns a clean environment, with only this computer's settings for proxies and for pip."""
    environment = {
        "PATH": "/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin",
        "HOME": "/root",
        "LANG": "C.UTF-8",
        "DEBIAN_FRONTEND": "noninteractive",
        "PIP_CERT": _CERTIFICATES,
    }
    environment |= {name: text for name, text in os.environ.items() if name.endswith("_proxy")}
    pip_settings = subprocess.check_output([sys.executable, "-m", "pip", "config", "list"])
    for line in pip_settings.decode().splitlines():
        key, _sign, quoted = line.partition("=")
        name = key.rpartition(".")[2]
        if name in _PIP_SETTINGS:
            environment["PIP_" + name.upper().replace("-", "_")] = ast.literal_eval(quoted)
    return environment
