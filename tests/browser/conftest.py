"""The real process and real Chromium. A test fails on any script error or breach of the policy."""

import pytest

from tests.support.browser import DESKTOP, PHONE, Tab, chromium, local_page
from tests.support.public import published

SIZES = {"phone": PHONE, "desktop": DESKTOP}


@pytest.fixture(params=SIZES)
def either_size(request):
    """A test that takes this runs at the size of a phone and of a desktop."""
    return SIZES[request.param]


@pytest.fixture
async def new_tab():
    """Opens an address on a device of its own, or else `beside` another tab."""
    tabs = []
    async with chromium() as browser:

        async def open_tab(url, device=PHONE, *, beside=None):
            context = beside.page.context if beside else await browser.new_context(**device)
            tabs.append(await Tab.open(context, url))
            return tabs[-1]

        yield open_tab
    assert [fault for tab in tabs for fault in tab.faults] == []


@pytest.fixture
async def link(tmp_path):
    """What `truecount web` prints."""
    async with local_page(tmp_path) as printed:
        yield printed


@pytest.fixture
async def public(tmp_path):
    async with published(tmp_path) as server:
        yield server
