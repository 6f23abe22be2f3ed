"""Live agents over HTTP and a WebSocket, and the page that shows them."""
