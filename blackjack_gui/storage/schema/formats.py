"""Lists the database's formats. Each entry brings the one before it up to date."""

from .format_1 import APPLICATION_ID, FORMAT_1
from .format_2 import to_format_2
from .format_3 import FORMAT_3

__all__ = ["APPLICATION_ID", "MIGRATIONS"]

MIGRATIONS = (FORMAT_1, to_format_2, FORMAT_3)
