"""The lab, as the page reaches it. For the host alone. Every game is played in another process."""
