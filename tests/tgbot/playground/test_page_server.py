"""What the page's server takes, and from whom."""

from base64 import b64encode
from urllib.parse import urlsplit

import pytest
from aiohttp import ClientSession

from tgbot.playground.client import split
from tgbot.playground.standin import TOKEN


class Visitor:
    def __init__(self, http, origin):
        self.http, self.origin = http, origin

    async def state(self):
        return await (await self.http.get("/state")).json()

    async def acts(self, **act):
        gm = (await self.state())["people"][0]["id"]
        return await self.http.post("/act", json={"person": gm, "chat": gm} | act, headers={"Origin": self.origin})


@pytest.fixture
async def visitor(url):
    async with ClientSession(url) as http:
        yield Visitor(http, url.rstrip("/"))


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.example", "http://127.0.0.1:1"])
async def test_only_the_page_itself_can_act(visitor, origin):
    headers = {"Origin": origin} if origin else {}
    reply = await visitor.http.post("/act", json={"act": "add-player", "name": "Eve"}, headers=headers)
    assert reply.status == 403
    assert len((await visitor.state())["people"]) == 2


@pytest.mark.parametrize("path", ["/", "/state", "/static/main.js"])
async def test_another_name_for_this_address_gets_nothing(visitor, url, path):
    host = f"localhost.elsewhere.example:{urlsplit(url).port}"
    assert (await visitor.http.get(path, headers={"Host": host})).status == 403


async def test_the_stand_in_has_a_token_of_its_own(local_bot):
    assert local_bot.telegram.token != TOKEN


async def test_the_page_cannot_be_framed_and_loads_nothing_from_outside(visitor):
    policy = (await visitor.http.get("/")).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


async def test_the_first_table_speaks_the_browsers_language(visitor):
    page = await (await visitor.http.get("/", headers={"Accept-Language": "ru-RU,ru;q=0.9"})).text()
    assert "ничего не сохранится" in page


@pytest.mark.parametrize("name", ["page.html", "drawing.svg", "not a picture.png", 'кавычка"\r\n.txt'])
async def test_whatever_is_no_photo_is_served_as_a_download(visitor, name):
    content = b"<svg><script>alert(1)</script></svg>"
    reply = await visitor.acts(act="say", text="", file={"name": name, "content": b64encode(content).decode()})
    file = (await reply.json())["state"]["people"][0]["messages"][0]["file"]
    served = await visitor.http.get(file["url"])
    assert (served.content_type, served.content_disposition.type) == ("application/octet-stream", "attachment")
    assert await served.read() == content


@pytest.mark.parametrize(
    "act",
    [
        {"act": "dance"},
        {"act": "say", "text": "hi", "person": 1},
        {"act": "say", "text": "x" * 200_001},
        {"act": "say", "text": "", "file": {"name": "empty.txt", "content": ""}},
        {"act": "tap", "message": 99, "data": "x"},
        {"act": "edit", "message": 2, "text": "The bot never said this"},
        {"act": "edit", "message": 1, "text": " "},
        {"act": "follow", "url": "https://elsewhere.example/?start=1"},
        {"act": "add-player", "name": " "},
        {"act": "set-table", "language": "en", "sample": "chess"},
    ],
)
async def test_a_bad_request_is_declined_in_words(visitor, act):
    await visitor.acts(act="say", text="/start")
    reply = await visitor.acts(**act)
    assert reply.status == 400
    assert (await reply.json())["error"].endswith(".")


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("a" * 4096, [4096]),
        ("a" * 9000, [4096, 4096, 808]),
        ("a" * 3000 + "\n\n" + "b " * 999 + "b", [3000, 1999]),
        ("a\n" + "b" * 4000 + " " + "c" * 200, [4002, 200]),
    ],
    ids=["fits", "no gaps", "paragraphs", "words"],
)
def test_a_long_paste_is_split_at_the_best_gap(text, lengths):
    assert [len(part) for part in split(text)] == lengths
