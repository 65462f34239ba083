"""What the host does about each request: one module for each subject."""
