"""The organiser's app as files. They hold no state, so anyone may fetch and keep them."""
