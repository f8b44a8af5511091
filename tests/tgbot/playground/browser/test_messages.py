"""Messages look and behave as they do in Telegram."""

from playwright.async_api import expect

from tgbot.playground.samples.seascape import dark_lighthouse
from tgbot.playground.standin import Tap
from tgbot.playground.standin.messages import send_message

FORMATTED = (
    "😀 <b>bold <i>both</i></b> <tg-spoiler>the butler</tg-spoiler> "
    '<tg-time unix="1893456000" format="wDt">midnight (UTC)</tg-time>\n'
    "<blockquote expandable>1\n2\n3\n4\n5\n6</blockquote>\n"
    '<a href="https://elsewhere.example/">web</a> <a href="ton://wallet">wallet</a> /help <code>/quoted</code>'
)


async def test_the_bots_messages_render_as_in_telegram(visit, local_bot, monkeypatch):
    gm, telegram = visit.gm, local_bot.telegram
    await gm.clicks(gm.chat.get_by_role("button", name="Start"))
    chat = {"chat_id": next(iter(telegram.users))}
    keys = [{"text": "Burn", "callback_data": "x", "style": "danger"}, {"text": "Heading", "disabled": {}}]
    markup = {"parse_mode": "HTML", "reply_markup": {"inline_keyboard": [keys]}}
    send_message(telegram, chat | markup | {"text": FORMATTED})
    message = gm.messages.filter(has_text="bold both")

    await expect(message.locator("b > i")).to_have_text("both")
    await expect(message.locator("time")).to_contain_text("9:00")
    await expect(message.get_by_role("link")).to_have_text(["web"])
    await expect(message.locator(".link")).to_have_text(["/help"])
    await expect(gm.key("Heading")).to_be_disabled()
    await expect(gm.key("Burn")).to_have_css("background-color", "rgb(189, 75, 68)")

    await expect(message.get_by_text("the butler")).to_be_hidden()
    await message.get_by_role("button", name="Show the spoiler").press("Enter")
    await expect(message.get_by_text("the butler")).to_be_visible()
    quote = message.locator("blockquote")
    folded = (await quote.bounding_box())["height"]
    await quote.click()
    assert (await quote.bounding_box())["height"] > folded * 1.5

    await gm.clicks(message.locator(".link"))
    await gm.shows("which has it all")
    await gm.presses("Burn")
    await expect(visit.page.get_by_role("dialog")).to_contain_text("out of date")
    await visit.page.keyboard.press("Enter")

    monkeypatch.setattr(telegram, "tap", lambda *_: Tap("1", telegram.now(), answered=True, toast="Noted"))
    await gm.presses("Burn")
    await expect(gm.chat.get_by_role("status")).to_have_text("Noted")


async def test_what_people_send_arrives_whole_and_is_never_markup(visit):
    page, group = visit.page, visit.group
    hostile = "<img src=x onerror=alert(1)><b>hi</b> javascript:alert(1)"
    await page.get_by_role("button", name="Add a player").click()
    await page.get_by_label("Name").fill(hostile)
    await page.get_by_role("button", name="Add", exact=True).click()
    await expect(page.locator("#player h2")).to_have_text(hostile)
    await group.says(hostile)
    await group.chat.get_by_role("combobox").select_option(label="Morgan")
    await expect(group.messages.last).to_contain_text(hostile * 2)
    await expect(page.locator("main").locator("img, a, .text b")).to_have_count(0)

    await group.says("A long story. " * 400)
    await expect(group.own).to_have_count(2)

    for name, content in (("sea.jpg", dark_lighthouse()), ("заметки.html", b"<h1>notes</h1>")):
        async with page.expect_file_chooser() as chooser:
            await group.chat.get_by_role("button", name="Attach").click()
        await (await chooser.value).set_files({"name": name, "mimeType": "image/jpeg", "buffer": content})
        await expect(group.chat.locator(".note")).to_have_text(name)
        await group.says("Look")
    await expect(group.chat.get_by_role("img", name="Photo")).to_have_js_property("naturalWidth", 900)
    async with page.expect_download() as download:
        await group.chat.get_by_role("link", name="заметки.html").click()
    assert (await (await download.value).path()).read_bytes() == b"<h1>notes</h1>"
