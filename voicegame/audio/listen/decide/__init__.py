"""From opinions to one probability, and from that to acting, asking or ignoring."""
