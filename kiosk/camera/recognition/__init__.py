"""Turns the model's scores for a slip's boxes into a reading of the slip."""
