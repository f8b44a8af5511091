"""The dialogs and screens of a game under the GM's own rules."""
