"""What joins a room to its players' careers: entering a character, and settling the result."""
