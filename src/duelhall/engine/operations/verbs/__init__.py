"""What each action of the vocabulary does. A new module is listed in `vocabulary.py`."""
