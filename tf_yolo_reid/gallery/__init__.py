"""Stored appearances and the rule that labels them."""
