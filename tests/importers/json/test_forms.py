"""What loading a form leaves behind."""

import gc
import weakref
from contextlib import suppress

from engine.model.errors import InputError
from importers.json import load_position


class Document(dict):
    """Unlike a plain dict, this can be watched by a weak reference."""


def test_a_refused_document_is_freed_without_waiting_for_the_collector():
    document = Document(scenario="no such scenario")
    watched = weakref.ref(document)
    gc.disable()
    try:
        with suppress(InputError):
            load_position(document)
            raise AssertionError("it was not refused")
        del document
        assert watched() is None
    finally:
        gc.enable()
