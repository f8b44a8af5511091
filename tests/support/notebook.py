"""The GM's notebook, through the chat."""


async def note(gm, text, topic=None):
    await gm.says(f"/note {text}")
    if topic:
        await gm.presses("О ком или к какому ходу")
        await gm.says(topic)
    await gm.presses("Сохранить")


async def found(person, word):
    await person.says(f"/find {word}")
    return "Ничего не нашлось" not in person.last_message


async def change_world(gm, lines):
    await gm.says("/world")
    await gm.presses("Изменения")
    await gm.says(lines)
    await gm.presses("Сохранить")
