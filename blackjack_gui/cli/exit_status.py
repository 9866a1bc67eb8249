"""Names the process's exit statuses, other than 0."""

FAILED, BAD_INPUT, INTERRUPTED = 1, 2, 130
