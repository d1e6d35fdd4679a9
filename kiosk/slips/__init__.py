"""What a printed slip is made of."""
