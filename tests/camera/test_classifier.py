import cv2
import numpy as np

from kiosk.camera.alphabet import CLASSES
from kiosk.camera.vision import classifier
from kiosk.camera.vision.boxes import PIXELS_PER_MM, window
from kiosk.slips.layout import ACROSS, SLIP

BOX = ACROSS[3]
CLEAR_L = [(14, 8), (14, 28), (26, 28)]
BETWEEN_U_AND_V = [(11, 8), (14, 22), (18, 28), (21, 28), (25, 22), (28, 8)]


def scores_at_each_position(stroke):
    """The scores of one stroke, drawn at nine neighbouring positions in its box."""
    model, scores = classifier.Classifier(), []
    size = round(SLIP.height * PIXELS_PER_MM), round(SLIP.width * PIXELS_PER_MM)
    for shift in np.ndindex(3, 3):
        darkness = np.zeros(size, np.float32)
        cv2.polylines(darkness[window(BOX)], [np.add(stroke, shift)], False, (0.7,), 2)
        scores.append(model.scores(cv2.GaussianBlur(darkness, (0, 0), 0.8))[BOX])
    return np.array(scores)


def test_a_doubtful_letter_scores_more_alike_wherever_it_lies_in_its_box(monkeypatch):
    averaged = scores_at_each_position(BETWEEN_U_AND_V)
    monkeypatch.setattr(classifier, "_CLEAR", 0)
    scored_once = scores_at_each_position(BETWEEN_U_AND_V)
    assert {CLASSES[best] for best in averaged.argmax(axis=1)} <= {"U", "V"}
    assert averaged.std(axis=0).mean() < 0.8 * scored_once.std(axis=0).mean()


def test_a_clear_letter_is_scored_only_once(monkeypatch):
    scores = scores_at_each_position(CLEAR_L)
    monkeypatch.setattr(classifier, "_CLEAR", 0)
    assert (scores == scores_at_each_position(CLEAR_L)).all()
    assert {CLASSES[best] for best in scores.argmax(axis=1)} == {"L"}
