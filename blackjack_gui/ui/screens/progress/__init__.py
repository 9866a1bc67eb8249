"""Skill, results and the review."""
