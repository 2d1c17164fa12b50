from config import cli, settings

settings.MIGRATION_MODULES = {"config": f"{__package__}.migrations"}
cli.main()
