"""From the bytes of a photo to its position, attributes, thumbnail and features."""
