"""Quicker replays, for tests that replay one long game after almost every entry."""

from contextlib import contextmanager
from unittest import mock


@contextmanager
def remembered_steps(ruleset):
    """Inside the block, an entry is applied to a given state only once under these rules.

    That is sound only if applying has no side effects, so compare with one real replay afterwards.
    """
    kind, starts, steps = type(ruleset), {}, {}
    start, apply = kind.start, kind.apply

    def remembered_start(rules, names):
        key = rules, tuple(names)
        if key not in starts:
            starts[key] = start(*key)
        return starts[key]

    def remembered_apply(rules, state, entry):
        key = rules, id(state), entry, getattr(entry, "name", None)  # a `Join` equals one of another name
        if (step := steps.get(key)) is None:
            step = steps[key] = state, apply(rules, state, entry)  # holding the state keeps its id from being reused
        return step[1]

    with mock.patch.multiple(kind, start=remembered_start, apply=remembered_apply):
        yield
