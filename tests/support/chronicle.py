"""Reading the history and the export as a player would."""

import json


async def export(person):
    await person.says("/export")
    files = dict(each.document for each in person.messages[-2:])
    return files["chronicle.html"].decode(), json.loads(files["game.json"])


async def history(person):
    await person.says("/history 1")
    pages = [person.last_message]
    while later := next((label for label in person.labels if label.startswith("Ход")), None):
        await person.presses(later)
        pages.append(person.last_message)
    return "\n".join(pages)


async def reads(person, sees=(), never=()):
    pages, (book, proof) = await history(person), await export(person)
    for marker in sees:
        assert marker in pages, marker
        assert marker in book, marker
    for marker in never:
        assert marker not in pages + book + json.dumps(proof, ensure_ascii=False), marker
    return [roll["id"] for turn in proof["turns"] for roll in turn["rolls"]]
