"""Recordings and the sounds of a bedroom, for measuring the recogniser. training/ draws on them too."""
