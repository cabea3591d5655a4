"""The dialogs that ask for numbers, give help, or show a record of practice."""
