"""Cards, chips and the table, drawn from vectors at whatever size is asked for."""
