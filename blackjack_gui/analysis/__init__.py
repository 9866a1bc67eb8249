"""This package puts users' questions to the solver and simulator, directly or in a worker."""
