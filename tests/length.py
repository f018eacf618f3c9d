"""How long the seeded random tests run."""

quick = False
"""Set by `--quick`, before any test is collected."""


def rounds(full):
    return max(full // 8, 1) if quick else full
