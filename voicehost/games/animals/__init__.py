"""Animal Noises, laid out as a plugged-in game is. Its words are in prompts/."""
