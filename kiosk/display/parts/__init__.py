"""What the scenes are made of. Each part fills the area that it is given."""
