## An action that was written and not sent

unsent-label = 📝 <b>Not sent:</b>
reminded-unsent =
    🔔 The deadline is near, and your action is still a draft: the GM can't see it.
    ⏳ Deadline: { $time }
reminded-to-hand-in-unsent =
    🔔 A reminder from the GM: your action is still a draft.
    ⏳ Deadline: { $time }
caught-draft = 📝 The Action phase is over, and this action is still a draft. You can send it late, for the GM to admit.
caught-revision = 📝 The Action phase is over, and this change was not sent. The GM has the earlier version.
caught-no-room = 📝 This action is still a draft. This turn has no room for it, but it will keep until the next.
btn-open-unsent = Open the draft
btn-finish-unsent = Finish it
btn-send-late = Send it late
batch-unsent = Left a draft unsent:
overview-unsent = 📝 unsent draft
