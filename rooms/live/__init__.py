"""The socket: its protocol, and the hub that carries news to it in each process."""
