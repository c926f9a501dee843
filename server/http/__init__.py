"""The HTTP routes that share the WebSocket's port."""
