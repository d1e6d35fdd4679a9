"""The wall: the big screen that the players watch. It sees only the wall view."""
