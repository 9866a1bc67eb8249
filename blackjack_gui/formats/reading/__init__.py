"""Readers of users' rules, charts and indices. Each goes by meaning, or refuses."""
