"""Every message of the protocol, defined once.

A request is an attrs class, which the server checks. What the server sends is a TypedDict, or a
frozen class where the Python SDK hands it to its users. `make protocol` turns these types and
their docstrings into the reference page and the TypeScript types.
"""
