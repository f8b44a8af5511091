"""`make screenshot`: the English sample, with one ruling sent and one to make. An argument is another path."""

import asyncio
import sys
from pathlib import Path

from playwright.async_api import Locator, Page, expect

from scripts.chromium import chromium
from tgbot.playground.local_bot import run_local_bot
from tgbot.playground.page.server import serve_page
from tgbot.playground.port import listen
from tgbot.playground.scratch import scratch_redis

PICTURE = Path(__file__).parents[1] / "docs" / "playground.png"


async def main(picture: Path) -> None:
    async with (
        scratch_redis() as redis,
        run_local_bot(redis) as local_bot,
        serve_page(local_bot, listen(0)) as url,
        chromium() as browser,
    ):
        page = await browser.new_page(
            viewport={"width": 1200, "height": 816}, device_scale_factor=1.5, locale="en-GB", color_scheme="light"
        )
        await page.goto(url)
        await play(page)
        await page.mouse.move(0, 0)
        await page.evaluate("document.activeElement.blur()")
        await page.screenshot(path=picture)
    print(f"Wrote {picture}")


async def play(page: Page) -> None:
    gm, player = page.locator("#gm"), page.locator("#player .chat:visible")
    await page.locator("[data-sample=island][lang=en]").click()
    await press(player, "File an action")
    await say(player, "I take the skiff through the reef, climb aboard and grab the wheel.")
    await press(player, "Done")
    await say(player, "Steer the ship clear of the rocks")
    await press(player, "a patched skiff")
    await press(player, "Done")
    await say(player, "10")
    await press(player, "Send")
    await say(gm, "/start")
    await press(gm, "Rule on actions")
    await press(gm, "Later")
    await press(gm, "Later")
    await expect(gm).to_contain_text("Steer the ship clear")
    await gm.get_by_role("button", name="Medium").nth(1).click()
    await press(gm, "Other")
    await press(gm, "Whole list")
    await press(gm, "Send the rulings")
    await press(gm, "Rule on actions")
    await expect(player).to_contain_text("Roll the die")
    await page.locator("#group .photo").evaluate("picture => picture.scrollIntoView()")


async def press(chat: Locator, label: str) -> None:
    await chat.locator(".key", has_text=label).last.click()
    await expect(chat.locator("[aria-busy]")).to_have_count(0)


async def say(chat: Locator, text: str) -> None:
    await chat.get_by_role("textbox").fill(text)
    async with chat.page.expect_response("**/act"):
        await chat.get_by_role("textbox").press("Enter")
    await expect(chat.locator(".own").last).to_contain_text(text)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else PICTURE))
