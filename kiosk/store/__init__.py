"""The SQLite file: all SQL, the types of its rows, and the migrations."""
