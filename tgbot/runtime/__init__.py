"""Start-up and wiring: settings, logs, the app, the replica, the dispatcher."""
