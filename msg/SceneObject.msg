float64[] box  # left, top, right, bottom, as shares of the image
Property[] properties
uint32 id  # the same for as long as the object is tracked; 0 if it is not
