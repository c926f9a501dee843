"""Every request that the server answers: a class of handlers for each subject."""
