"""Sending a season to a server."""

from base64 import b64encode
from collections.abc import Mapping
from typing import cast

from trialmaster.client_sdk.client import Client
from trialmaster.client_sdk.protocol.seasons import Published


async def publish_season(
    client: Client, files: Mapping[str, str], pictures: Mapping[str, bytes]
) -> Published:
    """Takes a pack's `files` and `pictures`. The client must be an author's."""
    names = {}
    for path, data in pictures.items():
        added = await client.request("season.add_picture", data=b64encode(data).decode())
        names[path] = added["picture"]
    return cast(Published, await client.request("season.publish", files=files, pictures=names))
