"""The named heights that a team builds up to."""

# Each is as tall as a tower of that many rings.
LANDMARKS = {"pony": 8, "giraffe": 9, "house": 10, "lighthouse": 11, "eiffel": 12}


def landmarks_between(first_rings: int, rings: int) -> frozenset[str]:
    """A tower that starts tall has not been built up to the lower ones."""
    return frozenset(name for name, height in LANDMARKS.items() if first_rings < height <= rings)
