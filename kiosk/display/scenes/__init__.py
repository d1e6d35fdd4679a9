"""The wall's scenes. Each lays out a whole screen from the building blocks in `parts`."""
