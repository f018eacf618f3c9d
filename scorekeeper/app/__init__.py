"""One phone's session, and the routes that lead to each feature's screens."""
