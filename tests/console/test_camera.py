import io
import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from kiosk.engine import commands
from kiosk.hall.requests import Request, StartGame
from tests.browsing import assert_accessible, console_page
from tests.running import Client, simulated_kiosk
from tests.support import eventually
from tests.writing import JPEG, desk, film_of, sighted, written


def collect(kiosk):
    for command in (StartGame(), commands.DrawRack(1, "TAFELSK")):
        kiosk.hall.submit(Request(command))
    turn = kiosk.hall.game.turns[0].id
    for command in (commands.StartClock(turn), commands.EndTime(turn)):
        kiosk.hall.submit(Request(command))
    return turn


def points(kiosk):
    return {player: each.points for player, each in kiosk.hall.game.turns[0].verdicts.items()}


def press_enter(page):
    # The page ignores Enter for a moment after its focus has moved.
    page.wait_for_timeout(400)
    page.keyboard.press("Enter")


def test_from_under_the_camera_to_a_verdict(data, tmp_path, words_file):
    texts = ("TAFEL H8 V 28", "TAFELS H8 V 32", "TAFOL H8 H 28", "FLETS H8 H 28")
    frame = desk(*(written(player, 1, text) for player, text in enumerate(texts, 1)), seed=2)
    video, camera = film_of([frame] * 40, tmp_path / "desk.avi"), tmp_path / "camera"
    with simulated_kiosk(data, camera, words=str(words_file)) as kiosk, console_page(kiosk) as page:
        collect(kiosk)
        page.goto(kiosk.url + "camera/setup")
        expect(page.locator("#caption")).to_contain_text("No USB camera")
        video.rename(camera)
        expect(page.locator("#live polygon")).to_have_count(4)
        expect(page.locator("#aid meter")).to_have_count(4)
        assert_accessible(page)

        page.get_by_role("link", name="Confirm slips").click()
        expect(page.locator(".strip.seen .player")).to_have_text(["2", "1", "3", "4"])
        assert_accessible(page)
        # One that comes later is not slipped in among those that the juror has looked at.
        kiosk.camera.offer([replace(sighted("KAT H8 V 12", player=9), picture=JPEG)])
        page.locator("[data-player='3'] .player").click()
        expect(page.locator("input:focus")).to_have_value(texts[2])
        assert_accessible(page)
        page.keyboard.press("Control+a")
        page.keyboard.type("tafel h8")
        press_enter(page)
        expect(page.locator(".editor .reply")).to_contain_text("Type word, square")
        page.keyboard.type(" h")
        press_enter(page)
        expect(page.locator("#confirm-all")).to_be_focused()
        press_enter(page)
        expect(page.locator(".strip .player")).to_have_text(["9"])
        assert points(kiosk) == {1: 28, 2: 32, 3: 28, 4: 28}

        page.get_by_role("link", name="Trust and pictures").click()
        expect(page.locator("#counts td")).to_have_text(["3", "0", "1", "0"])
        assert_accessible(page)
        page.get_by_role("button", name="Accept sure readings").click()
        eventually(lambda: page.reload() and 9 in points(kiosk))


def test_an_upload_its_evidence_and_its_training_data(data, words_file):
    photo = io.BytesIO()
    Image.fromarray(desk(written(1, 1, "KAT H8 H 12"), written(2, 7, ""))).save(photo, "JPEG")
    with simulated_kiosk(data, words=str(words_file)) as kiosk:
        client = Client(kiosk.url)
        client.log_in(kiosk.pin)

        def post(path, body):
            status, answer = client.fetch(
                f"camera/api/{path}", body, Content_Type="application/json"
            )
            return status, json.loads(answer).get("text")

        assert post("upload?name=a.jpg", photo.getvalue()) == (400, "No game is being played.")
        turn = collect(kiosk)
        assert '"<b>.jpg" is damaged' in post("upload?name=<b>.jpg", b"no photo")[1]
        assert (
            "2 slips (read with certainty: 1, not of an open turn: 1)"
            in post("upload?name=a.jpg", photo.getvalue())[1]
        )
        (row,) = client.json("camera/api/queue")["stacks"][0]["strips"]
        assert post("decide", b'{"id": 1}')[0] == 400
        assert (
            post("decide", json.dumps({"slips": [{"id": row["id"], "text": "KAT"}]}).encode())[0]
            == 200
        )

        picture = Image.open(io.BytesIO(client.fetch(f"camera/pictures/1/{turn}/1.jpg")[1]))
        assert picture.width / picture.height == pytest.approx(148.5 / 105, abs=0.01)
        assert client.fetch(f"camera/pictures/1/{turn}/2.jpg")[0] == 404
        assert Client(kiosk.url).fetch(f"camera/pictures/1/{turn}/1.jpg")[0] == 401
        boxes = np.load(io.BytesIO(client.fetch("camera/boxes-1.npz")[1]))
        assert "".join(str(boxes["classes"])[label] for label in boxes["labels"]) == "H812KAT"
        assert boxes["images"].shape == (7, 28, 28)
        assert boxes["images"].max(axis=(1, 2)).min() > 200
