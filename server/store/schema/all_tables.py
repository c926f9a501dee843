"""Every table, with those that are referred to before those that refer to them."""

from importlib import import_module
from pkgutil import iter_modules

from trialmaster.server.store import schema

for _module in iter_modules(schema.__path__, f"{schema.__name__}."):
    import_module(_module.name)  # That is what puts its tables in `metadata`.

TABLES = schema.metadata.sorted_tables
