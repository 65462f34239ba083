"""Life on a shelf: the service, standby and diagnosis."""
