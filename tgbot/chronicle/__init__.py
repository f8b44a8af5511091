"""Past turns as each reader may see them: `/history`, `/export`, and checking the dice of an export."""
