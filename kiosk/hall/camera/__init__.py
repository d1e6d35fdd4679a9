"""The slips that the camera has read and the jury has yet to confirm.

`intake` reads a slip and offers it to the writer. The writer keeps it in its `queue`, and publishes
the queue in the snapshot. `records` saves pictures and counts on a thread of its own.
"""
