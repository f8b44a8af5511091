"""The one dialog engine: a list of steps that fills a draft and ends in one command."""
