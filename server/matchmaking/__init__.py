"""Queues, and the loop that turns them into rooms."""
