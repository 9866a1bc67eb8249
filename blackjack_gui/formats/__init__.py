"""The files that users bring to the program, and those that it prints for them."""
