"""Each route: its request, its reply, and the call to the engine that lies between them."""
