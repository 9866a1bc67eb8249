"""A small widget set: a scene lays out a page of marks and controls, and the painter draws it."""
