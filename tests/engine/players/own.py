"""Systems of a player's own, for the tests of this folder."""

from dataclasses import replace

from engine.counting.catalog import HI_LO


def own_system(name, key="own", **differences):
    return replace(HI_LO, key=key, name=name, **differences)
