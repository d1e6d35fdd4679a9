"""Reads slips from pictures. The camera only proposes a reading, and the jury decides."""
