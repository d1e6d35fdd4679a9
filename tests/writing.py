"""Filled-in camera slips for tests: as pictures, and as the model would report them."""

import math
from random import Random

import cv2
import numpy as np

from benchmarks.photographs.capitals import boxes_of
from benchmarks.photographs.capitals import written as written
from benchmarks.photographs.desk import photograph
from kiosk.camera.alphabet import CLASSES, EMPTY
from kiosk.camera.sighting import Marks, Quality, Sighting
from kiosk.slips.code import SlipCode

GOOD_PICTURE = Quality(pixels_per_mm=4, blur=0.3, brightness=0.8)
JPEG = cv2.imencode(".jpg", np.full((105, 148), 255, np.uint8))[1].tobytes()


def grey(picture):
    return cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY)


def desk(*slips, seed=1):
    return photograph([grey(slip) for slip in slips], Random(seed))


def film_of(frames, path):
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 5, frames[0].shape[::-1])
    for frame in frames:
        video.write(cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR))
    video.release()
    return path


def sighted(text, player=1, turn=1, odds=None, quality=GOOD_PICTURE, hidden=()):
    """Every character beyond doubt, but for the boxes in `odds`: {box: {character: chance}}."""
    chances = {box: {character: 1} for box, character in boxes_of(text).items()} | (odds or {})
    scores = {
        box: tuple(math.log(chance.get(name, 1e-9 if name == EMPTY else 1e-7)) for name in CLASSES)
        for box, chance in chances.items()
    }
    picture = f"picture of {text}".encode()
    return Sighting(SlipCode(player, turn), (), picture, Marks(scores, quality, frozenset(hidden)))
