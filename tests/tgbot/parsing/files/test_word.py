"""A Word document reads as its text would if it were pasted."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from rules.core.basics import limits
from rules.core.basics.refusal import Refusal
from tests.support.files import picture, with_part, word_file
from tgbot.parsing.files.word import read_word_file

NAMESPACES = (
    f'{nsdecls("w", "r", "m")} xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:x="urn:x"'
)


def read(build):
    return read_word_file(word_file(build=build)).body


def formatted(body):
    return {(span.url or span.kind, body.text[span.start : span.end]) for span in body.spans}


def add_xml(document, *runs):
    document.element.body.insert(0, parse_xml(f"<w:p {NAMESPACES}>{''.join(runs)}</w:p>"))


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def test_bold_and_italics_survive_whether_set_by_hand_or_by_a_style():
    def build(document):
        document.add_heading("🎲 Ночь")
        paragraph = document.add_paragraph("Иду ")
        for text in ("очень", " тихо"):
            paragraph.add_run(text).bold = True
        paragraph.add_run(" к ")
        paragraph.add_run("рифу", style="Emphasis")
        document.add_paragraph()
        document.add_paragraph("Конец.").add_run("Спрятано.").font.hidden = True

    body = read(build)
    assert body.text == "🎲 Ночь\nИду очень тихо к рифу\n\nКонец."
    assert formatted(body) == {("bold", "🎲 Ночь"), ("bold", "очень тихо"), ("italic", "рифу")}


def test_a_link_survives_in_either_of_words_forms_unless_it_leads_to_a_local_file():
    def build(document):
        web, local = (
            document.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
            for url in ("https://example.org/a", "file:///C:/a.txt")
        )
        add_xml(
            document,
            f'<w:hyperlink r:id="{web}">{run("карта")}</w:hyperlink>',
            f'<w:hyperlink r:id="{local}">{run(" и ")}</w:hyperlink>',
            '<w:r><w:instrText>HYPERLINK "https://example.org/b"</w:instrText></w:r>',
            run("лоция"),
            '<w:r><w:fldChar w:fldCharType="end"/></w:r>',
            run("."),
        )

    assert formatted(read(build)) == {("https://example.org/a", "карта"), ("https://example.org/b", "лоция")}


def test_tables_and_lists_keep_their_place():
    def build(document):
        for text, style in (("раз", "List Number"), ("два", "List Number"), ("нож", "List Bullet")):
            document.add_paragraph(text, style)
        table = document.add_table(3, 2)
        table.cell(0, 0).merge(table.cell(0, 1)).text = "Анкета"
        table.cell(1, 0).text, table.cell(2, 0).text, table.cell(2, 1).text = "Имя", "Активы", "лодка"
        table.cell(2, 1).add_paragraph("сеть")
        document.add_paragraph("Всё.")

    assert read(build).text == "1. раз\n2. два\n• нож\nАнкета\nИмя\nАктивы | лодка\nсеть\nВсё."


def test_a_forms_fields_text_boxes_and_insertions_are_read_and_deleted_text_is_not():
    runs = (
        f"<w:sdt><w:sdtContent>{run('Имя: ')}</w:sdtContent></w:sdt>",
        f"<w:del>{run('Джек')}</w:del><w:ins>{run('Том')}</w:ins>",
        f"<w:r><w:pict><w:txbxContent><w:p>{run('В рамке.')}</w:p></w:txbxContent></w:pict></w:r>",
    )
    assert read(lambda document: add_xml(document, *runs)).text == "Имя: Том\nВ рамке."


def test_a_document_with_a_picture_is_known_not_to_be_read_whole():
    assert read_word_file(word_file("Я.")).whole
    assert not read_word_file(word_file("Я.", build=lambda document: document.add_picture(BytesIO(picture())))).whole


def test_a_document_that_cannot_be_read_names_the_cause():
    def speckled(document):
        add_xml(document, (run("а") + "<w:r><w:rPr><w:b/></w:rPr><w:t>б</w:t></w:r>") * (limits.FILE_SPANS + 1))

    sound = word_file("Я.")
    for content, cause in (
        (sound[: len(sound) // 2], "word-damaged"),
        (with_part(sound, "word/document.xml", b"<w:document"), "word-damaged"),
        (with_part(sound, "word/media/zeros.bin", bytes(limits.WORD_UNPACKED_BYTES)), "word-unpacked"),
        (with_part(sound, "word/document.xml", b" " * limits.WORD_XML_BYTES), "word-unpacked"),
        (word_file("я" * limits.FILE_TEXT, "!"), "prose-too-long"),
        (word_file(build=speckled), "word-formatting"),
        (word_file(build=lambda document: add_xml(document, "<w:r/>" * 40_000)), "word-formatting"),
        (word_file(" "), "file-empty"),
    ):
        with pytest.raises(Refusal, match=cause):
            read_word_file(content)


def level(depth, form, label):
    settings = f'<w:start w:val="1"/><w:numFmt w:val="{form}"/><w:lvlText w:val="{label}"/>'
    return f'<w:lvl w:ilvl="{depth}">{settings}</w:lvl>'


def listed(levels, items, override=""):
    """Each item is a list, a depth and a text. Lists 1 and 2 share a definition, and 2 may override its top level."""
    shape = '<w:abstractNumId w:val="0"/>'
    numbering = (
        f'<w:numbering {NAMESPACES}><w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        f'<w:num w:numId="1">{shape}</w:num>'
        f'<w:num w:numId="2">{shape}<w:lvlOverride w:ilvl="0">{override}</w:lvlOverride></w:num></w:numbering>'
    )

    def build(document):
        for key, depth, text in reversed(items):
            place = f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{key}"/></w:numPr>'
            add_xml(document, f"<w:pPr>{place}</w:pPr>", run(text))

    return read_word_file(with_part(word_file(build=build), "word/numbering.xml", numbering.encode())).body.text


@pytest.mark.parametrize(("mark", "shown"), [*zip("-–—+\uf02d\uf0b7o", "-–—+-••", strict=True)])
def test_a_list_made_of_lines_with_a_dash_keeps_the_dash(mark, shown):
    assert listed(level(0, "bullet", mark), [(1, 0, "30 золота")]) == f"{shown} 30 золота"


@pytest.mark.parametrize(
    ("override", "labels"),
    [
        ("", "1. 2. 3. 4."),
        ('<w:startOverride w:val="1"/>', "1. 2. 1. 2."),
        ('<w:startOverride w:val="7"/>', "1. 2. 7. 8."),
        (level(0, "upperRoman", "%1)"), "1. 2. III) IV)"),
    ],
)
def test_a_second_list_goes_on_from_the_first_unless_it_restarts(override, labels):
    text = listed(level(0, "decimal", "%1."), [(key, 0, "x") for key in (1, 1, 2, 2)], override)
    assert text.split()[::2] == labels.split()


def test_inner_levels_are_labelled_as_word_shows_them_and_an_empty_item_counts():
    levels = level(0, "decimal", "%1.") + level(1, "russianLower", "%2)") + level(2, "decimal", "%1.%3")
    items = [(1, depth, text) for depth, text in zip((0, 1, 1, 2, 0, 0, 1), [*"xxxx", "", *"xx"], strict=True)]
    assert listed(levels, items).split()[::2] == ["1.", "а)", "б)", "1.1", "3.", "а)"]


def either(choice, fallback):
    both = f"<mc:Choice>{choice}</mc:Choice><mc:Fallback>{fallback}</mc:Fallback>"
    return f"<mc:AlternateContent>{both}</mc:AlternateContent>"


BOX = f"<w:txbxContent><w:p>{run('В рамке.')}</w:p></w:txbxContent>"


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        (f"<w:r>{either('<x:symEx/>', '<w:t>🙈</w:t>')}</w:r>", "🙈"),
        (either("<w:r><x:symEx/></w:r>", run("🙈")), "🙈"),
        (f"<w:r>{either(f'<w:drawing>{BOX}</w:drawing>', f'<w:pict>{BOX}</w:pict>')}</w:r>", "\nВ рамке."),
        (f"<w:r>{either(f'<w:drawing>{BOX}</w:drawing>', '')}</w:r>", "\nВ рамке."),
        ('<w:r><w:sym w:font="Wingdings" w:char="F0E0"/><w:noBreakHyphen/><w:t>5</w:t></w:r>', "→-5"),
    ],
)
def test_what_word_writes_in_a_form_of_its_own_is_read_once(xml, text):
    body, whole = read_word_file(word_file(build=lambda document: add_xml(document, run("Я"), xml)))
    assert (body.text, whole) == ("Я" + text, True)


@pytest.mark.parametrize(
    "xml",
    [
        "<w:r><w:drawing><x:relIds/></w:drawing></w:r>",
        "<w:r><w:pict><x:rect/></w:pict></w:r>",
        '<w:r><w:sym w:font="Wingdings" w:char="F04E"/></w:r>',
        "<w:r><x:symEx/></w:r>",
        "<m:oMath><m:r><m:t>2</m:t></m:r></m:oMath>",
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>тайна</w:t></w:r>",
        "<w:r><w:footnoteReference/></w:r>",
    ],
)
def test_whatever_is_left_out_is_known(xml):
    body, whole = read_word_file(word_file(build=lambda document: add_xml(document, run("Я"), xml)))
    assert (body.text, whole) == ("Я", False)


@pytest.mark.parametrize(("text", "whole"), [("Имя: Том", False), ("- 2 -", True)])
def test_a_page_header_is_missed_unless_it_only_numbers_the_page(text, whole):
    content = word_file("Я.", build=lambda document: document.sections[0].header.add_paragraph(text))
    assert read_word_file(content).whole == whole


def test_a_double_line_strikes_text_through_too():
    body = read(lambda document: add_xml(document, "<w:r><w:rPr><w:dstrike/></w:rPr><w:t>нет</w:t></w:r>"))
    assert formatted(body) == {("strikethrough", "нет")}


def test_a_strict_document_is_read():
    content = word_file("Я.")
    for name in ("_rels/.rels", "word/_rels/document.xml.rels", "word/document.xml", "word/styles.xml"):
        data = ZipFile(BytesIO(content)).read(name)
        for kind in (b"wordprocessingml", b"officeDocument"):
            data = data.replace(b"schemas.openxmlformats.org/%b/2006" % kind, b"purl.oclc.org/ooxml/%b" % kind)
        content = with_part(content, name, data)
    assert read_word_file(content).body.text == "Я."
