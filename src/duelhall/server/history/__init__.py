"""Finished games: their list, their replays, and challenges made from them. docs/guide/history.md is the manual."""
