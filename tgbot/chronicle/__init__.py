"""Looking back on a campaign: history, search and the exports. They draw records, and decide no secrecy."""
