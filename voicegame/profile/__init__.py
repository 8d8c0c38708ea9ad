"""What players keep between launches, as plain types. The storage package writes them."""
