"""How the reader's weights are made. It is not in the wheel, and is the only user of torch."""
