"""What the bot leaves unloaded. Each needs a process of its own, since the tests have loaded everything."""

import subprocess
import sys

PROGRAM = """
import sys
from tgbot.cli import load_aiogram
load_aiogram()
import tgbot.runtime.launch
from aiogram.types import RichTextBold, Update

assert not {"PIL", "jinja2", "docx", "lxml", "chardet", "xlsxwriter"} & set(sys.modules)
assert not RichTextBold.__pydantic_complete__
rich = {"blocks": [{"type": "paragraph", "text": ["a", {"type": "bold", "text": "b"}]}]}
message = {"message_id": 1, "date": 1, "chat": {"id": 1, "type": "private"}, "rich_message": rich}
update = Update.model_validate({"update_id": 1, "message": message | {"reply_to_message": message}})
assert update.message.reply_to_message.model_dump(mode="json", exclude_none=True)["rich_message"] == rich
"""


def test_the_bot_starts_without_seldom_used_code_and_still_reads_a_rich_message():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
