"""The reference packs, stepped through in the real VASSAL. It takes a quarter of an hour, mostly to open the files."""

import pytest

from tests.support.extension.packs import (
    SLIPS,
    assert_legal_play_raises_nothing,
    assert_slip_is_judged_as_its_log_is,
    assert_untidy_play_is_judged_as_its_logs_are,
)
from tests.support.extension.real import needs_vassal, real_vassal
from tests.support.reference import needs_shared

pytestmark = [needs_vassal, needs_shared]


@pytest.fixture(scope="module")
def vassal(tmp_path_factory):
    with real_vassal(tmp_path_factory.mktemp("vassal")) as vassal:
        yield vassal


def test_thirty_logs_of_legal_play_raise_nothing(vassal):
    assert_legal_play_raises_nothing(vassal, 1, 30)


@pytest.mark.parametrize("folder", ["august", "single"])
def test_untidy_play_gets_the_verdict_of_its_logs(vassal, folder):
    assert_untidy_play_is_judged_as_its_logs_are(vassal, folder)


@pytest.mark.parametrize("number", SLIPS)
def test_a_slip_gets_the_verdict_of_its_log(vassal, number):
    assert_slip_is_judged_as_its_log_is(vassal, number)
