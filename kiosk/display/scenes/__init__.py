"""The whole pictures: each divides the screen among its parts."""
