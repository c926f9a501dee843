"""Players' own characters: building, levelling and equipping them."""
