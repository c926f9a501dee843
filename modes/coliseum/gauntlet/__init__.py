"""The Gauntlet: a run of fights along a branching path, with wounds that last."""
