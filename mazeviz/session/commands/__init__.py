"""The commands of a Session, by subject. Each file gives some Actions."""
