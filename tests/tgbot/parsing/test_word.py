"""A Word document reads as its text would if it were pasted."""

from io import BytesIO

import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from rules.core import limits
from rules.core.refusal import Refusal
from tests.support.files import picture, with_part, word_file
from tgbot.parsing.word import read_word_file


def read(build):
    return read_word_file(word_file(build=build)).body


def formatted(body):
    return {(span.url or span.kind, body.text[span.start : span.end]) for span in body.spans}


def add_xml(document, *runs):
    document.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w', 'r')}>{''.join(runs)}</w:p>"))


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
