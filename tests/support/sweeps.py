"""One check over many cases: a sample of them in the quick run, and the others in the slow one."""

import pytest
from hypothesis import Phase, given, seed, settings


def sample(cases, quick):
    """For `parametrize`: all the cases, of which only those in `quick` are not marked slow."""
    cases = list(cases)
    assert all(case in cases for case in quick)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else (case,)),
            marks=() if case in quick else pytest.mark.slow,
        )
        for case in cases
    ]


def for_examples(*strategies, quick, slow):
    """Hypothesis's `given`, as a quick and a slow test with these numbers of examples."""

    def decorate(check):
        @pytest.mark.parametrize("examples", sample([quick, slow], [quick]))
        def test(examples):
            # Shrinking a whole conversation takes minutes, so a failure is shown as it was found.
            chosen = settings(max_examples=examples, phases=[Phase.generate])
            chosen(seed(examples)(given(*strategies)(check)))()

        return test

    return decorate
