"""What generated bindings run on. It is copied into them, and needs only the standard library."""
