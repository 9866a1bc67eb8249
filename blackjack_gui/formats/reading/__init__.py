"""This package reads users' rules, charts and indices. It goes by meaning, or refuses."""
