"""This is the widget set: a scene fills a page with marks and controls, and a painter draws it."""
