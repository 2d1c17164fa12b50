"""What a page costs as its data grows. These keep their data in a folder, and are run by hand."""
