"""Tournaments, which players know as events. Only `service`, `payouts` and `storage` do I/O."""
