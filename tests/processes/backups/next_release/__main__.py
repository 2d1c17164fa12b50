from config import cli, settings

settings.MIGRATION_MODULES = {"server": f"{__package__}.migrations"}
cli.main()
