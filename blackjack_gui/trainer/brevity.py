"""A correction is read in two seconds, so its words are counted."""

MOST_WORDS = 45  # in all of a correction, apart from its maths


def fitting(said: str, *wordings: str) -> str:
    """Return the first wording that has room after what is already said, or else the last."""
    room = MOST_WORDS - len(said.split())
    return next((text for text in wordings if len(text.split()) <= room), wordings[-1])
