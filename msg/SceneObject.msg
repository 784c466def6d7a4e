float64[] box  # left, top, right, bottom, as shares of the image
Property[] properties
