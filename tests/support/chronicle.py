"""Reading the history and the export as a player would."""

import json
import re

from tgbot.text.markup import visible


async def export(person):
    await person.says("/export")
    files = dict(each.document for each in person.messages[-2:])
    return files["chronicle.html"].decode(), json.loads(files["game.json"])


async def read_turn(person, turn=""):
    """Every page of a turn in full. It ends on the turn's contents."""
    await person.says(f"/history {turn}")
    return await _read_on(person)


async def _read_on(person):
    pages = [person.news]
    if "📖 Читать подряд" in person.labels or "📖 Read it all" in person.labels:
        await person.taps(person.last, next(row[0] for row in person.last.keyboard if row[0]["text"][0] == "📖"))
        pages = [person.news]
        for _ in range(int(next((label.split(" / ")[1] for label in person.labels if " / " in label), 1)) - 1):
            await person.taps(person.last, person.last.keyboard[0][2])
            pages.append(person.news)
        await person.taps(person.last, person.last.keyboard[-1][0])
        pages.append(person.news)
    return "\n".join(pages)


async def history(person):
    """Every page of every turn."""
    turns = [await read_turn(person, 0)]
    while later := next((each for row in person.last.keyboard for each in row if each["text"].startswith("Ход")), None):
        await person.taps(person.last, later)
        turns.append(await _read_on(person))
    return "\n".join(turns)


async def reads(person, sees=(), never=()):
    pages, (book, proof) = await history(person), await export(person)
    for marker in sees:
        assert marker in pages, marker
        assert marker in book, marker
    for marker in never:
        assert marker not in pages + book + json.dumps(proof, ensure_ascii=False), marker
    return [roll["id"] for turn in proof["turns"] for roll in turn["rolls"]]


async def volumes(person):
    """Each HTML file of an export, by its name."""
    sent = len(person.messages)
    await person.says("/export")
    files = (each.document for each in person.messages[sent:] if each.document)
    return {name: content.decode() for name, content in files if name.endswith(".html")}


def part_of(book, name):
    """The words of the section with this id."""
    found = re.search(rf'<section id="{name}">(.*?)</section>', book, re.S)
    return " ".join(visible(found[1]).split()) if found else ""


def index_of(book):
    """By name, the labels of its links. A turn that concerns it, and does not only mention it, has a star."""
    return {
        " ".join(visible(name).split()): [
            label + "*" * bool(bold) for bold, label in re.findall(r'( class="concerns")?>([^<]+)</a>', links)
        ]
        for name, links in re.findall(r"<h4>(.*?)</h4>(.*?)</div>", book, re.S)
    }


def broken_links(files):
    return [
        (name, file, anchor)
        for name, book in files.items()
        for file, anchor in re.findall(r'href="([\w.-]*)(?:#([\w-]+))?"', book)
        if f'id="{anchor or "top"}"' not in files.get(file or name, "")
    ]


async def turn_tool(person, turn, label):
    await person.says(f"/history {turn}")
    await person.presses("Ещё…", label)
