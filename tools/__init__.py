"""Programs for Dicehop's developers. The server needs none of them."""
