"""The map, for any rule set that has one."""
