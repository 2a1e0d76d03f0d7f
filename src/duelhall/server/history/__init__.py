"""Finished games: their list, their replays, and challenges made from them. docs/history.md is the manual."""
