"""`trialmaster episode studio`: a page beside the author's own editor."""
