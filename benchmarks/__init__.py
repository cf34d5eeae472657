"""apigen and its bindings, timed beside their peers in one run."""
