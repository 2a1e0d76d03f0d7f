"""The machinery of reading, which knows nothing of effects: sentences, tokens, patterns and the parser."""
