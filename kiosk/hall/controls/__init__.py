"""One state machine for all input: it turns a press, a scan or a key into at most one command.

`step.py` is the way in, and `state.py` has what it remembers. Nothing here changes the game.
"""
