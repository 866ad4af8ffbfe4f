"""Keeping TensorFlow's start-up noise off the screen."""

import importlib
import logging
import os
import warnings

LOG_LEVEL = "TF_CPP_MIN_LOG_LEVEL"
STANDARD_ERROR = 2


def ask_for_quiet() -> None:
    """Commands call this first. Setting the variable to 0 brings the noise back."""
    if os.environ.setdefault(LOG_LEVEL, "3") == "3":
        logging.getLogger("tensorflow").addFilter(lambda record: record.levelno >= logging.ERROR)
        warnings.filterwarnings("ignore", module="keras|tensorflow|nncf|huggingface_hub|PIL")


def import_keras() -> None:
    """TensorFlow's C++ code prints some lines before it reads its log level; if asked for quiet, drop those too."""
    if os.environ.get(LOG_LEVEL) != "3":
        return
    original = os.dup(STANDARD_ERROR)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), STANDARD_ERROR)
            importlib.import_module("keras")
    finally:
        os.dup2(original, STANDARD_ERROR)
        os.close(original)
