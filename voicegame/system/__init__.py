"""The computer: its folders, its text files and the diagnostic log."""
