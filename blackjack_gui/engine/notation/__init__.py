"""The ways that players write and name games and hands, such as `6D H17` and `A7`."""
