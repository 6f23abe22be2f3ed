"""Adapters between the live agent and other programs: Thrift, ActiveMQ, MOSIM, VMC and Pipecat."""
