"""The slips that the camera has read and the jury has yet to confirm.

`intake.py` reads a slip and sends it to the writer. The writer keeps it in the queue of `queue.py`,
and publishes that queue in the snapshot. `records.py` saves the slips' pictures, and counts how
often a reading was right.
"""
