"""Simulated photographs of filled-in slips."""
