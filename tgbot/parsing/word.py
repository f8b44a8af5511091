"""The text of a Word document, with its formatting."""

import re
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from typing import Any, NamedTuple

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from rules.core import limits
from rules.core.refusal import Refusal
from states.prose import Span, Text

_MARKS = {"w:b": "bold", "w:i": "italic", "w:u": "underline", "w:strike": "strikethrough", "w:vanish": "hidden"}
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:r"))
_BOX, _VALUE = qn("w:txbxContent"), qn("w:val")
_SKIPPED = {qn("w:del"), qn("w:moveFrom"), "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"}
"""Deleted text, and the second copy of a text box."""
_NOT_TEXT = ".//a:blip | .//w:object | .//w:footnoteReference | .//w:endnoteReference | .//w:commentReference"
_LONGEST_LINK, _DEEPEST_STYLE, _MOST_PARTS, _MOST_RUNS = 1000, 10, 1000, 30_000


class WordText(NamedTuple):
    body: Text
    whole: bool
    """False if it also has pictures, footnotes or comments."""


def read_word_file(content: bytes) -> WordText:
    try:
        document = docx.Document(_unpacked(content))
        page = _Page(document)
        page.blocks(document.element.body)
        whole = not document.element.body.xpath(_NOT_TEXT)
    except Refusal:
        raise
    except Exception:  # A damaged file fails in the archive, the XML or the library, each with errors of its own.
        raise Refusal("word-damaged") from None
    if not (body := page.text().stripped()).text:
        raise Refusal("file-empty")
    return WordText(body, whole)


def _unpacked(content: bytes) -> BytesIO:
    """A copy with only its XML. The library would unpack a part whole, even one that understates its size."""
    copy, room = BytesIO(), limits.WORD_XML_BYTES
    with zipfile.ZipFile(BytesIO(content)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = {part.filename: part for part in packed.infolist()}
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts.values()) > limits.WORD_UNPACKED_BYTES:
            raise Refusal("word-unpacked", megabytes=limits.WORD_UNPACKED_BYTES // 2**20)
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with packed.open(part) as source:
                data = source.read(room + 1 if name.endswith((".xml", ".rels")) else 0)
            if (room := room - len(data)) < 0:
                raise Refusal("word-unpacked", megabytes=limits.WORD_XML_BYTES // 2**20)
            plain.writestr(name, data)
    return copy


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost of these, through wrappers such as a form's field or a tracked insertion."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _SKIPPED:
            yield from _within(child, *tags)


def _find(element: Any, path: str) -> Any:
    return None if element is None else element.find("/".join(map(qn, path.split("/"))))


def _value(element: Any, path: str) -> str | None:
    return None if (found := _find(element, path)) is None else str(found.get(_VALUE, "true"))


def _marks(element: Any) -> dict[str, bool]:
    found = {kind: _value(element, f"w:rPr/{tag}") for tag, kind in _MARKS.items()}
    return {kind: value not in ("0", "false", "off", "none") for kind, value in found.items() if value}


class _Page:
    def __init__(self, document: Any) -> None:
        self._links = {key: each.target_ref for key, each in document.part.rels.items() if each.is_external}
        self._styles = {each.get(qn("w:styleId")): each for each in document.styles.element}
        self._levels = _list_levels(document)
        self._counts: dict[str, Counter[int]] = {}
        self._style_marks = cache(self._marks_of_style)
        self._pieces: list[str] = []
        self._spans: list[Span] = []
        self._open: dict[tuple[str, str | None], int] = {}
        self._length, self._link_length, self._runs, self._gap, self._field = 0, 0, 0, "", ""

    def text(self) -> Text:
        self._format(set())
        return Text(text="".join(self._pieces), spans=tuple(sorted(self._spans, key=lambda span: span.start)))

    def blocks(self, parent: Any) -> None:
        for place, block in enumerate(_within(parent, _PARAGRAPH, _TABLE)):
            self._gap = (self._gap.strip(" |") + "\n")[:2] if place else self._gap
            if block.tag == _PARAGRAPH:
                self._paragraph(block)
                continue
            for number, row in enumerate(_within(block, _ROW)):
                self._gap = "\n" if number else self._gap
                for cell in _within(row, _CELL):
                    self.blocks(cell)
                    self._gap = self._gap or " | "

    def _paragraph(self, paragraph: Any) -> None:
        style, runs = _value(paragraph, "w:pPr/w:pStyle"), list(_within(paragraph, _RUN))
        self._runs += len(runs) + 1
        if self._runs > _MOST_RUNS:  # Empty ones cost time without nearing the limit on text.
            raise Refusal("word-formatting")
        if any(run.text.strip() for run in runs):
            self._write(self._bullet(paragraph, style), set())
        for run in runs:
            marks = self._style_marks(style) | self._style_marks(_value(run, "w:rPr/w:rStyle")) | _marks(run)
            kinds: set[tuple[str, str | None]] = {(kind, None) for kind, on in marks.items() if on}
            if link := self._link(run):
                kinds = kinds - {("underline", None)} | {("text_link", link)}
            if not marks.get("hidden"):
                self._write(unicodedata.normalize("NFC", run.text), kinds)
        for box in _within(paragraph, _BOX):
            self._gap = self._gap or "\n"
            self.blocks(box)

    def _bullet(self, paragraph: Any, style: str | None) -> str:
        found = (_find(each, "w:pPr/w:numPr") for each in (paragraph, *self._ancestry(style)))
        listed = next((each for each in found if each is not None), None)
        key, depth = _value(listed, "w:numId") or "", _value(listed, "w:ilvl") or "0"
        if (level := self._levels.get(key, {}).get(depth)) is None or _value(level, "w:numFmt") == "none":
            return ""
        if _value(level, "w:numFmt") == "bullet":
            return "• "
        counts = self._counts.get(key, Counter())
        counts = self._counts[key] = Counter({each: n for each, n in counts.items() if each <= int(depth)})
        counts[int(depth)] += 1
        return f"{counts[int(depth)] + int(_value(level, 'w:start') or 1) - 1}. "

    def _link(self, run: Any) -> str | None:
        """Word writes a link as a wrapper around runs, or as a field whose code comes in the runs before."""
        for part in run.iterchildren(qn("w:instrText"), qn("w:fldChar")):
            ended = part.get(qn("w:fldCharType")) == "end"
            self._field = "" if ended else (self._field + (part.text or ""))[: 2 * _LONGEST_LINK]
        wrapper = run.getparent()
        coded = re.search(r'HYPERLINK "([^"]+)"', wrapper.get(qn("w:instr")) or self._field)
        link = self._links.get(wrapper.get(qn("r:id"))) or (coded[1] if coded else "")
        return link if len(link) <= _LONGEST_LINK and re.fullmatch(r"https?://\S+", link) else None

    def _ancestry(self, style: str | None) -> Iterator[Any]:
        for _ in range(_DEEPEST_STYLE):
            if style and (element := self._styles.get(style)) is not None:
                yield element
                style = _value(element, "w:basedOn")

    def _marks_of_style(self, style: str | None) -> dict[str, bool]:
        marks: dict[str, bool] = {}
        for element in self._ancestry(style):
            heading = re.fullmatch(r"heading \d|title", _value(element, "w:name") or "", re.I)
            marks = _marks(element) | ({"bold": True} if heading else {}) | marks
        return marks

    def _write(self, text: str, kinds: set[tuple[str, str | None]]) -> None:
        if text:
            gap, self._gap = self._gap, ""
            for piece, its_kinds in ((gap, set()), (text, kinds)) if gap else ((text, kinds),):
                self._format(its_kinds)
                self._pieces.append(piece)
                self._length += len(piece)
        if self._length > limits.FILE_TEXT:
            raise Refusal("prose-too-long", limit=limits.FILE_TEXT)

    def _format(self, kinds: set[tuple[str, str | None]]) -> None:
        for kind, link in sorted(self._open.keys() - kinds):
            self._spans.append(Span(kind=kind, start=self._open.pop((kind, link)), end=self._length, url=link))
            self._link_length += len(link or "")
        self._open = dict.fromkeys(kinds, self._length) | self._open
        if len(self._spans) > limits.FILE_SPANS or self._link_length > limits.PROSE:
            raise Refusal("word-formatting")


def _list_levels(document: Any) -> dict[str, dict[str, Any]]:
    """How each level of each list is numbered."""
    try:
        numbering = document.part.part_related_by(RELATIONSHIP_TYPE.NUMBERING).element
    except KeyError:
        return {}
    shapes = {
        shape.get(qn("w:abstractNumId")): {level.get(qn("w:ilvl")): level for level in shape.findall(qn("w:lvl"))}
        for shape in numbering.findall(qn("w:abstractNum"))
    }
    lists = numbering.findall(qn("w:num"))
    return {each.get(qn("w:numId")): shapes.get(_value(each, "w:abstractNumId"), {}) for each in lists}
