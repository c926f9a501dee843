"""How the terminal words what a story tells."""

import pytest

from trialmaster.client_sdk.terminal.draw import event_text


@pytest.mark.parametrize(
    ("more", "read"),
    [
        ({}, "Snow."),
        ({"to": "ann"}, "To you alone: Snow."),
        ({"by": "bo", "title": "Bo"}, "Bo: Snow."),
        ({"type": "scene", "image": {"url": "", "alt": "An inn"}}, "[An inn]\nSnow."),
    ],
)
def test_it_says_what_a_page_would_show(more, read):
    assert event_text({"type": "narration", "text": "Snow.", **more}) == read
