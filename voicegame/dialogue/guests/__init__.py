"""The dialogue as one guest in a browser has it. Nothing here knows of the network."""
