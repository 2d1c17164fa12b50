"""What is pushed to the sockets that follow a room, and when."""
