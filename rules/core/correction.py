"""A text of the running turn that has been corrected."""

from rules.core.model import Model, ProseId


class Correction(Model):
    old: ProseId
    new: ProseId
