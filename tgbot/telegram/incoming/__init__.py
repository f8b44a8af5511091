"""Taking updates and files from Telegram.

A repeated update is known by its content, since ids can start again lower. Group chatter is not stored, except a reply
to a bot's post that has buttons, and nor are service messages in private. If aiogram rejects a field, the message is
cut down to its text and tried again.
"""
