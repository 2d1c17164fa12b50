"""A class's report, read from its marks. It costs the same at any age of the class."""
