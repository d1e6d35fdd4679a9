"""The building blocks of the wall's scenes. Each fills the area that it is given."""
