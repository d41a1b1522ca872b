"""The clock, attempts, the history store and the review schedule."""
