"""The duplicate game: the commands of leader and jury, and statistics such as tops and solos."""
