"""MOSIM's Thrift services, version 2.1."""
