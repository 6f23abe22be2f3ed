"""Greta's ActiveMQ topics, over STOMP."""
