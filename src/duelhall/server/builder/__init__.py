"""The builder, as the page reaches it. For the host alone."""
