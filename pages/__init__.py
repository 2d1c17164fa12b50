"""The pages that draw on several apps."""
