"""Settings, history, rules files and exports."""
