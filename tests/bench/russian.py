"""Text with the statistics of Russian prose: real short words, made-up stems with real endings, and Zipf's law."""

from itertools import accumulate
from random import Random

_STEMS = 6000
_SHORT = "и в не на я с что он как а но к по из у за от так же всё она бы уже до если ещё когда мы под где только"
_ONSETS = "б в г д ж з к л м н п р с т х ч ш бр гр др кр пр ст ск тр сл пл"
_VOWELS = "ааоооееиуя"
_CODAS = "б в д з л м н п р с т ст рн"
_ENDINGS = (
    "- а у ом е ы ов ам ами ах",
    "а ы е у ой ам ами ах",
    "ый ого ому ым ая ой ую ое ые ых ыми",
    "ать аю аешь ает аем ают ал ала али ая",
    "ить ишь ит им ят ил ила или ив",
)


class Writer:
    """The same seed gives the same texts."""

    def __init__(self, seed):
        self._random = Random(seed)
        stems = [(self._stem(), self._random.choice(_ENDINGS).split()) for _ in range(_STEMS)]
        forms = [[word] for word in _SHORT.split()] + [[stem + end.strip("-") for end in ends] for stem, ends in stems]
        self._words = [word for each in forms for word in each]
        self._weights = list(accumulate(1 / (rank + 2) / len(each) for rank, each in enumerate(forms) for _ in each))

    def text(self, length, *planted):
        """About `length` characters, with the planted words among them."""
        sentences = []
        while sum(map(len, sentences)) + len(sentences) < length - 30:
            sentences.append(self.phrase(self._random.randint(5, 14)).capitalize() + ".")
        for word in planted:
            sentences.insert(self._random.randrange(len(sentences)), f"{self.phrase(2).capitalize()} {word}.")
        return " ".join(sentences)

    def phrase(self, count):
        return " ".join(self._random.choices(self._words, cum_weights=self._weights, k=count))

    def _stem(self):
        pick = self._random.choice
        return "".join(pick(_ONSETS.split()) + pick(_VOWELS) for _ in range(pick((1, 2, 2)))) + pick(_CODAS.split())
