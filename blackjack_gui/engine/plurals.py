"""Numbers with their nouns, for any layer that writes a sentence."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
