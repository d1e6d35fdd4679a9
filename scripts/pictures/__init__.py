"""Takes the pictures of docs/ and of the Dutch guides from a simulated kiosk."""
