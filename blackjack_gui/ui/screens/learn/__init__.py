"""The Learn screen: its menu, and the pages, questions and ending of a run."""
