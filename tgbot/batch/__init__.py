"""The turn as one document, and results that come back several at a time.

A document fills the chat's own drafts. Each result is put into the draft that its dialog would use, and finished as
Done would, so a file meets the same checks. A stamp under each heading names the game, turn and action. The checksum of
every line that the bot wrote is stored, so none of them can become part of a result.
"""
