"""Buttons, buzzer, speaker, scanner and camera. Each imports its library only when used."""
