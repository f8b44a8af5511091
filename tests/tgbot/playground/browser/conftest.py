import pytest
from playwright.async_api import expect

from scripts.chromium import chromium

expect.set_options(timeout=20_000)


class Pane:
    """The chat that is in view in one pane."""

    def __init__(self, page, role):
        self.page = page
        self.chat = page.locator(f"#{role} .chat:visible")
        self.box = self.chat.get_by_role("textbox")
        self.messages = self.chat.locator(".message")
        self.own = self.chat.locator(".own")

    def key(self, label):
        return self.chat.locator(".key", has_text=label).last

    async def clicks(self, target):
        async with self.page.expect_response("**/act") as answer:
            await target.click()
        await (await answer.value).finished()
        await expect(self.chat.locator("[aria-busy]")).to_have_count(0)

    async def presses(self, *labels):
        for label in labels:
            await self.clicks(self.key(label))

    async def says(self, text):
        await self.box.fill(text)
        await self.clicks(self.chat.locator(".send"))

    async def writes(self, text):
        await self.says(text)
        await expect(self.own.last).to_contain_text(text.partition("\n")[0])
        await self.presses("Done")

    async def shows(self, text):
        await expect(self.chat).to_contain_text(text)


class OpenPage:
    def __init__(self, page):
        self.page = page
        self.group, self.gm, self.player = (Pane(page, role) for role in ("group", "gm", "player"))

    async def is_told(self, text):
        await expect(self.page.locator("#hint")).to_contain_text(text)

    async def picks_sample(self, language="English"):
        async with self.page.expect_navigation():
            await self.page.get_by_role("group", name="Island").get_by_role("button", name=language).click()


@pytest.fixture
async def visit(url):
    """The page, open. Leaving it checks that no script failed and that nothing was fetched from elsewhere."""
    async with chromium() as browser:
        size = {"width": 1280, "height": 800}
        page = await browser.new_page(viewport=size, locale="en-GB", timezone_id="Asia/Tokyo")
        trouble = []
        page.on("pageerror", trouble.append)
        page.on("console", lambda line: "Content Security Policy" in line.text and trouble.append(line.text))
        page.on("request", lambda request: request.url.startswith(url) or trouble.append(request.url))
        await page.goto(url)
        visit = OpenPage(page)
        await visit.is_told("Pick a sample")
        yield visit
        assert trouble == []
