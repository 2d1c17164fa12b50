"""A class's door for pupils, and its pages and routes for teachers."""
