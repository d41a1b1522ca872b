"""Where stored data, the cache and the bundled problems live."""

import os

PACKAGE = os.path.dirname(os.path.abspath(__file__))
_APP = "crane-judge"


def data_folder() -> str:
    if home := os.environ.get("JUDGE_HOME"):
        return os.path.abspath(os.path.expanduser(home))
    import platformdirs

    return platformdirs.user_data_dir(_APP, appauthor=False)


def cache_folder() -> str:
    if os.environ.get("JUDGE_HOME"):
        return os.path.join(data_folder(), "cache")
    import platformdirs

    return platformdirs.user_cache_dir(_APP, appauthor=False)


def bundled_folder() -> str:
    """Inside the package in a wheel, beside it in a checkout."""
    packaged = os.path.join(PACKAGE, "bundled")
    return packaged if os.path.isdir(packaged) else os.path.join(os.path.dirname(PACKAGE), "problems")


def short_path(path: str) -> str:
    """The path as a user would type it from the working folder."""
    here = os.path.join(os.getcwd(), "")
    return os.path.abspath(path).removeprefix(here)
