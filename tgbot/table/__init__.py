"""The commands, dialogs and screens that every rule set shares."""
