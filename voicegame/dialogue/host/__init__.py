"""What a host does beside asking questions: telling, cheering, and looking after the people."""
