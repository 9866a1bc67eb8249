"""Copy the sign: five questions that set up a casino's table, and the verdict on it."""
