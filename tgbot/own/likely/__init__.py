"""What an unread line of rules may mean. Such a reading is shown, and is played only if its GM agrees."""
