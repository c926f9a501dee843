"""Spending points: vendors, the Boneyard, statements and an admin's corrections."""
