"""Games played by clicking, in Chromium."""

from playwright.async_api import expect

RESULTS = {
    "Wren Halyard": "She comes about.\nConsequence: the skiff is holed",
    "Doctor Quill": "The lamp burns.",
    "Magpie Finch": "The cabin is empty.",
}


async def test_a_whole_turn_can_be_played_by_clicking(visit, dice):
    page, group, gm, player = visit.page, visit.group, visit.gm, visit.player
    skip = page.get_by_role("button", name="Skip to the deadline")
    await visit.picks_sample()
    await visit.is_told("Ada's move")
    await expect(group.chat.locator(".pinned")).to_contain_text("2 of 3")
    await expect(page.locator("#tip")).to_contain_text("/find password")

    await player.presses("File an action")
    await player.writes("I take the skiff through the reef.")
    await player.says("Steer the ship clear")
    await player.presses("a patched skiff", "Done")
    await player.says("10")
    await player.presses("Send")
    await visit.is_told("Hand in the turn")
    await skip.click()
    await group.shows("Time is up")

    await visit.is_told("Rule on each action")
    for _ in range(3):
        await gm.clicks(gm.chat.get_by_role("button", name="Medium").nth(1))
    await visit.is_told("only drafts")
    await gm.presses("Send the rulings")

    await visit.is_told("Ada has the GM's ruling")
    dice.load(45, 90, 90)
    await player.presses("Roll the die")
    await player.shows("45 + 10 = 55 / 50")
    await visit.is_told("Ben has the GM's ruling")
    await skip.click()

    await visit.is_told("It is time for the results")
    await gm.presses("Write results")
    for _ in RESULTS:
        card = await gm.messages.last.inner_text()
        await gm.writes(next(result for name, result in RESULTS.items() if name in card))
    await gm.presses("Send the results")
    await visit.is_told("Ada has the result")
    await player.presses("Accept the consequence")

    await visit.is_told("That was a whole turn")
    await page.get_by_role("button", name="Cleo").click()
    await player.shows("The cabin is empty.")
    await expect(player.chat).not_to_contain_text("She comes about.")
    await gm.chat.get_by_role("button", name="Commands").click()
    await gm.clicks(gm.chat.locator(".menu").get_by_role("button", name="/turn"))
    await gm.writes("Dawn.")
    await gm.presses("1 day", "Publish")
    await expect(group.chat.locator(".pinned")).to_contain_text("turn 5")

    await page.get_by_role("group", name="Island").get_by_role("button", name="Русский").click()
    await page.get_by_role("button", name="Start over").click()
    await visit.is_told("Ходит Ася")


async def test_a_game_can_be_started_and_joined_on_a_phone_by_keyboard(visit):
    page, group, player, keyboard = visit.page, visit.group, visit.player, visit.page.keyboard
    await page.set_viewport_size({"width": 360, "height": 680})
    await page.emulate_media(color_scheme="dark")
    await expect(page.locator(".pane:visible")).to_have_count(1)

    await group.box.press_sequentially("/new")
    await keyboard.press("ArrowDown")
    await keyboard.press("Enter")
    await group.key("Island").press("Enter")
    await visit.is_told("Ada isn't in the game yet")

    await page.get_by_role("navigation").get_by_role("button", name="Player").press("Enter")
    await page.get_by_role("button", name="Add a player").press("Enter")
    await keyboard.type("Zoe\n")
    await expect(page.get_by_role("heading", name="Zoe")).to_be_visible()
    await page.get_by_role("navigation").get_by_role("button", name="Group").press("Enter")
    await group.key("Join").press("Enter")
    await expect(page.get_by_role("heading", name="Zoe")).to_be_visible()
    await player.shows("What is your character's name?")

    await player.box.press_sequentially("Name: Pip")
    await keyboard.press("Shift+Enter")
    await keyboard.type("Passions: rum\n")
    await expect(player.own.last).to_contain_text("Name: Pip\nPassions: rum")
    await keyboard.press("ArrowUp")
    await keyboard.type(" and tea\n")
    await expect(player.own.last).to_contain_text("rum and teaedited")
    assert await page.evaluate("document.documentElement.scrollWidth") == 360
