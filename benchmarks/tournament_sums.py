"""A tournament's standings, worked out from the demo's files without any of the kiosk's code.

It starts from the list of entrants as it was handed in, and from the points of each slip. It
knows people by name, and finds a place by counting who did better.
"""

import csv
import json
from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

# What the demo does: its rules, and the penalty for whoever had table 1 in the first game.
_TEAM_SIZE, _PENALTY = 4, 10


def differences(out: Path, reported: dict[str, Any]) -> tuple[int, list[str]]:
    """How many figures were compared with `tournaments standings --json`, and those that differ."""
    expected = _figures(out)
    found: dict[tuple[str, str], object] = {}
    for player in reported["players"]:
        found["total", player["name"]] = player["total"]
        found["percent", player["name"]] = player["percent"]
        found["overall", player["name"]] = player["rank"]
    for category in reported["categories"]:
        found |= {(category["name"], each["name"]): each["rank"] for each in category["players"]}
    for team in reported["teams"]:
        found["team's score", team["name"]] = team["score"]
        found["team's place", team["name"]] = team["rank"]
    return len(expected), [
        f"{key}: {found.get(key, 'absent')}, not {expected.get(key, 'absent')}"
        for key in sorted(found.keys() | expected.keys())
        if found.get(key, "absent") != expected.get(key, "absent")
    ]


def _figures(out: Path) -> dict[tuple[str, str], object]:
    entrants = _rows(out / "entered.csv", ";")
    totals, maximum = _totals(out)
    figures: dict[tuple[str, str], object] = {}
    for name, total in totals.items():
        share = (Decimal(100 * total) / maximum).quantize(Decimal("0.01"), ROUND_HALF_UP)
        figures["total", name], figures["percent", name] = total, float(share)

    groups = {"overall": list(totals)}
    for each in entrants:
        titles = [f"Reeks {each['Reeks']}", f"Regio {each['Regio']}"]
        for title in (*titles, "Senior") if each["Senior"] else titles:
            groups.setdefault(title, []).append(each["Naam"])
    for title, names in groups.items():
        if title == "overall" or len(names) < len(totals):
            for name in names:
                figures[title, name] = 1 + sum(totals[other] > totals[name] for other in names)

    clubs: dict[str, list[int]] = {}
    for each in entrants:
        place = 1 + sum(total > totals[each["Naam"]] for total in totals.values())
        clubs.setdefault(each["Club"], []).append(place)
    sums = {
        club: sum(sorted(places)[:_TEAM_SIZE])
        for club, places in clubs.items()
        if len(places) >= _TEAM_SIZE
    }
    for club in clubs:
        better = sum(other < sums.get(club, 0) for other in sums.values())
        figures["team's score", club] = sums.get(club)
        figures["team's place", club] = 1 + better if club in sums else None
    return figures


def _totals(out: Path) -> tuple[Counter[str], int]:
    totals: Counter[str] = Counter()
    maximum = 0
    for game in ("game-1", "game-2"):
        result = json.loads((out / game / "result.json").read_text())
        names = {int(row["player"]): row["name"] for row in _rows(out / game / "slips.csv", ",")}
        maximum += sum(turn["score"] for turn in result["turns"])
        for player in result["players"]:
            totals[names[player["player"]]] += sum(player["points"])
        if game == "game-1":
            totals[names[1]] -= _PENALTY
    return totals, maximum


def _rows(path: Path, delimiter: str) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter=delimiter))
