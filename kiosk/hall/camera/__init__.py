"""Between the camera and the hall: the slips that wait for the jury."""
