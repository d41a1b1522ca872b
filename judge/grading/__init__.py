"""Building a problem's cases, comparing answers, and scoring."""
