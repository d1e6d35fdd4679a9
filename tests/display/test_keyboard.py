import pygame
from pygame.event import Event

from kiosk.display.keyboard import Keyboard
from kiosk.support.presses import Button, Press


def type_text(keyboard, text, now):
    keyed = []
    for char in text:
        keyed += keyboard.handle(Event(pygame.KEYDOWN, key=ord(char)), now)
        if char.isprintable():
            keyboard.handle(Event(pygame.TEXTINPUT, text=char), now)
    return keyed


def test_a_space_in_a_line_is_never_next_also_after_a_long_thought():
    keyboard = Keyboard()
    keyed = type_text(keyboard, "tafel", now=0)
    keyboard.tick(600, line_is_shown=True)
    assert keyed + type_text(keyboard, " h8 v\r", now=600) == ["tafel h8 v"]
    keyboard.handle(Event(pygame.KEYDOWN, key=pygame.K_UP), 601)
    assert keyboard.line == "tafel h8 v"


def test_a_stray_letter_and_an_unseen_line_give_space_back():
    for text, shown, seconds in (("x", True, 21), ("tafel h8", False, 3)):
        keyboard = Keyboard()
        assert type_text(keyboard, text, now=0) == []
        keyboard.tick(seconds, shown)
        assert type_text(keyboard, " ", seconds) == [Press(Button.NEXT)]
