"""The dialogs' state groups and drafts, and the FSM storage that joins the commit."""
