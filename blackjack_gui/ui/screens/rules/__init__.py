"""The Rules screen edits a game's rules, and shows what they cost."""
