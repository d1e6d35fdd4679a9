"""Reading slips from pictures. The camera only proposes; the jury decides."""
