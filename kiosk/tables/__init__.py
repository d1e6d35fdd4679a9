"""Decodes text files, and reads CSV files and workbooks as rows."""
