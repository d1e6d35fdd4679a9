"""Imports and exports games and members as TSV, CSV and GCG files."""
