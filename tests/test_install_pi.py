"""The installer's steps that edit files, on folders of the test's own. It never runs whole here."""

import configparser
import os
import shutil
import subprocess

import pytest

from tests.support import ROOT

INSTALLER = ROOT / "scripts" / "install-pi"
CONFIG = "dtparam=audio=on\n[cm4]\notg_mode=1\n"
KERNEL_LINE = "console=tty1 root=PARTUUID=12-02 rootwait\n"


@pytest.fixture
def steps(tmp_path):
    """Runs these lines with the installer's functions, of which `run` only says what it would."""
    (tmp_path / "config.txt").write_text(CONFIG)
    (tmp_path / "cmdline.txt").write_text(KERNEL_LINE)

    def run(lines):
        script = f"""
            source "$1"
            boot=$2 hotspot=$2/hotspot program=$2/program data=$2/data name=club
            choices=$2/choices local_time=$2/localtime desktop=$2/display-manager wheels=$2/wheels
            run() {{ echo "run $*"; }}
            systemd_is_running() {{ true; }}
            {lines}
        """
        command = ["bash", "-c", script, "test", INSTALLER, tmp_path]
        return subprocess.run(
            command, input="", capture_output=True, text=True, env={"PATH": os.defpath}
        )

    return run


def test_shellcheck_finds_nothing():
    if not shutil.which("shellcheck"):
        pytest.skip("shellcheck is not installed")
    assert subprocess.run(["shellcheck", INSTALLER], capture_output=True).stdout == b""


def test_every_file_in_systemd_is_installed(steps):
    installed = steps('echo "${!system_files[@]}"').stdout.split()
    assert sorted(installed) == sorted(path.name for path in (ROOT / "systemd").iterdir())


def test_boot_settings_are_added_once_and_taken_out_again(steps, tmp_path):
    assert steps("set_boot; set_boot").returncode == 0
    config = (tmp_path / "config.txt").read_text()
    assert config.count("dtparam=strict_gpiod") == 1
    assert config.index("[cm4]") < config.index("[all]") < config.index("strict_gpiod")
    assert (tmp_path / "cmdline.txt").read_text() == f"{KERNEL_LINE.strip()} consoleblank=0\n"
    removal = steps("remove_kiosk")
    assert (tmp_path / "config.txt").read_text() == CONFIG
    assert (tmp_path / "cmdline.txt").read_text() == KERNEL_LINE
    (removed,) = (line for line in removal.stdout.splitlines() if line.startswith("run rm"))
    assert (f"{tmp_path}/program" in removed, f"{tmp_path}/data" in removed) == (True, False)


def test_the_owners_own_resolution_stays_in_a_file_saved_on_windows(steps, tmp_path):
    (tmp_path / "cmdline.txt").write_bytes(b"rootwait  video=HDMI-A-1:1280x720\r\n\r\n")
    steps("set_boot")
    assert (tmp_path / "cmdline.txt").read_bytes() == (
        b"rootwait video=HDMI-A-1:1280x720 consoleblank=0\n"
    )


def test_an_upgrade_stops_forcing_a_socket_on(steps, tmp_path):
    forced = "rootwait video=HDMI-A-1:1920x1080@60D vc4.force_hotplug=1 consoleblank=0\n"
    (tmp_path / "cmdline.txt").write_text(forced)
    steps("set_boot")
    assert (tmp_path / "cmdline.txt").read_text() == "rootwait consoleblank=0\n"


def test_the_clock_cell_is_charged_only_on_request_and_until_that_is_withdrawn(steps, tmp_path):
    def is_charged_after(options):
        steps(f"read_options {options}; set_boot")
        return (
            "[pi5]\ndtparam=rtc_bbat_vchg=3000000\n[all]" in (tmp_path / "config.txt").read_text()
        )

    runs = ("", "--charge-cell", "", "--no-charge-cell", "")
    assert [is_charged_after(options) for options in runs] == [False, True, True, False, False]


def test_london_becomes_brussels_but_a_chosen_zone_stays(steps):
    def zone_set(present, options=""):
        return steps(f"""
            ln -sf /usr/share/zoneinfo/{present} $local_time
            read_options {options}; set_time_zone
        """).stdout

    assert zone_set("Europe/Amsterdam") == ""
    assert "run ln -sf /usr/share/zoneinfo/Europe/Brussels" in zone_set("Europe/London")
    assert "zoneinfo/Europe/London" in zone_set("Europe/Brussels", "--time-zone Europe/London")
    assert zone_set("Europe/London") == ""


def test_a_desktop_is_stopped_from_starting_until_the_kiosk_is_removed(steps):
    graphical = "systemctl() { echo graphical.target; };"
    assert steps(f"{graphical} stop_desktop").stdout == ""
    said = steps(f"{graphical} ln -s lightdm.service $desktop; stop_desktop; remove_kiosk").stdout
    assert said.index("set-default multi-user.target") < said.index("set-default graphical.target")


def test_an_upgrade_downloads_only_if_the_kept_packages_do_not_suffice(steps):
    def downloads(kept_suffice):
        return steps(f"""
            dry_run=true
            pack_sources() {{ :; }}
            download_wheels() {{ echo downloading; suffice=true; }}
            pip_for_kiosk() {{ ${{suffice:-{kept_suffice}}}; }}
            build_program
        """).stdout.count("downloading")

    assert (downloads("true"), downloads("false")) == (0, 1)


def test_a_hotspot_that_knows_no_other_wifi_asks_for_a_cable_and_stays_up(steps):
    refused = steps("""
        has_way_out() { false; }
        hotspot_is_up() { true; }
        nmcli() { echo "802-11-wireless"; echo "nmcli $*" >&2; }
        reach_internet
    """)
    assert (refused.returncode, "network cable" in refused.stderr) == (2, True)
    assert "down" not in refused.stderr


def test_the_hotspot_is_wpa2_and_keeps_its_own_secret_password(steps, tmp_path):
    def password():
        steps("read_options --hotspot be; set_hotspot")
        profile = configparser.ConfigParser()
        profile.read(tmp_path / "hotspot")
        assert (profile["ipv4"]["method"], profile["wifi"]["ssid"]) == ("shared", "club-jury")
        assert profile["wifi-security"]["proto"] == "rsn;"
        return profile["wifi-security"]["psk"]

    first = password()
    assert (len(first), password(), (tmp_path / "hotspot").stat().st_mode & 0o77) == (12, first, 0)
    (tmp_path / "hotspot").unlink()
    assert password() != first


def test_an_upgrade_stops_the_kiosk_and_backs_up_before_it_switches(steps):
    said = steps(
        "mkdir -p $data $program/old/bin; touch $data/kiosk.sqlite; ln -s old $program/current;"
        "cp /bin/true $program/old/bin/kiosk; venv=$program/new; switch_to_program"
    ).stdout
    assert said.index("systemctl stop") < said.index("backup --keep") < said.index("run mv")


@pytest.mark.parametrize(
    ("doctor", "status", "works"),
    [
        ("true", "http://10.42.0.1/", True),
        ("false", "http://x/", False),
        ("true", "Broken.", False),
    ],
)
def test_the_old_version_goes_only_once_the_new_one_works(steps, tmp_path, doctor, status, works):
    ended = steps(f"""
        run() {{ echo "run $*"; [[ $* != *doctor ]] || {doctor}; }}
        systemctl() {{ echo {status}; }}
        install_system_files() {{ echo "units of $1"; }}
        previous=$program/old venv=$program/new
        start_or_go_back
    """)
    went_back = [
        f"{words} {tmp_path}/program/old" in ended.stdout for words in ("-sfn", "units of")
    ]
    assert (ended.returncode == 0, "-exec rm" in ended.stdout) == (works, works)
    assert went_back == [not works] * 2


def test_a_dry_run_writes_nothing(steps, tmp_path):
    said = steps("read_options --dry-run --hotspot NL; set_boot; set_hotspot").stdout
    assert said.count("would write") == 3
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == [KERNEL_LINE, CONFIG]


@pytest.mark.parametrize(
    "options",
    [
        "--name",
        "--name 'a b'",
        "--hotspot",
        "--hotspot BE --no-hotspot",
        "--nmae x",
        "--serve-wifi",
        "--serve-wifi --new-pin",
        "--serve-wifi A --no-serve-wifi",
        "--time-zone Mars/Base",
    ],
)
def test_wrong_options_are_refused(steps, options):
    refused = steps(f"read_options {options}")
    assert (refused.returncode, bool(refused.stderr)) == (2, True)
