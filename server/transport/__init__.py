"""WebSocket connections and the sessions on them."""
