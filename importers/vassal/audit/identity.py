"""VASSAL's Refresh Counters makes every piece anew. Here each new piece gets back the id of the one it replaces."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence

from importers.vassal.module.scene import Change, Recording, Scene
from importers.vassal.module.things import Counter, Thing

Things = Mapping[bytes, Thing]


def with_lasting_ids(recordings: Sequence[Recording]) -> Iterator[Recording]:
    last: Things = recordings[0].start.things
    for recording in recordings:
        things = recording.start.things
        old_ids = _pairs(_only_in(last, things), _only_in(things, last), _counter_name)
        scene = Scene({old_ids.get(key, key): thing for key, thing in things.items()}, recording.start.variables.copy())
        start, steps = scene.copy(), []
        for step in recording.steps:
            gone = {old_ids.get(key, key): before for key, before, after in step.changes if before and not after}
            old_ids |= _pairs(gone, {key: after for key, before, after in step.changes if after and not before})
            ends = {old_ids.get(key, key): after for key, _, after in sorted(step.changes, key=lambda c: bool(c.after))}
            changes = (Change(key, scene.things.get(key), after) for key, after in ends.items())
            steps.append(step._replace(changes=tuple(one for one in changes if one.before != one.after)))
            scene.advance(steps[-1])
        last = scene.things
        yield recording._replace(start=start, steps=steps, end=scene)


def _only_in(these: Things, those: Things) -> Things:
    return {key: thing for key, thing in these.items() if key not in those}


def _counter_name(thing: Thing) -> Hashable:
    return thing.unit.counter if isinstance(thing, Counter) else thing


def _pairs(gone: Things, made: Things, *looser: Callable[[Thing], Hashable]) -> dict[bytes, bytes]:
    """The old id for each new one: of an equal piece if there is one, and otherwise of one that is loosely alike."""
    pairs: dict[bytes, bytes] = {}
    for likeness in (repr, *looser):
        free: dict[Hashable, list[bytes]] = {}
        for key in gone.keys() - set(pairs.values()):
            free.setdefault(likeness(gone[key]), []).append(key)
        for key, thing in made.items():
            if key not in pairs and (alike := free.get(likeness(thing))):
                pairs[key] = min(alike)
                alike.remove(pairs[key])
    return pairs
