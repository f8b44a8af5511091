"""Files come through a self-hosted Bot API server, or fail at once with the true cause."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from rules.core.basics.refusal import Refusal
from tgbot.playground.standin import TOKEN, html_error_page
from tgbot.playground.standin.failures import DOWNLOAD
from tgbot.telegram.incoming import downloads

STORY = "Выхожу в море."
FILE = ("заявка.txt", STORY.encode())


@pytest.fixture
def local(table, tmp_path):
    """The server's files, in its `--local` mode."""
    files = table.telegram.files
    files.local_folder, files.served = tmp_path, False
    return files


def misplace(files, monkeypatch, place):
    """Have getFile answer with `place`, which is given the file's true path."""
    publish = files.publish

    def elsewhere(*arguments):
        file, path = publish(*arguments)
        return file, str(place(path))

    monkeypatch.setattr(files, "publish", elsewhere)


def as_if_on_another_disk(path):
    Path(path).unlink()
    return path


async def test_a_text_and_a_picture_are_read_from_the_disk(party, local):
    Image.new("RGB", (300, 200)).save(picture := BytesIO(), "PNG")
    await party.gm.says("/announce", document=FILE)
    await party.gm.says(None, document=("карта.png", picture.getvalue()))
    await party.gm.presses("Готово", "Опубликовать")
    assert STORY in party.group.ever_shown
    assert any(each.photo for each in party.group.messages)


async def test_a_file_on_the_disk_is_held_to_the_limit(table, local):
    file = local.keep("document", "big.txt", b"12345")
    assert await downloads.download(table.bot, file.id, 5) == b"12345"
    with pytest.raises(Refusal, match="file-too-big"):
        await downloads.download(table.bot, file.id, 4)


@pytest.mark.parametrize(("is_local", "cure"), [(True, "(No such file or directory): give"), (False, "with --local")])
async def test_a_file_out_of_reach_fails_at_once_and_both_sender_and_host_hear_why(
    party, local, monkeypatch, caplog, is_local, cure
):
    if is_local:
        misplace(local, monkeypatch, as_if_on_another_disk)
    else:
        local.local_folder = None
    await party.anna.says("/act Раз.")
    await party.anna.says(None, document=FILE)
    assert "не поможет. Вставьте текст" in party.anna.news
    assert party.table.clock.slept == []
    assert cure in caplog.text
    assert TOKEN.partition(":")[2] not in caplog.text


async def test_a_web_server_in_front_of_a_local_server_still_serves_its_files(party, local, monkeypatch):
    local.served = True
    misplace(local, monkeypatch, as_if_on_another_disk)
    file = local.keep("document", *FILE)
    assert await downloads.download(party.table.bot, file.id, 100) == STORY.encode()


async def test_a_download_that_fails_for_a_moment_is_tried_again(party):
    party.table.telegram.fail(html_error_page(), method=DOWNLOAD, times=2)
    await party.anna.says("/act", document=FILE)
    assert "Записано: 14 знаков" in party.anna.last_message


@pytest.mark.parametrize("path", [".env", f"{TOKEN}/../.env", f"{TOKEN}/link", f"{TOKEN}/documents"])
async def test_nothing_but_the_bots_own_files_is_read(table, local, monkeypatch, tmp_path, path):
    (tmp_path / ".env").write_text("secret")
    (tmp_path / TOKEN).mkdir()
    (tmp_path / TOKEN / "link").symlink_to(tmp_path / ".env")
    misplace(local, monkeypatch, lambda _: tmp_path / path)
    with pytest.raises(Refusal, match="file-unserved"):
        await downloads.download(table.bot, local.keep("document", *FILE).id, 100)


async def test_telegrams_own_server_is_never_taken_to_share_the_disk(table, local, monkeypatch):
    monkeypatch.setattr(downloads, "PRODUCTION", table.bot.session.api)
    with pytest.raises(Refusal, match="file-unfetched"):
        await downloads.download(table.bot, local.keep("document", *FILE).id, 100)
