"""Runs the timers that the games keep as data.

Timers are data in the game, indexed in a sorted set. A timer waits up to five seconds for updates that arrived before
it, and an update that arrived after it lets it commit first. A timer that fails pauses its own game. Timers stand still
while polls fail. If the gap between two successful polls is over two minutes, whatever fell due in it is put off before
any new update is stored.
"""
