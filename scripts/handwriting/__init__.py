"""Training the model that reads a box. See kiosk/slips/model/README.md."""
