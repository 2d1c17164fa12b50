"""What `dicehop serve` is made of."""
