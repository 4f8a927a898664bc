"""A table in words, as every front end tells it. Texts are HTML unless they say plain."""
