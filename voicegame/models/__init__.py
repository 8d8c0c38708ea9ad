"""Speech models: finding, downloading, installing and checking them."""
