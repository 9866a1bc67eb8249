"""This package runs a drill, a lesson or an exam from its plan."""
