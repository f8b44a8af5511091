"""Fate's dialogs and screens."""
