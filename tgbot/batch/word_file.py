"""The batch document as a .docx. Its look is all in styles, which every editor keeps and the GM can change."""

import itertools
from collections.abc import Iterable
from io import BytesIO
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor

from states.stored.prose import Span, Text
from tgbot.batch.document import Line, Role
from tgbot.parsing.files.word import emptied_after

_STYLES = {Role.TITLE: "Title", Role.HEADING: "Heading 1"} | {
    role: f"Batch {role.name.title()}" for role in (Role.STAMP, Role.FACT, Role.PROSE, Role.ASIDE, Role.SLOT)
}
_LOOKS = {  # The size and the space after, in points, and the colour.
    Role.TITLE: (20, 4, "1F2A37"),
    Role.HEADING: (14, 0, "1F4E79"),
    Role.STAMP: (8, 4, "8A8F98"),
    Role.FACT: (10.5, 2, "1F2A37"),
    Role.PROSE: (10.5, 4, "374151"),
    Role.ASIDE: (9, 1, "5B6270"),
    Role.SLOT: (11.5, 0, "000000"),
}
_FONT_FLAGS = {"bold": "bold", "italic": "italic", "underline": "underline", "strikethrough": "strike"}
_LANGUAGES = {"ru": "ru-RU", "en": "en-GB"}


def word_file(lines: Iterable[Line], title: str, language: str) -> bytes:
    document, saved, before = docx.Document(), BytesIO(), None
    _set_up(document, language)
    document.core_properties.title, document.core_properties.author = title[:255], "Turnkeeper"
    document.core_properties.comments = ""
    ids = {role: document.styles[name].style_id for role, name in _STYLES.items()}
    end = document.add_paragraph()  # Appending would look through the whole body each time.
    for line in lines:
        paragraph = end.insert_paragraph_before()
        paragraph._p.style = ids[line.role]
        if line.role is not before and line.role in (Role.PROSE, Role.SLOT):
            paragraph.paragraph_format.space_before = Pt(8)
        _write(paragraph, line.body)
        before = line.role
    document.element.body.remove(end._p)
    with emptied_after(document):
        document.save(saved)
    return saved.getvalue()


def _set_up(document: Any, language: str) -> None:
    page = document.sections[0]
    page.page_width, page.page_height = Cm(21), Cm(29.7)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Cm(2)
    for tag in document.styles.element.xpath(".//w:docDefaults//w:lang"):
        tag.set(qn("w:val"), _LANGUAGES[language])  # For the spelling checker.
    for role, (size, after, colour) in _LOOKS.items():
        name = _STYLES[role]
        style = document.styles[name] if name in document.styles else _new_style(document, name)
        style.font.name, style.font.size, style.font.color.rgb = "Calibri", Pt(size), RGBColor.from_string(colour)
        style.paragraph_format.space_after, style.paragraph_format.line_spacing = Pt(after), 1.1
    prose, slot = (document.styles[_STYLES[role]] for role in (Role.PROSE, Role.SLOT))
    prose.paragraph_format.left_indent = Cm(0.5)
    _add_border(prose, "C7CCD4", "left")
    _add_border(slot, "E3C565", "top", "left", "bottom", "right").addnext(
        _element("w:shd", val="clear", color="auto", fill="FFFBEB")
    )
    document.styles[_STYLES[Role.STAMP]].paragraph_format.keep_with_next = True


def _new_style(document: Any, name: str) -> Any:
    style = document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
    style.base_style = document.styles["Normal"]
    return style


def _add_border(style: Any, colour: str, *sides: str) -> Any:
    border = _element("w:pBdr")
    border.extend(_element(f"w:{side}", val="single", sz="8", space="5", color=colour) for side in sides)
    style.element.get_or_add_pPr().insert(0, border)
    return border


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(tag, {qn(f"w:{name}"): value for name, value in attributes.items()})


def _write(paragraph: Any, body: Text) -> None:
    edges = sorted({0, len(body.text), *(edge for span in body.spans for edge in (span.start, span.end))})
    for piece in body.cuts(itertools.pairwise(edges)):
        # Given its text, a run goes through it letter by letter, and its queries keep the event loop from the GIL.
        has_breaks = "\t" in piece.text or "\n" in piece.text
        run = paragraph.add_run(piece.text if has_breaks else None)
        if not has_breaks:
            run.add_text(piece.text)
        for span in piece.spans:
            if span.kind in _FONT_FLAGS:
                setattr(run.font, _FONT_FLAGS[span.kind], True)
        if link := next((span for span in piece.spans if span.url and span.url.isprintable()), None):
            _link(paragraph, run, link)


def _link(paragraph: Any, run: Any, span: Span) -> None:
    wrapper = _element("w:hyperlink")
    wrapper.set(qn("r:id"), paragraph.part.relate_to(span.url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))
    run.font.underline, run.font.color.rgb = True, RGBColor.from_string("1155CC")
    run._r.addprevious(wrapper)
    wrapper.append(run._r)
