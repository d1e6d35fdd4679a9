"""Games and members into and out of the kiosk, as TSV, CSV and GCG files."""
