"""The tests of static/js's pure modules, under Node's own runner."""
