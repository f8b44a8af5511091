"""All that knows of earlier formats. `fields` upgrades one record as it is read, and `games` a whole game, once."""
