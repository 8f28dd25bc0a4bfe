"""What holds for every test: the slow ones start first, and none may be skipped."""

import os
from pathlib import Path

import pytest

WINDOW_TESTS = Path(__file__).with_name("window")
# The workers already fill the cores, so the extra threads of numpy and torch would only wait on each other.
os.environ.setdefault("OMP_NUM_THREADS", "1")
# So would those of Mesa's software renderer, which can also crash on busy cores: see docs/installing.md.
os.environ.setdefault("LP_NUM_THREADS", "0")


def pytest_collection_modifyitems(items):
    """The quick tests come last, so that neither worker waits at the end for the other's slow one."""
    items.sort(key=lambda item: (not item.get_closest_marker("long"), WINDOW_TESTS not in item.path.parents))


def failed_if_skipped(report):
    if report.skipped:
        report.outcome = "failed"
        report.longrepr = f"A skip would hide a missing part. Have ./test install it.\n{report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return failed_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return failed_if_skipped((yield))
