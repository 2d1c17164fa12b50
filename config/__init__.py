"""Settings, routing and the server: what turns the apps into one running site."""
