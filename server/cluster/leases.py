"""Which nodes live and which rooms they own, as PostgreSQL has it, by PostgreSQL's clock."""

from sqlalchemy import BigInteger, Connection, extract, func, select

from trialmaster.server.store.schema.core import AWAKE, nodes, rooms

LEASE = 5_000
ROOM_BATCH = 100
"""Nodes take a dead one's rooms a few at a time, and so share them."""

_NOW = (extract("epoch", func.clock_timestamp()) * 1000).cast(BigInteger)


def renew(connection: Connection, node: str) -> tuple[bool, set[str]]:
    """Returns whether the node still had its lease, and all the nodes."""
    kept = connection.execute(nodes.update().filter_by(id=node).values(lease=_NOW + LEASE)).rowcount
    if not kept:
        connection.execute(nodes.insert().values(id=node, lease=_NOW + LEASE))
    return bool(kept), set(connection.scalars(select(nodes.c.id)))


def lapsed(connection: Connection) -> list[str]:
    """They stay locked, and so cannot renew, until the transaction ends."""
    query = select(nodes.c.id).where(nodes.c.lease < _NOW).with_for_update(skip_locked=True)
    return list(connection.scalars(query))


def remove_node(connection: Connection, node: str) -> None:
    """The new epoch refuses whatever that node may yet try to write."""
    connection.execute(select(nodes).filter_by(id=node).with_for_update())
    orphaned = rooms.update().where(AWAKE).filter_by(node=node)
    connection.execute(orphaned.values(node=None, epoch=rooms.c.epoch + 1))
    connection.execute(nodes.delete().filter_by(id=node))


def adopt(connection: Connection, node: str) -> int:
    """Returns how many rooms it took."""
    orphans = select(rooms.c.id).where(AWAKE).filter_by(node=None).limit(ROOM_BATCH)
    if ids := list(connection.scalars(orphans.with_for_update(skip_locked=True))):
        taken = rooms.update().where(rooms.c.id.in_(ids))
        connection.execute(taken.values(node=node, epoch=rooms.c.epoch + 1))
    return len(ids)
