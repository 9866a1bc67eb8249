"""This package says what each screen shows and can do. It has no pygame."""
