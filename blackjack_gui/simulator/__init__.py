"""Monte Carlo play through real shoes. `docs/method.md` has the mathematics."""
