"""How long the seeded random tests and the searches by brute force run."""

quick = False
"""Set by `--quick`, before any test is collected."""
SAMPLE = 8
"""The quick loop runs one in so many rounds, and one in so many cases of a test marked `many_cases`."""


def rounds(full):
    return max(full // SAMPLE, 1) if quick else full
