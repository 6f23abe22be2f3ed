"""Greta's Thrift services, as its Unity plug-in uses them."""
