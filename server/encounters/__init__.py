"""Players' own encounters: keeping them, and measuring how hard they are."""
