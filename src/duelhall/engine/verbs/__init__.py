"""What each action of the vocabulary does. Importing a module registers its verbs."""
