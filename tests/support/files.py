"""Word documents and pictures, as people send them."""

import zipfile
from io import BytesIO

import docx
from PIL import Image


def word_file(*paragraphs, build=None):
    document, saved = docx.Document(), BytesIO()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    if build:
        build(document)
    document.save(saved)
    return saved.getvalue()


def with_part(content, name, data):
    """The same archive with one part added or replaced."""
    saved = BytesIO()
    with zipfile.ZipFile(BytesIO(content)) as old, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as new:
        for each, its_data in ({each: old.read(each) for each in old.namelist()} | {name: data}).items():
            new.writestr(each, its_data)
    return saved.getvalue()


def picture(kind="PNG", size=(40, 30), mode="RGB", colour="red", **options):
    saved = BytesIO()
    Image.new(mode, size, colour).save(saved, kind, **options)
    return saved.getvalue()
