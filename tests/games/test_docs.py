import re
from pathlib import Path

import pytest

from scorekeeper.core.registry import RULESETS

MANUAL = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def documented_options(name):
    """A row belongs to the games that it names, or else to all those in its section's heading."""
    for section in re.split(r"^#+ ", MANUAL, flags=re.M):
        heading = section.partition("\n")[0]
        for option, games, default, values in re.findall(r"^\| `(\S+)`(.*?) \| (.+?) \| (.+?) \|.+\|$", section, re.M):
            if f"`{name}`" in (games or heading):
                yield option, default, values


def written(value):
    return {True: "yes", False: "no"}[value] if isinstance(value, bool) else str(value)


@pytest.mark.parametrize("name", RULESETS)
def test_the_manual_gives_every_option_with_its_default_and_values(name):
    expected = []
    for option in RULESETS[name].known_options:
        values = option.values
        allowed = f"{values[0]} to {values[-1]}" if isinstance(values, range) else ", ".join(map(written, values))
        expected.append((option.name, written(option.default), allowed))
    assert sorted(documented_options(name)) == sorted(expected)
    assert re.search(rf"^#+ .*`{name}`", MANUAL, re.M)
