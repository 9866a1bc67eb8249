"""The Learn screen shows the courses, and the pages, questions and ending of a run."""
