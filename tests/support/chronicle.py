"""Reading the history and the export as a player would."""

import json


async def export(person):
    await person.says("/export")
    files = dict(each.document for each in person.messages[-2:])
    return files["chronicle.html"].decode(), json.loads(files["game.json"])


async def history(person):
    """Every page of every turn."""
    await person.says("/history 0")
    pages = []
    while True:
        pages.append(person.news)
        place = next((label.split(" / ") for label in person.labels if " / " in label), "11")
        later = "▶" if place[0] != place[1] else next((each for each in person.labels if each.startswith("Ход")), None)
        if not later:
            return "\n".join(pages)
        await person.taps(
            person.last, next(each for row in person.last.keyboard for each in row if each["text"] == later)
        )


async def reads(person, sees=(), never=()):
    pages, (book, proof) = await history(person), await export(person)
    for marker in sees:
        assert marker in pages, marker
        assert marker in book, marker
    for marker in never:
        assert marker not in pages + book + json.dumps(proof, ensure_ascii=False), marker
    return [roll["id"] for turn in proof["turns"] for roll in turn["rolls"]]
