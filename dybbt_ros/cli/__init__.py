"""The `dybbt` command, one file a verb."""
