"""Island's dialogs and screens."""
