"""Every app, in the languages that Dicehop has."""
