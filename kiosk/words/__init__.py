"""Word lists: the kiosk's own and the imported ones, and finding words in them."""
