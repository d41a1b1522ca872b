"""Processes and limits. Reports facts, and knows no problem and no answer."""
