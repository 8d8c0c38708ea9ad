"""Sound in and out. The speaker and the listener each run in a child process of their own."""
