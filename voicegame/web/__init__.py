"""The table shared with browsers. It is imported only when the host shares."""
