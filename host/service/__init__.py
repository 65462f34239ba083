"""Starting an evening, standby, systemd and the doctor."""
