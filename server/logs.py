"""Logging: readable on a terminal, and JSON anywhere else."""

import logging
import sys

import structlog
from structlog.typing import Processor

from trialmaster.client_sdk.protocol.basics import ErrorCode

INTERNAL: tuple[ErrorCode, str] = "internal", "The server failed at that. It has been logged."
"""The code and the message that a client gets for a fault, whose details go only to the log."""


def configure_logging() -> None:
    shared: list[Processor] = [
        structlog.stdlib.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        # Plain tracebacks, because the rich ones print local variables: tokens and live seeds.
        structlog.processors.format_exc_info,
    ]
    renderer: Processor = structlog.processors.JSONRenderer()
    if sys.stderr.isatty():
        renderer = structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)
    # Unlike structlog's own printer, this drops a line that a full disk refuses, and goes on.
    own = logging.Logger("trialmaster")
    own.addHandler(logging.StreamHandler())
    structlog.configure(
        processors=[*shared, renderer],
        logger_factory=lambda *_: own,
        wrapper_class=structlog.make_filtering_bound_logger(logging.INFO),
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(
        structlog.stdlib.ProcessorFormatter(processor=renderer, foreign_pre_chain=shared)
    )
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)
    # It reports each client that fails its handshake as an error, with a traceback.
    logging.getLogger("websockets").setLevel(logging.CRITICAL)
