"""Rolling a formula with dice that can be checked."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core.basics import Model, Number
from rules.core.basics.effort import spend
from rules.core.basics.formula import Formula, Name, Piece, Values
from rules.core.basics.number import amount_text
from rules.core.basics.pool import MOST_EXPLOSIONS, Pool
from rules.core.dice import Throw
from rules.core.kernel.move import Move

_EFFORT_OF_DIE = 200
_LONGEST_DICE = 1000
"""Characters. A line must fit in a message, so past this the working has only each pool's total."""

Draw = Callable[[Pool, int], int]
"""The face of a pool's die, by its index."""


class Rolled(Model):
    total: int
    working: str
    """The formula with its dice and figures filled in: `[5, 3, (1)] + 2`."""
    throws: list[Throw] = []


def roll(move: Move, formula: Formula, values: Values, roll_id: str) -> Rolled:
    """The first pool has the roll's own id, and the next ones add ".2", ".3" to it."""

    def id_of(pool: Pool) -> str:
        return f"{roll_id}.{pool.place + 1}" if pool.place else roll_id

    def draw(pool: Pool, index: int) -> int:
        return move.dice.roll(move.game.dice.seed, id_of(pool), move.salt_of(id_of(pool)), pool.sides, index)

    rolled, faces = work_out(formula, values, draw)
    for pool, fallen in zip(formula.pools, faces, strict=True):
        rolled.throws.append(Throw(id=id_of(pool), salt=move.salt_of(id_of(pool)), sides=pool.sides, faces=fallen))
    return rolled


def work_out(formula: Formula, values: Values, draw: Draw) -> tuple[Rolled, list[list[int]]]:
    """Also returns each pool's faces, in the order in which they were drawn."""
    formula = formula.with_counts(values)
    spend(_EFFORT_OF_DIE * sum(pool.count for pool in formula.pools))
    dice = [_chains(pool, partial(draw, pool)) for pool in formula.pools]
    counted = [_count(pool, chains) for pool, chains in zip(formula.pools, dice, strict=True)]
    if sum(len(listed) for _, listed in counted) > _LONGEST_DICE:
        counted = [(total, f"[… {total}]") for total, _ in counted]

    totals, listed = [total for total, _ in counted], [each for _, each in counted]
    rolled = Rolled(total=formula.value(values, totals), working=filled_in(formula.pieces, values, listed))
    return rolled, [[face for chain in chains for face in chain] for chains in dice]


def filled_in(pieces: Sequence[Piece], values: Values, dice: Sequence[str]) -> str:
    """`dice` has the faces of each pool."""

    def shown(piece: Piece) -> str:
        if isinstance(piece, Pool):
            return f"{piece} " * piece.by_figure + dice[piece.place]
        return _figure(values[piece.key]) if isinstance(piece, Name) else piece

    return "".join(map(shown, pieces)).strip().removeprefix("+ ")


def dice_of(formula: Formula, values: Values, rolled: Rolled) -> list[tuple[int, str]]:
    """Each pool of a roll that has been made: its total, and its faces unless they are too many to list."""
    pools = zip(formula.with_counts(values).pools, rolled.throws, strict=True)
    counted = (_count(pool, _chains(pool, throw.faces.__getitem__)) for pool, throw in pools)
    return [(total, faces if len(faces) <= _LONGEST_DICE // 4 else f"[… {total}]") for total, faces in counted]


def pool_total(pool: Pool, draw: Callable[[int], int]) -> int:
    return _count(pool, _chains(pool, draw))[0]


def _chains(pool: Pool, draw: Callable[[int], int]) -> list[list[int]]:
    """Each die with those that it exploded into, or was thrown again as."""

    def goes_on(chain: list[int]) -> bool:
        if pool.explodes:
            return chain[-1] == pool.sides and len(chain) <= MOST_EXPLOSIONS
        return len(chain) <= pool.rerolls and pool.is_rerolled(chain[-1])

    chains, index = list[list[int]](), 0
    for _ in range(pool.count):
        chain = [draw(index)]
        while goes_on(chain):
            chain.append(draw(index + len(chain)))
        chains.append(chain)
        index += len(chain)
    return chains


def _count(pool: Pool, chains: list[list[int]]) -> tuple[int, str]:
    worths = [sum(map(pool.worth, chain[-1:] if pool.rerolls else chain)) for chain in chains]
    kept = set(sorted(range(pool.count), key=worths.__getitem__, reverse=pool.keep > 0)[: abs(pool.keep) or None])
    shown = [("→" if pool.rerolls else "!").join(_face(pool, face) for face in chain) for chain in chains]
    listed = ", ".join(each if place in kept else f"({each})" for place, each in enumerate(shown))
    return sum(worths[place] for place in kept), f"[{listed}]"


def _face(pool: Pool, face: int) -> str:
    return ("−0+"[face - 1] if pool.fudge else str(face)) + "✓" * bool(pool.test and pool.worth(face))


def _figure(value: Number) -> str:
    return f"(−{amount_text(-value)})" if value < 0 else amount_text(value)
