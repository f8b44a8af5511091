"""The Bot API versions that brought what an older server lacks."""

Version = tuple[int, int]

COLOURS: Version = (9, 4)
LOCAL_TIMES: Version = (9, 5)
DISABLED_BUTTONS: Version = (10, 3)
NEWEST = DISABLED_BUTTONS
