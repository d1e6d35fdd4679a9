"""The web pages of leader and jury. They send commands and read views."""
