"""A session's queue of requests: how they compose, when each starts, and the events that go out."""
