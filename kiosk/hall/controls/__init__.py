"""One state machine for all input: it turns a press, scan or keystroke into at most one command.

`step.py` is the entry point, and `state.py` holds the state. Nothing here changes the game.
"""
