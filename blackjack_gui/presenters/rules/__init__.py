"""This package presents the rules screen: the editor, games side by side, and side bets."""
