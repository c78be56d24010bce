"""Worms and Apples: little number stories that grow with the child. Its words are in prompts/."""
