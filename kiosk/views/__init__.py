"""What wall and jury are shown: plain types, with texts in the club's language already."""
