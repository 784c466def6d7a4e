"""For launchers that take a module: accelerate launch -m dybbt_ros train ..."""

from dybbt_ros.cli.main import main

main()
