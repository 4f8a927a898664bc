import pytest


@pytest.fixture
def _no_real_settings():
    """The engine reads no settings, so its many short tests are spared a temporary folder each."""
