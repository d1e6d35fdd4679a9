"""Training the model that reads a box. See kiosk/camera/vision/model/README.md."""
