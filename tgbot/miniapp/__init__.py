"""The graphical front end. The server draws frames, and the page in `static/` shows them."""
