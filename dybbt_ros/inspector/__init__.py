"""A page that shows why the robot said what it did."""
