"""Failures that are not the solution's. The command line prints them and exits with status 2."""


class JudgeError(Exception):
    """Bad usage or a failure of the judge. The message says what to do next."""


class ProblemError(JudgeError):
    """A fault in a problem's spec or in its own code."""
