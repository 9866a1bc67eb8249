"""What happens behind the window: play at the table, drills, and what both use."""
