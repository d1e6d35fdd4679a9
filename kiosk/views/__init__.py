"""The data shown on the wall and to the jury: plain types, with texts already translated."""
