import pygame
import pytest
from pygame.event import Event

from kiosk.display.keyboard import Keyboard
from kiosk.support import presses
from kiosk.support.presses import HOLD_SECONDS, Button, Keys, Press

SPACE = Press(Button.NEXT, by_space_bar=True)


def stroke(keyboard, key, text="", scancode=0, now=0):
    """The events that SDL gives for one key."""
    events = [Event(pygame.KEYDOWN, key=key, scancode=scancode)]
    events += [Event(pygame.TEXTINPUT, text=character) for character in text]
    events.append(Event(pygame.KEYUP, key=key, scancode=scancode))
    return [sent for event in events for sent in keyboard.handle(event, now)]


def test_each_key_is_sent_at_once_and_each_space_only_as_a_press():
    keyboard = Keyboard()
    sent = [stroke(keyboard, ord(character), character) for character in "é h  8"]
    assert sent == [[Keys("é")], [SPACE], [Keys("h")], [SPACE], [SPACE], [Keys("8")]]
    assert keyboard.holds(60) == []


@pytest.mark.parametrize(
    ("key", "name"),
    [
        (pygame.K_RETURN, presses.ENTER),
        (pygame.K_KP_ENTER, presses.ENTER),
        (pygame.K_TAB, presses.ENTER),
        (pygame.K_BACKSPACE, presses.BACKSPACE),
        (pygame.K_ESCAPE, presses.ESCAPE),
        (pygame.K_UP, presses.UP),
        (pygame.K_DOWN, presses.DOWN),
    ],
)
def test_a_named_key_is_sent_also_when_nothing_was_typed_before(key, name):
    assert stroke(Keyboard(), key) == [Keys(name)]


@pytest.mark.parametrize("text", ["8", "", "888"], ids=["Num Lock on", "off", "held down"])
def test_the_number_pad_gives_each_digit_once(text):
    keyboard = Keyboard()
    assert stroke(keyboard, pygame.K_KP_8, text, pygame.KSCAN_KP_8) == [Keys("8")]
    assert stroke(keyboard, pygame.K_8, "8", pygame.KSCAN_8) == [Keys("8")]


def test_the_decimal_key_is_one_point_also_where_it_types_a_comma():
    assert stroke(Keyboard(), pygame.K_KP_PERIOD, ",", pygame.KSCAN_KP_PERIOD) == [Keys(".")]


@pytest.mark.parametrize(("key", "by_space_bar"), [(pygame.K_SPACE, True), (pygame.K_F1, False)])
def test_a_hold_follows_its_press_once(key, by_space_bar):
    keyboard = Keyboard()
    pressed = keyboard.handle(Event(pygame.KEYDOWN, key=key, scancode=0), now=0)
    assert pressed == [Press(Button.NEXT, by_space_bar=by_space_bar)]
    holds = [keyboard.holds(now) for now in (HOLD_SECONDS - 0.1, HOLD_SECONDS, 60)]
    assert holds == [[], [Press(Button.NEXT, True, by_space_bar)], []]
