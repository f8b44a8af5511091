"""Which facts are about an NPC."""

_STATUS, _ENTITY = "npc-status", "entity"


def npc_and_status(what: str, name: str) -> tuple[str, str]:
    """Island's NPC is known only by its statuses, each named "NPC: status". Any other fact has no NPC."""
    npc, colon, status = name.partition(": ")
    return (npc, status) if what == _STATUS and colon else ("", name)


def npc_in(what: str, name: str) -> str:
    """The name of Island's NPC or Fate's entity that a fact is about, if any."""
    return name if what == _ENTITY else npc_and_status(what, name)[0]
