"""Runs the measures that the command line names, or all of them."""

import argparse
from collections.abc import Callable


def run_measures(*measures: Callable[[], str]) -> None:
    by_name = {measure.__name__: measure for measure in measures}
    parser = argparse.ArgumentParser()
    parser.add_argument("only", nargs="*", help=", ".join(by_name))
    for name in parser.parse_args().only or by_name:
        if name not in by_name:
            parser.error(f"there is no measure {name}")
        print(f"{name}: {by_name[name]()}", flush=True)
