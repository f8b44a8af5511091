"""Giving up on a line, which then gets no reading."""


class Unclear(Exception):
    pass


def given(found: str) -> str:
    if not found:
        raise Unclear
    return found
