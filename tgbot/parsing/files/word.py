"""The text of a Word document, with its formatting."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.opc.part import XmlPart
from docx.oxml.ns import qn

from rules.core.basics import Refusal, limits
from states.stored.prose import Span, Text
from tgbot.parsing.files.archive import only_xml
from tgbot.parsing.files.word_lists import Lists, setting

_MARKS = {"b": "bold", "i": "italic", "u": "underline", "vanish": "hidden"}
_MARKS |= dict.fromkeys(("strike", "dstrike"), "strikethrough")
_PARAGRAPH, _TABLE, _ROW, _CELL, _RUN, _BOX = map(qn, ("w:p", "w:tbl", "w:tr", "w:tc", "w:r", "w:txbxContent"))
_CHARACTERS = {qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:tab"): "\t", qn("w:ptab"): "\t", qn("w:noBreakHyphen"): "-"}
_SYMBOLS = str.maketrans("\uf02b\uf02d\uf0b4\uf0b7\uf0ae\uf0e0\uf0e8\uf0df\uf04a\uf04c\uf0fc", "+-×•→→⇒←🙂🙁✓")
"""What Word's symbol fonts show for the commonest of their private codes."""
_PRIVATE = re.compile("[\uf000-\uf0ff]")
_SHAPES = qn("w:drawing"), qn("w:pict")
_NOT_TEXT = (
    "blip imagedata object oMath altChunk subDoc contentPart ruby symEx checkBox ddList "
    "footnoteReference endnoteReference commentReference"
)
_STRICT, _USUAL = (
    re.compile(rb'(?<=")http://purl\.oclc\.org/ooxml/(\w+)/'),
    rb"http://schemas.openxmlformats.org/\1/2006/",
)
"""A Strict document differs from the usual kind in its namespaces."""
_LONGEST_LINK, _DEEPEST_STYLE, _MOST_RUNS = 1000, 10, 30_000


class WordText(NamedTuple):
    body: Text
    whole: bool
    """False if anything was left out, such as a picture, a footnote, a page header or hidden text."""


def read_word_file(content: bytes) -> WordText:
    try:
        document = docx.Document(only_xml(content, limits.WORD_XML_BYTES, partial(_STRICT.sub, _USUAL)))
        with emptied_after(document):
            page = _Page(document)
            page.blocks(document.element.body)
    except Refusal:
        raise
    except Exception:  # A damaged file fails in the archive, the XML or the library, each with errors of its own.
        raise Refusal("word-damaged") from None
    if not (body := page.text().stripped()).text:
        raise Refusal("file-empty")
    return WordText(body, page.whole)


@contextmanager
def emptied_after(document: Any) -> Iterator[None]:
    """A document's parts refer to each other, so a full collection would free its XML while every game waits."""
    try:
        yield
    finally:
        for part in document.part.package.iter_parts():
            if isinstance(part, XmlPart):
                for block in part.element.iterfind("*/*"):  # All at once, it would hold the GIL as long.
                    block.clear()


def _within(element: Any, *tags: str) -> Iterator[Any]:
    """The outermost of these, through wrappers. Of alternatives, the last is the one meant for simple readers."""
    for child in element.iterchildren("*"):
        passed_over = child.tag.endswith("}Choice") and (other := child.getnext()) is not None and len(other)
        if child.tag in tags:
            yield child
        elif not passed_over and not child.tag.endswith(("}del", "}moveFrom", "}rPr")):
            yield from _within(child, *tags)


def _characters(part: Any) -> str:
    if code := part.get(qn("w:char")):
        return chr(0xF000 | int(code, 16) & 0xFF) if int(code, 16) < 0x100 else chr(int(code, 16))
    return str(part.text or "") if part.tag == qn("w:t") else _CHARACTERS.get(part.tag, "")


def _marks(element: Any) -> dict[str, bool]:
    found = ((each.tag.rpartition("}")[2], each.get(qn("w:val"))) for each in element.iterfind(qn("w:rPr") + "/*"))
    marks = ((_MARKS[tag], value not in ("0", "false", "off", "none")) for tag, value in found if tag in _MARKS)
    return dict(sorted(marks))  # Of two tags for one mark, the one that is on wins.


def _has_more_than_text(document: Any) -> bool:
    """Page numbers are not missed, and a shape that holds text is read."""
    body, parts = document.element.body, document.part.rels.values()
    margins = {each.target_part.element for each in parts if each.reltype.endswith(("/header", "/footer"))}
    shapes = (shape for each in (body, *margins) for shape in _within(each, *_SHAPES))
    others = body.iter(*(f"{{*}}{name}" for name in _NOT_TEXT.split()))
    return (
        any(next(shape.iter(_BOX), None) is None for shape in shapes)
        or next(_within(body, *{each.tag for each in others}), None) is not None
        or any(re.search(r"[^\W\d]", text.text or "") for each in margins for text in each.iter(qn("w:t")))
    )


class _Page:
    def __init__(self, document: Any) -> None:
        self.whole = not _has_more_than_text(document)
        self._links = {key: each.target_ref for key, each in document.part.rels.items() if each.is_external}
        self._styles = {each.get(qn("w:styleId")): each for each in document.styles.element}
        self._lists = Lists(None)
        with suppress(KeyError):
            self._lists = Lists(document.part.part_related_by(RELATIONSHIP_TYPE.NUMBERING).element)
        self._marks_by_style: dict[str | None, dict[str, bool]] = {}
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
        style, runs = setting("pPr/pStyle", paragraph), list(_within(paragraph, _RUN))
        self._runs += len(runs) + 1
        if self._runs > _MOST_RUNS:  # Empty ones cost time without nearing the limit on text.
            raise Refusal("word-formatting")
        label = (
            ""
            if setting("pPr/rPr/del", paragraph) and not runs
            else self._lists.label(paragraph, *self._ancestry(style))
        )
        for run in runs:
            marks = self._style_marks(style) | self._style_marks(setting("rPr/rStyle", run)) | _marks(run)
            kinds: set[tuple[str, str | None]] = {(kind, None) for kind, on in marks.items() if on}
            if link := self._link(run):
                kinds = kinds - {("underline", None)} | {("text_link", link)}
            text = "".join(map(_characters, _within(run, qn("w:t"), qn("w:sym"), _BOX, *_CHARACTERS)))
            shown = "" if marks.get("hidden") else _PRIVATE.sub("", text := text.translate(_SYMBOLS))
            self.whole &= shown.strip() == text.strip()
            if label and shown.strip():
                self._write(label, set())
                label = ""
            self._write("" if label else unicodedata.normalize("NFC", shown), kinds)
        for box in _within(paragraph, _BOX):
            self._gap = self._gap or "\n"
            self.blocks(box)

    def _link(self, run: Any) -> str | None:
        """Word writes a link as a wrapper around runs, or as a field whose code comes in the runs before."""
        for part in run.iterchildren(qn("w:instrText"), qn("w:fldChar")):
            ended = part.get(qn("w:fldCharType")) == "end"
            self._field = "" if ended else (self._field + (part.text or ""))[: 2 * _LONGEST_LINK]
        wrapper = run.getparent()
        coded = re.search(r'HYPERLINK "([^"]+)"', wrapper.get(qn("w:instr")) or self._field)
        link = self._links.get(wrapper.get(qn("r:id"))) or (coded[1] if coded else "")
        kept = len(link) <= _LONGEST_LINK and re.fullmatch(r"https?://\S+", link)
        self.whole &= bool(kept or not link)
        return link if kept else None

    def _ancestry(self, style: str | None) -> Iterator[Any]:
        for _ in range(_DEEPEST_STYLE):
            if style and (element := self._styles.get(style)) is not None:
                yield element
                style = setting("basedOn", element)

    def _style_marks(self, style: str | None) -> dict[str, bool]:
        if style not in self._marks_by_style:
            self._marks_by_style[style] = self._marks_of_style(style)
        return self._marks_by_style[style]

    def _marks_of_style(self, style: str | None) -> dict[str, bool]:
        marks: dict[str, bool] = {}
        for element in self._ancestry(style):
            heading = re.fullmatch(r"heading \d|title", setting("name", element) or "", re.I)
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
